import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { LIMITS } from '../basics/limits.ts';
import { closed, optional, withDefault } from '../codec/closed.ts';
import { tableWithTemplates } from '../codec/figures.ts';
import { shaped } from '../codec/shape.ts';
import type { SystemCodecs } from '../codec/system-codecs.ts';
import { table, type Row } from '../codec/table.ts';
import { kind } from '../codec/tagged.ts';
import { Flag, Int, list, notation, oneOf, Positive, refined, Signed, Text, whole } from '../codec/values.ts';
import { duration, ROUND } from '../notation/duration.ts';
import { Effects } from '../notation/effect-line.ts';
import { scopeOf } from '../notation/effect.ts';
import { Challenge, Period } from '../notation/formula.ts';
import { Occasion } from '../notation/moment.ts';
import { Modifier } from './characters.ts';
import { Seat, Who } from './party.ts';

/** The kinds of thing that something is, for saves against them, immunities and cures. */
export const Kinds = withDefault(
  list(notation('a kind, such as poison', (text) => E.right(scopeOf(text.toLowerCase())))),
  [],
);

/** A measure, which YAML reads as a flag if it is only `true`. */
const Guard = shaped(
  { is: 'either', of: [Text, Flag] },
  new t.Type<string, unknown>(
    'a measure, such as self.hp < 5',
    t.string.is,
    (value, context) => Text.validate(typeof value === 'boolean' ? String(value) : value, context),
    t.identity,
  ),
);

const TriggerFigures = closed({ name: optional(Text), on: Occasion, if: optional(Guard), do: Effects });
export type Trigger = t.TypeOf<typeof TriggerFigures>;

/** So many passed saves, or a measure that comes true. */
export type Ending = { readonly passes: number; readonly inARow: boolean } | { readonly measure: string };

const NUMBER_WORDS = ['a', 'one', 'two', 'three', 'four', 'five'];

const Ending = notation<Ending>('an ending, such as 2 passes in a row', (text) => {
  const [, count, consecutive, inARow] =
    /^(?:after )?(\d+|a|one|two|three|four|five) (consecutive )?(?:pass(?:es)?|(?:passed |successful )?saves?)( in a row)?$/iu.exec(
      text.trim(),
    ) ?? [];
  if (count === undefined) return E.right({ measure: text.replace(/^(?:when|if) /iu, '') });
  const passes = /\d/u.test(count) ? Number(count) : Math.max(1, NUMBER_WORDS.indexOf(count.toLowerCase()));
  return passes < 1
    ? E.left('it takes at least 1 pass')
    : E.right({ passes, inARow: Boolean(consecutive ?? inARow) });
});

export const Renewal = oneOf('restarts', 'extends', 'repeats');
export type Renewal = t.TypeOf<typeof Renewal>;

const ConditionFigures = closed({
  name: optional(Text),
  /** How it is said of someone: "hung over". */
  is: optional(Text),
  kind: Kinds,
  resist: optional(Challenge),
  onset: optional(Period),
  effects: Effects,
  levels: withDefault(list(Effects), []),
  every: optional(duration('h', ROUND)),
  /** From taking hold to the first of those. */
  firstAfter: optional(Period),
  each: Effects,
  save: optional(Challenge),
  fail: Effects,
  pass: Effects,
  lasts: optional(Period),
  ends: optional(Ending),
  afterwards: Effects,
  again: optional(oneOf('ignored', 'worsens', ...Renewal.words)),
  triggers: withDefault(list(TriggerFigures), []),
});

const WithAgain = refined(ConditionFigures, (written) =>
  E.right({
    ...written,
    again: written.again ?? (written.levels.length > 0 ? 'worsens' : written.lasts ? 'restarts' : 'ignored'),
  } as const),
);
export type Condition = Row<t.TypeOf<typeof WithAgain>>;

/** What each reading of a ruling means. The first is the default. */
const Readings = refined(
  t.record(t.string, Text),
  (meanings) =>
    Object.keys(meanings).length < 2 ? E.left('a ruling needs two readings or more') : E.right({ meanings }),
  'a set of readings, each with what it means',
);

const atMost = <A extends { readonly kind: string; readonly ids: readonly string[] }>(
  rows: t.Type<A, unknown>,
  most: number,
) =>
  refined(rows, (all) =>
    all.ids.length > most ? E.left(`a ruleset can have ${most} ${all.kind}s at most`) : E.right(all),
  );

const conditionRules = {
  use: withDefault(list(Text), []),
  conditions: atMost(
    tableWithTemplates('condition', WithAgain, Object.keys(ConditionFigures.props)),
    LIMITS.conditions,
  ),
  counters: table(
    'counter',
    withDefault(
      closed({
        name: optional(Text),
        hidden: withDefault(Flag, false),
        min: withDefault(Signed, 0),
        max: optional(Positive),
      }),
      {},
    ),
  ),
  triggers: atMost(
    tableWithTemplates('trigger', TriggerFigures, Object.keys(TriggerFigures.props)),
    LIMITS.triggers,
  ),
  readings: table('ruling', Readings),
};

export const conditionActions = [
  /** `effect` and `lasts` are in the notation of rulesets. */
  kind('effect', { who: Who, effect: Text, lasts: optional(Text) }),
  kind('expose', { who: Who, condition: Text }),
  /** `what` is an id, or the text of an effect. */
  kind('cure', { who: Who, what: Text }),
] as const;

const held = { who: Seat, condition: Text };
const clocks = { saveAt: optional(Int), endsAt: optional(Int) };

export const conditionEvents = [
  /** It is `conferred` by something worn, and has no effects until `showsAt`. */
  kind('condition-began', { ...held, ...clocks, conferred: Flag, showsAt: optional(Int) }),
  kind('condition-showed', held),
  kind('condition-warded', held),
  kind('condition-renewed', { ...held, ...clocks, how: Renewal }),
  kind('condition-moved', { ...held, level: whole(1, LIMITS.conditionLevels), worse: Flag }),
  kind('condition-counted', { ...held, saves: Int, passes: Int, saveAt: Int }),
  kind('condition-ended', { ...held, how: oneOf('ran-out', 'overcome', 'cured') }),
  /** The modifiers just imposed have an end of their own. */
  kind('effects-timed', { who: Seat, about: Text, until: Int }),
  kind('effects-ended', { who: Seat, modifiers: list(Modifier) }),
  kind('counted', { who: Seat, counter: Text, value: Int }),
  kind('triggered', { who: Seat, trigger: Text }),
  /** The next `hour` or `day`, for triggers on it. */
  kind('moment-awaited', { who: Seat, moment: Text, at: Int }),
  kind('marched-for', { who: Seat, seconds: Int }),
  kind('load-step-noted', { who: Seat, step: optional(Int) }),
] as const;

export const conditionCodecs = {
  rules: conditionRules,
  actions: conditionActions,
  events: conditionEvents,
  timers: {
    'effects-end': 21,
    'condition-shows': 22,
    'condition-save': 42,
    'condition-ends': 44,
    moment: 70,
  },
} satisfies SystemCodecs;
