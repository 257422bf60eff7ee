import type * as t from 'io-ts';
import { closed, optional, withDefault } from '../codec/closed.ts';
import type { SystemCodecs } from '../codec/system-codecs.ts';
import { table, type Row } from '../codec/table.ts';
import { kind } from '../codec/tagged.ts';
import { Count, Flag, Int, list, oneOf, Positive, Signed, Text } from '../codec/values.ts';
import { duration, HOUR, RolledDuration } from '../notation/duration.ts';
import { Money } from '../notation/money.ts';
import { DoseEffect, WithdrawalEffect } from './effects.ts';
import { Seat, Who } from './party.ts';

export const Drug = closed({
  name: optional(Text),
  price: withDefault(Money, 0),
  taken: withDefault(oneOf('contact', 'ingested', 'inhaled', 'injury'), 'ingested'),
  dc: Count,
  buzz: RolledDuration,
  initial: withDefault(list(DoseEffect), []),
  secondary: withDefault(list(DoseEffect), []),
  addictionDc: Count,
  addictionThreshold: Positive,
  withdrawalDc: Count,
  withdrawal: withDefault(list(WithdrawalEffect), []),
  recoveryThreshold: Positive,
  compulsionDc: Count,
});
export type Drug = Row<t.TypeOf<typeof Drug>>;

export const drugRules = {
  drugs: table('drug', Drug),
  addiction: closed({
    secondaryAfter: duration('m', 1),
    withdrawalEvery: duration('h', HOUR),
    tallyFallsBy: Count,
    recoveredPenalty: Signed,
    compulsionInWithdrawal: Signed,
    compulsionPerBuzz: Signed,
  }),
};

const drugRulings = {
  buzzNeedsEffect: Flag,
  dayWithoutUse: oneOf('calendar', 'rolling'),
  addictionSave: oneOf('every-dose', 'resets-tally'),
  recovery: oneOf('total', 'in-a-row'),
  relapseResets: Flag,
  firstWithdrawalDay: oneOf('save', 'automatic'),
  doseEffectsStack: Flag,
  actionChecksIncludeSaves: Flag,
  drugsArePoison: Flag,
  temptedInDowntime: Flag,
};

export const DoseManner = oneOf('ordinary', 'willing', 'compelled');
export type DoseManner = t.TypeOf<typeof DoseManner>;

export const drugActions = [
  kind('dose', { who: Who, drug: Text, willing: Flag }),
  kind('offer', { who: Who, drug: Text }),
] as const;

const habit = { who: Seat, drug: Text };

export const drugEvents = [
  kind('offered', { ...habit, addicted: Flag }),
  kind('dosed', { ...habit, manner: DoseManner, secondaryAt: Int, tallyFallsAt: Int }),
  kind('buzz-began', { ...habit, until: Int, stage: oneOf('initial', 'secondary') }),
  kind('buzz-ended', habit),
  /** The oldest dose that was waiting for its secondary save has had it. */
  kind('dose-settled', { ...habit, tookHold: Flag, tally: Int }),
  kind('tally-fell', { ...habit, tally: Int, fallsAgainAt: optional(Int) }),
  kind('tally-reset', habit),
  kind('addicted', habit),
  kind('withdrawal-began', { ...habit, saveAt: Int, automatic: Flag }),
  /** Yesterday's penalties lapse, and the next save is set. */
  kind('withdrawal-day-ended', { ...habit, saveAt: Int, automatic: Flag }),
  kind('withdrawal-saves-counted', { ...habit, passed: Int }),
  kind('relapsed', { ...habit, passed: Int }),
  kind('recovered', habit),
  kind('tally-set', { who: Seat, drug: Text, tally: Int, fallsAt: Int }),
  /** As if it had never begun, which is not the same as a recovery. */
  kind('addiction-annulled', { who: Seat, drug: Text }),
] as const;

export const drugCodecs = {
  rules: drugRules,
  rulings: drugRulings,
  actions: drugActions,
  events: drugEvents,
  timers: { 'buzz-ends': 10, secondary: 30, withdrawal: 40, 'tally-falls': 60 },
} satisfies SystemCodecs;
