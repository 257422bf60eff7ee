import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { LIMITS } from '../basics/limits.ts';
import { NameIndex, unknownName } from '../basics/names.ts';
import { closed, optional, withDefault } from '../codec/closed.ts';
import { fieldOf, withLikenesses, withoutKeys } from '../codec/likeness.ts';
import { shaped } from '../codec/shape.ts';
import type { SystemCodecs } from '../codec/system-codecs.ts';
import { table, type Row, type Table } from '../codec/table.ts';
import {
  Count,
  decimal,
  Flag,
  list,
  oneOf,
  Positive,
  refined,
  Signed,
  Text,
  whole,
} from '../codec/values.ts';
import { Amount } from '../notation/amount.ts';
import { duration, RolledDuration } from '../notation/duration.ts';
import { Size } from './characters.ts';
import { Bulk, byItem, catalogueOf } from './items.ts';

const Figure = decimal(0, LIMITS.quantity);
const no = withDefault(Flag, false);
const nought = withDefault(Signed, 0);

function bySize<C extends t.Mixed>(figure: C) {
  return closed(Object.fromEntries(Size.words.map((size) => [size, figure])) as Record<Size, C>);
}

/** What being in a step does. */
const effects = {
  /** For a walker of the classic pace. Left out, the pace follows from d20 speed. */
  pace: optional(Count),
  /** Whether d20 speed is reduced, as the SRD reduces it. */
  slowed: no,
  /** Feet off d20 speed. */
  speedLoss: withDefault(Count, 0),
  run: withDefault(Count, 4),
  maxDex: optional(Signed),
  checkPenalty: nought,
  attack: nought,
  ac: nought,
  disadvantage: no,
  stealth: nought,
  noStealth: no,
  encounterRange: nought,
  losesFirstRound: no,
};
const Effects = closed(effects);
export type LoadStep = Row<t.TypeOf<typeof Effects>>;

/** From the lightest to the heaviest. */
function steps<P extends t.Props>(limit: P) {
  return refined(table('step', closed({ ...effects, ...limit })), ({ rows }) =>
    rows.length > 0 ? E.right(rows) : E.left('a load system needs at least one step'),
  );
}

/** A score takes the last band that it reaches. */
const Bands = list(closed({ from: Count, adds: Signed }));
export type Bands = t.TypeOf<typeof Bands>;

const byArmour = closed({ light: Figure, medium: Figure, heavy: Figure });

const StoneSystem = closed({
  /** A step's limit is (`limit` + `perStrength` for each point over 10) / `dividedBy`. */
  steps: steps({
    limit: Figure,
    perStrength: withDefault(Figure, 0),
    dividedBy: withDefault(Positive, 1),
    least: withDefault(Figure, 0),
    leastForSize: withDefault(Figure, 0),
  }),
  roundLimits: withDefault(oneOf('up', 'down', 'exact'), 'exact'),
  /** Which step a load exactly on a limit is in. The maximum itself can always be carried. */
  onTheLimit: withDefault(oneOf('lighter', 'heavier'), 'lighter'),
  sizes: withDefault(bySize(withDefault(Figure, 1)), {}),
  quadruped: withDefault(Figure, 1),
  beast: withDefault(Figure, 1),
  armour: byArmour,
  /** If given, armour scales with its wearer's size, down to this. */
  leastArmour: optional(Figure),
  armourSlows: no,
  shield: Figure,
  weapon: Figure,
  coinsPerUnit: Positive,
  poundsPerUnit: Positive,
  heavyOver: withDefault(Figure, 10),
  bundle: withDefault(whole(1, 1000), 20),
  bundlesPerUnit: withDefault(whole(1, 100), 5),
  looseChange: withDefault(Count, 20),
  containers: withDefault(byItem(Figure), {}),
  bodies: withDefault(bySize(optional(Figure)), {}),
});
export type StoneRules = Row<t.TypeOf<typeof StoneSystem>>;

const fixedKeys = {
  system: Text,
  movement: closed({
    classicPace: Positive,
    pacePerSpeed: Positive,
    slowed: closed({ times: Count, dividedBy: Positive, roundedUpTo: Positive }),
    runInHeavyArmour: Count,
  }),
  'stow-and-load': closed({
    steps: steps({}),
    perStep: Signed,
    stow: Signed,
    digging: Amount,
    bxModifiers: Bands,
    /** The largest roll of a weapon of 1 load, of 2, and so on. */
    dice: list(Positive),
    thrownBundle: Positive,
    ammunitionBundle: Positive,
    coinsPerUnit: Positive,
    armour: byArmour,
    shield: Figure,
    bodies: bySize(optional(Figure)),
    freeUnder: Figure,
    poundsPerUnit: Positive,
    packsAs: Text,
  }),
  jdims: closed({
    normalRules: Text,
    pacesOf: Text,
    coinsPerUnit: Positive,
    smallPerLarge: Positive,
    twoManShare: Positive,
    pounds: closed({ freeUnder: Figure, small: Figure, large: Figure }),
    limit: Count,
    strength: Bands,
    underLimit: closed({ steps: Count }),
    atLimit: closed({ steps: Count, attack: Signed, ac: Signed }),
    naked: Count,
    /** The items that give a naked character pockets and ties. */
    endsNakedness: list(Text),
    /** `holds` is in Small items. A `wheeled` one counts in full even when empty, and is never stealthy. */
    bags: byItem(closed({ holds: Positive, countsAs: Bulk, only: optional(Text), wheeled: no })),
  }),
  pounds: closed({
    /** A step's limit is `share` / `dividedBy` of the maximum load. */
    steps: steps({ share: Positive, dividedBy: withDefault(Positive, 1) }),
    /** By Strength, from 1. */
    maximum: list(Count),
    tremendous: closed({ every: Positive, times: Positive }),
    biped: bySize(Figure),
    quadruped: bySize(Figure),
    stagger: Figure,
    drag: Figure,
    coinsPerUnit: Positive,
    packsAs: Text,
  }),
};

const Fixed = closed(fixedKeys);
const FIXED_KEYS = Object.keys(fixedKeys);
const StoneSystems = withLikenesses('stone system', table('stone system', StoneSystem));

export interface LoadRules extends t.TypeOf<typeof Fixed> {
  readonly stone: Table<t.TypeOf<typeof StoneSystem>>;
  /** The ids of all the systems. */
  readonly systems: readonly string[];
}

/** Every key of `load` that is not one of the fixed ones is a system that counts in stones. */
function validateLoad(written: unknown, context: t.Context): t.Validation<LoadRules> {
  if (!t.UnknownRecord.is(written)) return t.failure(written, context);
  const others = withoutKeys(written, FIXED_KEYS);
  const errors: t.Errors = [];
  const reject = (message: string, ...path: string[]) =>
    errors.push({
      value: written,
      message,
      context: [...context, ...path.map((key) => ({ key, type: t.unknown }))],
    });

  for (const [key, value] of Object.entries(others)) {
    if (fieldOf(value, 'like') !== undefined || fieldOf(value, 'steps') !== undefined) continue;
    const known = [...FIXED_KEYS, ...Object.keys(others).filter((other) => other !== key)];
    reject(`${unknownName('key', key, known)} (a new system needs "like" or "steps")`, key);
  }
  if (errors.length > 0) return t.failures(errors);

  return E.flatMap(Fixed.validate(withoutKeys(written, Object.keys(others)), context), (fixed) =>
    E.flatMap(StoneSystems.validate(others, context), (stone) => {
      const systems = [...stone.ids, 'stow-and-load', 'jdims', 'pounds'];
      const idAmong = (ids: readonly string[], name: string, ...path: string[]) => {
        const id = new NameIndex(ids).find(name);
        if (id === undefined) reject(unknownName('load system', name, ids), ...path);
        return id ?? name;
      };
      const { jdims, pounds, 'stow-and-load': stow } = fixed;
      const normal = systems.filter((id) => id !== 'jdims');
      const rules = Object.assign(fixed, {
        stone,
        systems,
        system: idAmong(systems, fixed.system, 'system'),
        'stow-and-load': { ...stow, packsAs: idAmong(stone.ids, stow.packsAs, 'stow-and-load', 'packsAs') },
        pounds: { ...pounds, packsAs: idAmong(stone.ids, pounds.packsAs, 'pounds', 'packsAs') },
        jdims: {
          ...jdims,
          normalRules: idAmong(normal, jdims.normalRules, 'jdims', 'normalRules'),
          pacesOf: idAmong(stone.ids, jdims.pacesOf, 'jdims', 'pacesOf'),
        },
      });
      return errors.length > 0 ? t.failures(errors) : t.success(rules);
    }),
  );
}

export const LoadRules = shaped(
  { is: 'keys', props: fixedKeys, others: closed({ ...StoneSystem.props, like: optional(Text) }) },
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
