import { parseAmount, signed } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { isName, type Entry } from '../entries/entry.ts';
import type { Remarker } from '../entries/remarks.ts';

export interface Attack {
  readonly name: string;
  readonly count: number;
  /** One for each blow that it strikes in a round. */
  readonly bonuses: readonly number[];
  readonly damage: string;
  /** Dice of fire, acid and the like. */
  readonly extra?: string | undefined;
  readonly isRanged?: boolean;
}

/** What a reader makes of a monster. */
export interface MonsterFigures {
  readonly hp: string | number | undefined;
  readonly ac: number | undefined;
  /** Each is the attacks of one round. */
  readonly routines: readonly (readonly Attack[])[];
  /** Any other keys of a monster in a ruleset. */
  readonly others: Readonly<Record<string, unknown>>;
}

export function monsterEntry(
  name: string,
  { hp, ac, routines, others }: MonsterFigures,
  remark: Remarker,
): Entry[] {
  const attacks = routines
    .filter((routine) => routine.length > 0)
    .map((routine) => routine.map(attackText).join(' and '));
  const needs = [
    !isName(name) && 'name on the line above it',
    hp === undefined && 'Hit Dice',
    ac === undefined && 'AC',
    attacks.length === 0 && 'attack that takes hit points',
  ].filter(Boolean);
  if (needs.length > 0) {
    remark('left-out', `this monster is left out, since it has no ${needs.join(', and no ')}`);
    return [];
  }
  const figures = Object.entries({ hp, ac, attacks: [...new Set(attacks)].join(' or '), ...others });
  return [
    { kind: 'monsters', name, values: new Map(figures.filter(([, figure]) => figure !== undefined)), remark },
  ];
}

function attackText({ name, count, bonuses, damage, extra, isRanged }: Attack): string {
  const weapon =
    name
      .toLowerCase()
      .replaceAll(/\(.*\)/gu, '')
      .match(/\p{L}[\p{L}'’-]*/gu)
      ?.join(' ') ?? 'attack';
  const words = [
    count > 1 && count,
    weapon,
    bonuses.map(signed).join('/'),
    isRanged && 'ranged',
    `(${damage}${extra ? ` plus ${extra}` : ''})`,
  ];
  return words.filter(Boolean).join(' ');
}

export const isDice = (text: string) => E.isRight(parseAmount(text));

const DIE_SIDES = new Set([3, 4, 6, 8, 10, 12, 20]);

/** The dice that a range stands for: 2-8 is 2d4, and 4-9 is 1d6+3. */
export function diceOfRange(least: number, most: number): string {
  if (most <= least) return String(least);
  if (DIE_SIDES.has(most / least)) return `${least}d${most / least}`;
  return `1d${most - least + 1}${least === 1 ? '' : signed(least - 1)}`;
}

/** The first number that the pattern's first group finds. */
export function figureIn(text: string | undefined, pattern = /([+-]?\d+)/u): number | undefined {
  const [, figure] = pattern.exec(text ?? '') ?? [];
  return figure === undefined ? undefined : Number(figure) + 0;
}
