import type { PlaceId } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { encounterIn, foesStanding } from '../encounter/encounter.ts';
import { moveTo } from './delving.ts';
import { expeditionIn, spotHere, type Expedition } from './expedition.ts';
import { isSafe, knownExits } from './map.ts';

/** What an encounter's outcome does to the lair and to where the party is. Returns the seconds that it all takes. */
export function afterEncounter(game: Game): number {
  if (game.state.expedition === null) return 0;
  const encounter = encounterIn(game.state);
  const { outcome, inLair, band, foes } = encounter;
  const won = outcome === 'slain' || outcome === 'routed';
  if (inLair && won) game.emit({ type: 'lair-cleared', hoard: spotHere(expeditionIn(game.state)).hoard });
  else if (inLair) {
    const survivors = foes.length === 0 ? band.count : foesStanding(encounter);
    game.emit({ type: 'lair-spared', survivors, truce: outcome === 'peace' });
  }

  const stays = won || outcome === 'peace' || outcome === 'defeat' || (outcome === 'slipped-away' && !inLair);
  if (!stays) moveTo(game, refuge(expeditionIn(game.state)), true);
  return encounter.phase === 'meeting' ? 0 : game.rules.exploration.encounterTakes;
}

/** The party runs back the way it came, or onward if it was on its way out. Under the sky it only circles round. */
function refuge(expedition: Expedition): PlaceId {
  const { place, cameFrom, aim } = expedition;
  const towards = aim === 'home' || aim === 'cache' ? spotHere(expedition).wayOut : cameFrom;
  const safe = place < 0 ? [] : knownExits(expedition, place).filter(({ to }) => isSafe(expedition, to));
  return (safe.find(({ to }) => to === towards) ?? safe[0])?.to ?? place;
}
