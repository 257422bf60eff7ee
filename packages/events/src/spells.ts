import { closed, optional } from './codec/closed.ts';
import { kind } from './codec/tagged.ts';
import { Flag, Int, Signed, Text, whole } from './codec/values.ts';
import { duration, RolledDuration } from './notation/duration.ts';
import { Seat } from './party.ts';

const burden = { lasts: RolledDuration, lastsPerLevel: duration('m'), largeItems: Signed };

export const spellRules = {
  spells: closed({
    'circadian-effector': closed({ dc: Signed, lastsPerLevel: duration('m', 1), zones: whole(1, 12) }),
    'share-the-load': closed(burden),
    'burden-of-truth': closed({ ...burden, dc: Signed }),
  }),
};

export const spellActions = [
  kind('cast', { caster: Seat, spell: Text, target: Seat, willing: Flag, zones: optional(Int) }),
] as const;

export const spellEvents = [
  kind('spell-cast', { caster: Seat, spell: Text, target: Seat }),
  /** It replaces a casting of the same spell that is still running. */
  kind('spell-began', { who: Seat, spell: Text, until: Int }),
  kind('spell-ended', { who: Seat, spell: Text }),
] as const;
