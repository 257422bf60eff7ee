import type { PlaceId } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { survivorsOf } from '../encounter/band.ts';
import { encounterIn, isWon } from '../encounter/encounter.ts';
import { moveTo, riskTrap } from './delving.ts';
import { expeditionIn, spotHere, type Expedition } from './expedition.ts';
import { noteGoalRoom } from './goal.ts';
import { isSafe, knownExits, roomAt } from './map.ts';

/** What an encounter's outcome does to the lair and to where the party is. Returns the seconds that it all takes. */
export function afterEncounter(game: Game): number {
  if (game.state.expedition === null) return 0;
  const encounter = encounterIn(game.state);
  const { outcome, inLair } = encounter;
  const won = isWon(encounter);
  if (inLair && won) game.emit({ type: 'lair-cleared', hoard: spotHere(expeditionIn(game.state)).hoard });
  else if (inLair)
    game.emit({ type: 'lair-spared', survivors: survivorsOf(game), truce: outcome === 'peace' });
  if (inLair && won) riskTrap(game, 'lock');
  if (inLair) noteGoalRoom(game);

  const stays = won || outcome === 'peace' || outcome === 'defeat' || (outcome === 'slipped-away' && !inLair);
  if (!stays) moveTo(game, refuge(expeditionIn(game.state)), true);
  return encounter.phase === 'meeting' ? 0 : game.rules.exploration.encounterTakes;
}

/** Guards matter only where there is somewhere to go beyond them. */
export function barsTheWay({ state }: View): boolean {
  if (!state.encounter?.inLair) return false;
  const { site, place } = expeditionIn(state);
  return roomAt(site, place)?.guards === true && knownExits(expeditionIn(state), place).length > 1;
}

/** The party runs back the way it came, or onward if it was on its way out. Under the sky it only circles round. */
function refuge(expedition: Expedition): PlaceId {
  const { place, cameFrom, aim } = expedition;
  const towards = aim === 'home' || aim === 'cache' ? spotHere(expedition).wayOut : cameFrom;
  const safe = place < 0 ? [] : knownExits(expedition, place).filter(({ to }) => isSafe(expedition, to));
  return (safe.find(({ to }) => to === towards) ?? safe[0])?.to ?? place;
}
