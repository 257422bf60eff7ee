import type * as t from 'io-ts';
import { closed, optional, withDefault } from '../codec/closed.ts';
import type { SystemCodecs } from '../codec/system-codecs.ts';
import { kind } from '../codec/tagged.ts';
import { Flag, Int, Text, whole } from '../codec/values.ts';
import { Save } from '../notation/abilities.ts';
import { Effects } from '../notation/effect-line.ts';
import { Period } from '../notation/formula.ts';
import { Kinds } from './conditions.ts';
import { Seat } from './party.ts';

/** A spell that is all data. */
export const WrittenSpell = closed({
  name: optional(Text),
  kind: Kinds,
  /** Its DC is 10, plus this, plus the caster's modifier. */
  level: withDefault(whole(0, 9), 1),
  /** It negates the spell, unless one of the effects says what the save does. */
  save: optional(Save),
  lasts: optional(Period),
  effects: Effects,
});
export type WrittenSpell = t.TypeOf<typeof WrittenSpell>;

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
