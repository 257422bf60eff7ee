import {
  fixedAmount,
  perKey,
  unwrap,
  type Checked,
  type Problem,
  type RolledLot,
  type Ruleset,
  type Supply,
  type Table,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { parseStack } from '../gear/lots.ts';

export interface EncounterTable {
  /** Each is a band, of one kind or several. */
  readonly monsters: readonly (readonly Supply[])[];
  readonly traps: readonly string[];
  /** The ids of hoards. */
  readonly unguarded: string | null;
  readonly guarded: string | null;
}

/** The ruleset's hoards and encounter tables, with every name in them found. */
export interface DungeonTables {
  readonly hoards: ReadonlyMap<string, readonly Supply[]>;
  readonly encounters: ReadonlyMap<string, EncounterTable>;
}

export function supplyOf(
  { percent, amount, name }: RolledLot,
  table: Table<unknown>,
): E.Either<string, Supply> {
  return E.map(({ id }: { id: string }) => ({ percent, amount, id }))(table.lookUp(name));
}

/** Treasure can also be worded as gear is: `50 feet of rope`, `1d4 flasks of ink`. */
export function treasureSupplyOf(lot: RolledLot, rules: Ruleset): E.Either<string, Supply> {
  const { percent, amount, name } = lot;
  const dice = amount?.count ? amount : null;
  return E.orElse((unknown: string): E.Either<string, Supply> => {
    const stack = parseStack(amount && !dice ? `${amount.plus} ${name}` : name, rules);
    if (E.isLeft(stack)) return E.left(unknown);
    const { item, count } = stack.right;
    return E.right({
      percent,
      id: item,
      amount: dice ? { ...dice, times: dice.times * count } : fixedAmount(count),
    });
  })(supplyOf(lot, rules.items));
}

export function dungeonTables(rules: Ruleset): Checked<DungeonTables> {
  const problems: Problem[] = [];
  function found<A, B>(
    path: readonly string[],
    written: readonly A[],
    find: (one: A) => E.Either<string, B>,
  ): B[] {
    return written.map(find).flatMap((result, index) => {
      if (E.isRight(result)) return [result.right];
      problems.push({ path: [...path, String(index)], message: result.left });
      return [];
    });
  }
  const idsIn = (table: Table<unknown>, path: readonly string[], names: readonly (string | null)[]) =>
    found(
      path,
      names.filter((name) => name !== null),
      (name) => table.lookUp(name),
    ).map(({ id }) => id);

  const hoards = rules.hoards.rows.map(
    ({ id, holds }) =>
      [id, found(['hoards', id, 'holds'], holds, (lot) => treasureSupplyOf(lot, rules))] as const,
  );
  const encounters = rules.encounterTables.rows.map(({ id, monsters, traps, unguarded, guarded }) => {
    const at = (key: string) => ['encounterTables', id, key];
    if (!/^(?:wilderness|level-[1-9]\d*)$/u.test(id)) {
      problems.push({
        path: ['encounterTables', id],
        message: `an encounter table is named wilderness or level-N, not "${id}"`,
      });
    }
    const table = {
      monsters: found(
        at('monsters'),
        monsters,
        E.traverseArray((lot: RolledLot) => supplyOf(lot, rules.monsters)),
      ),
      traps: idsIn(rules.traps, at('traps'), traps),
      unguarded: idsIn(rules.hoards, at('unguarded'), [unguarded])[0] ?? null,
      guarded: idsIn(rules.hoards, at('guarded'), [guarded])[0] ?? null,
    };
    return [id, table] as const;
  });
  return problems.length > 0
    ? E.left(problems)
    : E.right({ hoards: new Map(hoards), encounters: new Map(encounters) });
}

const NOTHING: EncounterTable = { monsters: [], traps: [], unguarded: null, guarded: null };

/** Level 0 is the wilderness. A level with no table of its own uses the nearest above it. */
export function tableFor({ encounters }: DungeonTables, level: number): EncounterTable {
  for (let above = level; above > 0; above--) {
    const table = encounters.get(`level-${above}`);
    if (table) return table;
  }
  return encounters.get('wilderness') ?? NOTHING;
}

/** The tables of a ruleset that has been checked. */
export const tablesOf = perKey((rules: Ruleset): DungeonTables => unwrap(dungeonTables(rules)));

/** A hoard reads `10' pole` as ten of `' pole`. */
export function lengthsAsCounts({ hoards }: Rulebook): Problem[] {
  return hoards.rows.flatMap(({ id, holds }) =>
    holds.flatMap((lot, index) => {
      const message = lengthAsCount(lot.name);
      return message === null ? [] : [{ path: ['hoards', id, 'holds', String(index)], message }];
    }),
  );
}

/** What is wrong with the name of a rolled lot, if the number before it was a length. */
export function lengthAsCount(name: string): string | null {
  return /^['‘’]/u.test(name)
    ? `a number here is how many there are; put that first, as in 1 10' pole`
    : null;
}
