import type * as t from 'io-ts';
import { closed, optional } from '../codec/closed.ts';
import type { SystemCodecs } from '../codec/system-codecs.ts';
import { kind } from '../codec/tagged.ts';
import { Count, decimal, Flag, Int, oneOf, Signed, Text } from '../codec/values.ts';
import { Amount } from '../notation/amount.ts';
import { duration, HOUR } from '../notation/duration.ts';
import { Seat, Who } from './party.ts';

const Need = closed({ fullNight: duration('h'), shortNight: duration('h'), dcPerHour: Count });

const sleepRules = {
  sleep: closed({
    dc: Signed,
    needs: closed({ sleep: Need, trance: Need }),
    interruptionCost: duration('h'),
    liftsExhaustion: duration('h'),
    missedNightAfter: duration('h', HOUR),
    downtimeNight: duration('h'),
    healsHpPerLevel: Count,
    healsAbilityPoints: Count,
    insomnia: Amount,
  }),
  fatigue: closed({ fatigued: Signed, exhausted: Signed, exhaustedPace: decimal(0, 1) }),
};

const sleepRulings = {
  fatigueStacks: Flag,
  exhaustionClears: oneOf('full-night', 'extra-hour'),
  missedNight: oneOf('judged', 'ignored'),
};

export const Fatigue = oneOf('none', 'fatigued', 'exhausted');
export type Fatigue = t.TypeOf<typeof Fatigue>;

/** How a character goes to bed. */
export const Bedding = closed({ aid: Flag, carpet: oneOf('none', 'plain', 'attack'), armoured: Flag });
export type Bedding = t.TypeOf<typeof Bedding>;

export const NightLength = oneOf('full', 'short', 'very-short');
export type NightLength = t.TypeOf<typeof NightLength>;

export const sleepActions = [
  /** With no `seconds`, it only lies down. */
  kind('sleep', { who: Who, seconds: optional(Int), interruptions: Int, bedding: Bedding }),
  kind('interrupt', { who: Who, seconds: Int }),
  kind('wake', { who: Who }),
  kind('rest', { who: Who, seconds: Int }),
  kind('downtime', { days: Int }),
] as const;

export const sleepEvents = [
  kind('lay-down', { who: Seat, bedding: Bedding, lag: Int }),
  kind('interrupted', { who: Seat, times: Int, awake: Int, insomnia: Flag }),
  kind('woke', { who: Seat, asleep: Int, interruptions: Int, rest: Int, night: NightLength, missesAt: Int }),
  kind('stayed-awake', { who: Seat, judged: Flag, missesAt: Int }),
  /** `own` is the fatigue that sleep can lift; `compounded`, that several causes add up to exhaustion. */
  kind('fatigue-changed', { who: Seat, own: Fatigue, compounded: Flag, cause: Text }),
  kind('fatigue-set', { who: Seat, fatigue: Fatigue }),
] as const;

export const sleepRefusals = ['asleep', 'awake'] as const;

export const sleepCodecs = {
  rules: sleepRules,
  rulings: sleepRulings,
  actions: sleepActions,
  events: sleepEvents,
  refusals: sleepRefusals,
  timers: { 'missed-night': 50 },
} satisfies SystemCodecs;
