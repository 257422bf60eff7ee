import type { Seat } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import type { Character } from '../../kernel/state/state.ts';
import { carriedStacks } from '../gear/gear.ts';
import { roundsToFind, useItem } from '../inventory/using.ts';
import { encounterIn, thisRound } from './encounter.ts';
import { isBadlyHurt } from './fighter.ts';

/** The first thing that a character carries which heals. */
export function potionOf(character: Character, rules: Rulebook): string | null {
  return carriedStacks(character).find(({ item }) => rules.items.get(item).heals !== null)?.item ?? null;
}

/** Drinking takes a round, after as many as it takes to find a potion that is not at hand. */
export function busyWithPotion(game: Game, who: Seat): boolean {
  const { rules } = game;
  const character = game.character(who);
  if (character.wounds === 0) return false;
  const { round, searches } = encounterIn(game.state);
  const search = searches.find((other) => other.who === who && other.foundIn >= round);
  if (!search && !isBadlyHurt(game, who)) return false;
  const potion = potionOf(character, rules);
  if (potion === null) return false;

  const foundIn =
    search?.foundIn ?? round + roundsToFind(game, who, potion, thisRound(game, who, 'combat.digging'));
  if (foundIn === round) useItem(game, who, potion);
  else if (!search) game.emit({ type: 'potion-sought', who, foundIn });
  return true;
}
