import {
  ABILITIES,
  byAbility,
  closed,
  Count,
  decode,
  Fatigue,
  optional,
  unwrap,
  whole,
  type Member,
  type Seat,
} from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { damageAbility } from '../characters/abilities.ts';
import { currentHp, dieIfSpent } from '../characters/health.ts';
import { setHp } from '../characters/setters.ts';
import { settersUnder } from './setters.ts';

/** The keys of a member who starts tired, lagged or hurt. */
export const Ailments = closed({
  fatigue: optional(Fatigue),
  jetLag: optional(whole(0, 12)),
  wounds: optional(Count),
  abilityDamage: optional(closed(byAbility(() => optional(Count)))),
});

export function afflict(game: Game, who: Seat, { ailments }: Member): void {
  if (!ailments) return;
  const { wounds, abilityDamage, ...settings } = unwrap(decode(Ailments, ailments));
  for (const [key, value] of Object.entries(settings))
    if (value !== null) settersUnder(game.rules).get(key)?.apply(game, who, String(value));
  if (wounds) setHp(game, who, currentHp(game, who) - wounds);
  for (const ability of ABILITIES) {
    const points = abilityDamage?.[ability];
    if (points && game.character(who).presence !== 'dead') damageAbility(game, who, ability, points);
  }
  if (game.character(who).presence !== 'dead') dieIfSpent(game, who, 'by-the-word-of-the-GM');
}
