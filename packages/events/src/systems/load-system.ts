import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { LIMITS } from '../basics/limits.ts';
import { nameKey, unknownName, usualKey } from '../basics/names.ts';
import { closed, optional, withDefault } from '../codec/closed.ts';
import { withoutKeys } from '../codec/likeness.ts';
import { shaped } from '../codec/shape.ts';
import { table, type Row } from '../codec/table.ts';
import { Count, decimal, Flag, list, oneOf, Positive, refined, Signed, Text } from '../codec/values.ts';
import { Amount } from '../notation/amount.ts';
import { Size } from './characters.ts';
import { Bulk, byItem } from './items.ts';

const Figure = decimal(0, LIMITS.quantity);
const no = withDefault(Flag, false);
const nought = withDefault(Signed, 0);

function bySize<C extends t.Mixed>(figure: C) {
  return closed(Object.fromEntries(Size.words.map((size) => [size, figure])) as Record<Size, C>);
}

/** A value that is written either plainly or as a set of keys. */
function plainOrKeys<A, B>(plain: t.Type<A, unknown>, keys: t.Type<B, unknown>): t.Type<A | B, unknown> {
  return shaped(
    { is: 'either', of: [plain, keys] },
    new t.Type<A | B, unknown>(
      plain.name,
      (value): value is A | B => plain.is(value) || keys.is(value),
      (written, context) => (t.UnknownRecord.is(written) ? keys : plain).validate(written, context),
      t.identity,
    ),
  );
}

const NumberOrMeasure = shaped(
  { is: 'text' },
  new t.Type<number | string, unknown>(
    'a number or a formula',
    (value): value is number | string => Figure.is(value) || Text.is(value),
    (written, context) =>
      typeof written === 'string' ? t.success(written) : Figure.validate(written, context),
    t.identity,
  ),
);

/** Of several, the first that has a value counts. */
const Formula = list(NumberOrMeasure);
export type Formula = t.TypeOf<typeof Formula>;

export const USUAL_RUN = 4;

/** What being in a step does. */
const effects = {
  /** For a walker of the classic pace. Left out, the pace follows from d20 speed. */
  pace: optional(Count),
  /** Whether d20 speed is reduced, as the SRD reduces it. */
  slowed: no,
  /** Feet off d20 speed. */
  speedLoss: withDefault(Count, 0),
  /** How many times their speed a runner covers. With 0 they cannot run, and only hustle. */
  run: withDefault(Count, USUAL_RUN),
  maxDex: optional(Signed),
  checkPenalty: nought,
  attack: nought,
  ac: nought,
  disadvantage: no,
  stealth: nought,
  noStealth: no,
  encounterRange: nought,
  losesFirstRound: no,
  /** On Reflex saves, Dexterity checks and attacks with missiles. */
  dexRolls: nought,
  /** Whether a blow in a fight lands as it would on someone at 0 hit points. */
  noHitPoints: no,
};
const Effects = closed(effects);
export type LoadStep = Row<t.TypeOf<typeof Effects>>;

const Step = closed({
  ...effects,
  /** The limit is (`limit` + `perStrength` for each point over 10) / `dividedBy`. It can differ by count. */
  limit: optional(plainOrKeys(Formula, t.record(t.string, Formula))),
  perStrength: withDefault(Figure, 0),
  /** Or else it is `share` / `dividedBy` of the maximum load. */
  share: optional(Positive),
  dividedBy: withDefault(Positive, 1),
  least: withDefault(Figure, 0),
  leastForSize: withDefault(Figure, 0),
});

/** From the lightest to the heaviest. */
const Steps = refined(table('step', Step), ({ rows }) =>
  rows.length > 0 ? E.right(rows) : E.left('a load system needs at least one step'),
);

/** A score takes the last band that it reaches. */
export const Bands = list(closed({ from: Count, adds: Signed }));
export type Bands = t.TypeOf<typeof Bands>;

const Rounding = oneOf('up', 'down', 'exact');

const Kind = closed({
  /** Which things are of it. A kind with neither takes whatever no other does. */
  is: optional(list(Text)),
  when: optional(Text),
  /** A bearer with more than this many counts them all as of the next kind that takes them. */
  upTo: optional(Formula),

  /** So many of one item, or fewer, are a bundle, which counts `each`. */
  bundle: withDefault(Formula, 1),
  each: withDefault(Formula, 1),
  /** Whether a container counts only while it is empty. */
  freeInUse: no,
  /** What the bearer has of it without carrying anything. A kind with this alone takes no things. */
  adds: optional(Formula),

  // What becomes of the sum, in this order.
  free: optional(Formula),
  freeWith: optional(list(Text)),
  most: optional(Formula),
  bands: optional(list(Figure)),
  per: optional(Formula),
  round: withDefault(oneOf(...Rounding.words, 'partialStones'), 'up'),
  in: optional(Text),
  count: optional(Text),

  needsRoom: no,
  title: optional(Text),
  /** What its numbered lines are called, if they are numbered. */
  numbered: optional(Text),
  blankLines: withDefault(Count, 2),
});
export type KindRules = Row<t.TypeOf<typeof Kind>>;

const OwnItem = closed({ kind: optional(Text), each: optional(Formula), bundle: optional(Formula) });
const BySize = bySize(withDefault(Figure, 1));

const Keys = closed({
  unit: Text,
  units: optional(Text),
  sheet: withDefault(oneOf('boxes', 'slots'), 'boxes'),

  kinds: refined(table('kind', Kind), ({ rows }) => E.right(rows)),
  items: withDefault(
    byItem(
      plainOrKeys(
        refined(Formula, (each) => E.right({ kind: null, each, bundle: null })),
        OwnItem,
      ),
    ),
    {},
  ),
  counts: withDefault(list(Text), []),
  roundTotal: withDefault(Rounding, 'exact'),

  steps: Steps,
  limitPerStep: optional(Formula),
  roundLimits: withDefault(Rounding, 'exact'),
  /** Which step a load exactly on a limit is in. The maximum itself can always be carried. */
  onTheLimit: withDefault(oneOf('lighter', 'heavier'), 'lighter'),
  sizes: withDefault(BySize, {}),
  beast: withDefault(Figure, 1),
  /** One figure multiplies the limits, and one for each size multiplies the maximum load. */
  quadruped: withDefault(plainOrKeys(Figure, BySize), 1),
  armourSlows: no,

  /** The maximum load in pounds, by Strength from 1. */
  maximum: withDefault(list(Count), []),
  tremendous: optional(closed({ every: Positive, times: Positive, afterRounding: no })),
  biped: withDefault(BySize, {}),
  stagger: withDefault(Figure, 1),
  drag: withDefault(Figure, 1),

  // Tables that formulas look an item up in.
  armour: optional(closed({ light: Figure, medium: Figure, heavy: Figure })),
  bodies: withDefault(bySize(optional(Figure)), {}),
  containers: withDefault(byItem(Figure), {}),
  /** The largest roll of a weapon whose `dieSize` is 1, 2, and so on. */
  dice: withDefault(list(Positive), []),
  bxModifiers: optional(Bands),

  /** The room in a container, and the room that a thing which needs none takes if it is put into one. */
  capacity: optional(Formula),
  room: optional(Formula),
  packsAs: optional(Text),
  atHand: optional(Formula),
  digging: withDefault(Amount, 0),
  rankLootBy: withDefault(oneOf('cost', 'weight'), 'cost'),
});

export const loadSystemProps = Keys.props;
export const LOAD_SYSTEM_KEYS = Object.keys(Keys.props);
const KNOWN = new Set(LOAD_SYSTEM_KEYS.map(nameKey));

export const OwnFigure = optional(plainOrKeys(decimal(-LIMITS.quantity, LIMITS.quantity), BySize));

interface WrittenSystem extends t.TypeOf<typeof Keys> {
  /** Every other key, for formulas to name. One that is left empty has no value. */
  readonly figures: Readonly<Record<string, t.TypeOf<typeof OwnFigure>>>;
}
export type CountedRules = Row<WrittenSystem>;

function validateSystem(written: unknown, context: t.Context): t.Validation<WrittenSystem> {
  if (!t.UnknownRecord.is(written)) return t.failure(written, context);
  const others = Object.keys(written).filter((key) => !KNOWN.has(nameKey(key)) && !KNOWN.has(usualKey(key)));
  const errors: t.Errors = [];
  const figures = others.flatMap((key) => {
    const value = written[key];
    const at = t.appendContext(context, key, OwnFigure, value);
    const figure = OwnFigure.validate(value, at);
    if (E.isLeft(figure)) {
      const message = `${unknownName('key', key, LOAD_SYSTEM_KEYS)} (a figure of your own is a number, or a number for each size)`;
      errors.push({ value, context: at, message });
    } else if (nameKey(key).endsWith('perunit') && typeof figure.right === 'number' && figure.right <= 0) {
      errors.push({ value, context: at, message: `"${key}" must be more than 0` });
    } else return [[key, figure.right] as const];
    return [];
  });
  if (errors.length > 0) return t.failures(errors);
  const keys = Keys.validate(withoutKeys(written, others), context);
  return E.isLeft(keys) ? keys : t.success({ ...keys.right, figures: Object.fromEntries(figures) });
}

/** A load system as data: what it counts, its limits, and what they do. */
export const CountedSystem = shaped(
  { is: 'keys', props: Keys.props, others: OwnFigure },
  new t.Type<WrittenSystem, unknown>(
    'keys such as steps',
    (_value): _value is WrittenSystem => false,
    validateSystem,
    t.identity,
  ),
);

export const FindsSystem = closed({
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
  /** Things that go into no bag, unless it is magical or on wheels. */
  tooLongForBags: withDefault(list(Text), []),
});
export type JdimsRules = Row<t.TypeOf<typeof FindsSystem>>;
