import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { NameIndex, nameKey, unknownName } from '../basics/names.ts';
import { closed } from '../codec/closed.ts';
import { fieldOf, withLikenesses, withoutKeys } from '../codec/likeness.ts';
import { shaped } from '../codec/shape.ts';
import type { SystemCodecs } from '../codec/system-codecs.ts';
import { table, type Table } from '../codec/table.ts';
import { Count, Flag, oneOf, Positive, Signed, Text } from '../codec/values.ts';
import { duration, RolledDuration } from '../notation/duration.ts';
import { catalogueOf } from './items.ts';
import {
  CountedSystem,
  FindsSystem,
  loadSystemProps,
  OwnFigure,
  type CountedRules,
  type JdimsRules,
} from './load-system.ts';

/** The kinds that the stone systems share. It has no steps, so it cannot itself be put in force. */
export const STONE_COUNTING = 'stone-counting';
/** The system whose containers serve one that has none of its own. */
const USUAL_PACKER = 'stone-odd';

const fixedKeys = {
  system: Text,
  movement: closed({
    classicPace: Positive,
    pacePerSpeed: Positive,
    slowed: closed({ times: Count, dividedBy: Positive, roundedUpTo: Positive }),
    runInHeavyArmour: Count,
  }),
};

const Fixed = closed(fixedKeys);
const FIXED_KEYS = Object.keys(fixedKeys);
const Resolved = withLikenesses('load system', t.UnknownRecord);
const CountedSystems = table('load system', CountedSystem);
const FindsSystems = table('load system', FindsSystem);

export interface LoadRules extends t.TypeOf<typeof Fixed> {
  readonly counted: Table<Omit<CountedRules, 'id'>>;
  /** JDIMS, and the systems that are like it. */
  readonly finds: Table<Omit<JdimsRules, 'id'>>;
  /** Of those, the one in force, or else JDIMS itself. */
  readonly jdims: JdimsRules;
  /** The ids of all the systems. */
  readonly systems: readonly string[];
}

type Reject = (message: string, ...path: string[]) => void;
const has = (entry: unknown, ...keys: string[]) => keys.some((key) => fieldOf(entry, key) !== undefined);

/** A system that gives steps, but no way of counting, counts in stones. */
function withUsualCounting(entry: unknown): unknown {
  const isBare = t.UnknownRecord.is(entry) && has(entry, 'steps') && !has(entry, 'like', 'kinds', 'unit');
  return isBare ? { like: STONE_COUNTING, ...entry } : entry;
}

/** Every key of `load` that is not one of the fixed ones is a system. */
function validateLoad(written: unknown, context: t.Context): t.Validation<LoadRules> {
  if (!t.UnknownRecord.is(written)) return t.failure(written, context);
  const entries = Object.entries(withoutKeys(written, FIXED_KEYS));
  const names = entries.map(([name]) => name);
  const errors: t.Errors = [];
  const reject: Reject = (message, ...path) =>
    errors.push({
      value: written,
      message,
      context: [...context, ...path.map((key) => ({ key, type: t.unknown }))],
    });

  for (const [name, entry] of entries) {
    if (has(entry, 'like', 'steps', 'kinds', 'normalRules')) continue;
    const known = [...FIXED_KEYS, ...names.filter((other) => other !== name)];
    reject(`${unknownName('key', name, known)} (a new system needs "like" or "steps")`, name);
  }
  if (errors.length > 0) return t.failures(errors);

  const fixed = Fixed.validate(withoutKeys(written, names), context);
  if (E.isLeft(fixed)) return fixed;
  const own = Object.fromEntries(entries.map(([name, entry]) => [name, withUsualCounting(entry)]));
  const resolved = Resolved.validate(own, context);
  if (E.isLeft(resolved)) return resolved;

  const systems = Object.entries(withoutKeys(resolved.right, [STONE_COUNTING]));
  const those = (countFinds: boolean) =>
    Object.fromEntries(systems.filter(([, entry]) => has(entry, 'normalRules') === countFinds));
  const counted = CountedSystems.validate(those(false), context);
  if (E.isLeft(counted)) return counted;
  const finds = FindsSystems.validate(those(true), context);
  if (E.isLeft(finds)) return finds;

  const order = systems.map(([name]) => nameKey(name));
  const rules = linked(fixed.right, counted.right, finds.right, order, reject);
  return errors.length > 0 ? t.failures(errors) : t.success(rules);
}

/** Turns each name by which one system refers to another into an id. */
function linked(
  fixed: t.TypeOf<typeof Fixed>,
  counted: Table<Omit<CountedRules, 'id'>>,
  finds: Table<Omit<JdimsRules, 'id'>>,
  order: readonly string[],
  reject: Reject,
): LoadRules {
  const idAmong = (ids: readonly string[], name: string, ...path: string[]) => {
    const id = new NameIndex(ids).find(name);
    if (id === undefined) reject(unknownName('load system', name, ids), ...path);
    return id ?? name;
  };
  const packers = counted.rows.filter(({ capacity }) => capacity !== null).map(({ id }) => id);
  for (const row of counted.rows) {
    const packer = row.packsAs ?? (row.capacity === null ? USUAL_PACKER : null);
    if (packer !== null) Object.assign(row, { packsAs: idAmong(packers, packer, row.id, 'packsAs') });
  }
  for (const row of finds.rows) {
    const [normalRules, pacesOf] = (['normalRules', 'pacesOf'] as const).map((key) =>
      idAmong(counted.ids, row[key], row.id, key),
    );
    Object.assign(row, { normalRules, pacesOf });
  }
  const place = (id: string) => order.indexOf(nameKey(id));
  const systems = [...counted.ids, ...finds.ids].toSorted((a, b) => place(a) - place(b));
  const system = idAmong(systems, fixed.system, 'system');
  return {
    ...fixed,
    system,
    systems,
    counted,
    finds,
    jdims: finds.get(finds.has(system) ? system : 'jdims'),
  };
}

export const LoadRules = shaped(
  {
    is: 'keys',
    props: { ...fixedKeys, jdims: FindsSystem },
    others: shaped(
      { is: 'keys', props: { ...FindsSystem.props, ...loadSystemProps, like: Text }, others: OwnFigure },
      new t.Type('a load system', t.unknown.is, t.success, t.identity),
    ),
  },
  new t.Type<LoadRules, unknown>(
    'keys such as system',
    (_value): _value is LoadRules => false,
    validateLoad,
    t.identity,
  ),
);

const loadRulings = {
  partialStones: oneOf('round-up', 'round-down', 'exact'),
  looseChange: Flag,
  containers: oneOf('enforced', 'ignored'),
  magicBags: oneOf('loot-first', 'in-order'),
  encounterRange: oneOf('chance', 'distance'),
  stowCounts: oneOf('load', 'items'),
  stowModifiers: oneOf('d20', 'bx'),
  extraLargeItems: oneOf('one-step', 'free'),
};

const burden = { lasts: RolledDuration, lastsPerLevel: duration('m'), largeItems: Signed };

export const loadCodecs = {
  rules: { load: LoadRules },
  rulesRead: catalogueOf,
  rulings: loadRulings,
  spells: { 'share-the-load': closed(burden), 'burden-of-truth': closed({ ...burden, dc: Signed }) },
} satisfies SystemCodecs;
