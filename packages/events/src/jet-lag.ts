import { closed } from './codec/closed.ts';
import { kind } from './codec/tagged.ts';
import { Flag, Int, oneOf, Positive, Signed, Text } from './codec/values.ts';
import { Seat, Who } from './party.ts';

export const jetLagRules = {
  jetLag: closed({
    perZone: Signed,
    savesToAdjust: Positive,
    aid: Signed,
    carpet: Signed,
    carpetUnderAttack: Signed,
  }),
};

export const jetLagRulings = {
  longSleepLowersDc: Flag,
  jetLagAids: oneOf('full-nights-only', 'any-save'),
  jetLagJudged: oneOf('lying-down', 'waking'),
};

export const jetLagActions = [kind('teleport', { who: Who, zone: Int })] as const;

export const jetLagEvents = [
  kind('teleported', { who: Seat, zone: Int, moved: Flag }),
  kind('lag-saves-counted', { who: Seat, inARow: Int }),
  kind('body-adjusted', { who: Seat, cause: Text }),
] as const;
