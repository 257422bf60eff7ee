import * as t from 'io-ts';
import { closed, optional } from '../codec/closed.ts';
import type { SystemCodecs } from '../codec/system-codecs.ts';
import { kind } from '../codec/tagged.ts';
import { Flag, Int, list, Text } from '../codec/values.ts';
import { Sheet } from './characters.ts';
import { Timer } from './clock.ts';
import { Seat, Who } from './party.ts';
import { Member } from './setup.ts';
import { Site } from './site.ts';

/** A new value, as it would be written in a file, for the rule at a dotted path. */
export const RuleChange = closed({ path: Text, value: t.unknown });
export type RuleChange = t.TypeOf<typeof RuleChange>;

/** A `key=value` of an action, with the value as it was typed. */
export const Assignment = closed({ key: Text, value: Text });
export type Assignment = t.TypeOf<typeof Assignment>;

export const tableActions = [
  kind('rule', { change: RuleChange }),
  kind('note', { text: Text }),
  kind('mark', { name: Text }),
  kind('leave', { who: Who }),
  /** A newcomer is to have the one seat in `who`. */
  kind('join', { who: Who, newcomer: optional(closed({ member: Member, written: list(Assignment) })) }),
  /** With no level it is the next. `figures` are those that the player gives in place of the class's. */
  kind('level', { who: Who, level: optional(Int), figures: list(Assignment) }),
  kind('kill', { who: Who }),
  kind('raise', { who: Who }),
  /** Each gets the points, unless they are `shared`. */
  kind('xp', { who: Who, points: Int, shared: Flag }),
  /** A night for the whole party, in watches. Nobody keeps one that has no `who`. */
  kind('camp', { watches: list(closed({ who: optional(Seat), seconds: Int })) }),
  kind('travel', { feet: Int, terrain: optional(Text), camping: Flag }),
  kind('eat', { who: Who }),
  /** A spell that the rules lack. */
  kind('spell', { caster: Seat, name: Text, on: optional(Who) }),
  kind('dungeon', { site: Site }),
  kind('set', { who: Who, settings: list(Assignment) }),
] as const;

export const tableEvents = [
  kind('rule-changed', { change: RuleChange }),
  kind('noted', { text: Text }),
  kind('marked', { name: Text }),
  kind('left', { who: Seat }),
  /** The timers are those that stopped, with their new times. */
  kind('rejoined', { who: Seat, away: Int, timers: list(Timer) }),
  kind('levelled', { who: Seat, sheet: Sheet }),
  /** The GM's word, which the events after it carry out. */
  kind('overruled', { who: Seat, setting: Assignment }),
  kind('experience-gained', { who: Seat, points: Int }),
  kind('spell-noted', { who: Seat, name: Text, on: optional(Who) }),
  kind('revived', { who: Seat }),
] as const;

export const tableRefusals = [
  'present',
  'seat-taken',
  'highest-level',
  'unknown-name',
  'not-dead',
  'own-terrain',
] as const;

export const tableCodecs = {
  actions: tableActions,
  events: tableEvents,
  refusals: tableRefusals,
} satisfies SystemCodecs;
