import { closed } from '../codec/closed.ts';
import type { SystemCodecs } from '../codec/system-codecs.ts';
import { kind } from '../codec/tagged.ts';
import { Flag, Int, oneOf, Positive, Signed, Text, whole } from '../codec/values.ts';
import { duration } from '../notation/duration.ts';
import { Seat, Who } from './party.ts';

const jetLagRules = {
  jetLag: closed({
    perZone: Signed,
    savesToAdjust: Positive,
    aid: Signed,
    carpet: Signed,
    carpetUnderAttack: Signed,
  }),
};

const jetLagRulings = {
  longSleepLowersDc: Flag,
  jetLagAids: oneOf('full-nights-only', 'any-save'),
  jetLagJudged: oneOf('lying-down', 'waking'),
};

export const jetLagActions = [kind('teleport', { who: Who, zone: Int })] as const;

export const jetLagEvents = [
  kind('teleported', { who: Seat, zone: Int, moved: Flag }),
  kind('lag-saves-counted', { who: Seat, inARow: Int }),
  kind('body-adjusted', { who: Seat, cause: Text }),
  kind('body-zone-set', { who: Seat, zone: Int }),
] as const;

export const jetLagCodecs = {
  rules: jetLagRules,
  rulings: jetLagRulings,
  actions: jetLagActions,
  events: jetLagEvents,
  spells: {
    'circadian-effector': closed({ dc: Signed, lastsPerLevel: duration('m', 1), zones: whole(1, 12) }),
  },
} satisfies SystemCodecs;
