import type { EncounterSpec } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { beginChase, chaseRound } from './chase.ts';
import { encounterIn, foesStanding } from './encounter.ts';
import { couldGetAway } from './escape.ts';
import { fightRound } from './fight.ts';
import { healthOf } from './fighter.ts';
import { meet } from './meet.ts';
import { leftBehind } from './running.ts';

export function summon(game: Game, { band, distance, surprised, outdoors }: EncounterSpec): void {
  meet(game, {
    band,
    setting: { corners: !outdoors, dark: false, weary: false },
    inLair: false,
    distance,
    surprised,
  });
}

/** One round, of a fight or a chase. Either can turn into the other. */
export function playRound(game: Game): void {
  game.emit({ type: 'round-began' });
  if (encounterIn(game.state).phase === 'fight' && breaksOff(game)) beginChase(game, headStart(game), true);
  if (encounterIn(game.state).phase === 'fight') fightRound(game);
  else chaseRound(game);
}

const headStart = ({ state, rules }: Game) => encounterIn(state).gap + rules.chase.headStart;

/** A party that is losing runs, unless it has all but won, has friends on the floor, or is sure to be caught. */
function breaksOff(game: Game): boolean {
  const encounter = encounterIn(game.state);
  const { retreatBelow, leavesTheFallenBelow } = game.rules.conduct;
  if (encounter.cornered || encounter.round <= encounter.partyActsFrom) return false;
  const health = healthOf(game, encounter.fighters);
  if (health >= retreatBelow || 100 * foesStanding(encounter) <= health * encounter.foes.length) return false;
  return (
    (health < leavesTheFallenBelow || leftBehind(game).length === 0) && couldGetAway(game, headStart(game))
  );
}
