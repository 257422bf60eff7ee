import { optional } from '../codec/closed.ts';
import type { SystemCodecs } from '../codec/system-codecs.ts';
import { kind } from '../codec/tagged.ts';
import { Flag, Int, Text } from '../codec/values.ts';
import { Seat } from './party.ts';

export const spellActions = [
  kind('cast', { caster: Seat, spell: Text, target: Seat, willing: Flag, zones: optional(Int) }),
] as const;

export const spellEvents = [
  kind('spell-cast', { caster: Seat, spell: Text, target: Seat }),
  /** It replaces a casting of the same spell that is still running. */
  kind('spell-began', { who: Seat, spell: Text, until: Int }),
  kind('spell-ended', { who: Seat, spell: Text }),
] as const;

export const spellCodecs = {
  actions: spellActions,
  events: spellEvents,
  timers: { 'spell-ends': 20 },
} satisfies SystemCodecs;
