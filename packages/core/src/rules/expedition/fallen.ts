import type { PlaceId, Refusal, Seat } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { refusal, refusalFor } from '../../kernel/game/targets.ts';
import { isDown } from '../characters/health.ts';
import { requireAble } from '../characters/preconditions.ts';
import { dropEverything } from '../inventory/moving.ts';
import { expeditionIn } from './expedition.ts';

/** Where someone is: with the party or their bearer, or else where their body was left. */
export function whereabouts(view: View, who: Seat): PlaceId | undefined {
  const { place, ledger } = expeditionIn(view.state);
  const { presence, gear } = view.character(who);
  if (presence === 'present') return place;
  return gear.mount === null
    ? ledger.deaths.findLast((death) => death.who === who)?.lies
    : whereabouts(view, gear.mount);
}

function requireHere(view: View, who: Seat): Refusal | null {
  if (view.state.expedition === null) return null;
  return whereabouts(view, who) === expeditionIn(view.state).place ? null : refusal('not-here', who);
}

export function requireDeadHere(view: View, who: Seat): Refusal | null {
  return view.character(who).presence === 'dead' ? requireHere(view, who) : refusal('not-fallen', who);
}

export function requireBearable(view: View, bearer: Seat, who: Seat): Refusal | null {
  const fallen = view.character(who);
  if (fallen.presence !== 'dead' && !isDown(view, who)) return refusal('not-fallen', who);
  if (view.character(bearer).gear.mount !== null) return refusal('already-mounted', bearer);
  return refusalFor(view, bearer, requireAble) ?? requireHere(view, who);
}

export function salvage(game: Game, who: Seat): void {
  game.emit({ type: 'salvaged', who });
  dropEverything(game, who);
}

/** The fallen weigh on their bearer as a rider does on a mount: their body, and all that they have on. */
export function carry(game: Game, bearer: Seat, who: Seat): void {
  for (const seat of [who, ...game.character(who).gear.riders]) setDown(game, seat);
  game.emit({ type: 'shouldered', who, bearer });
}

export function setDown(game: Game, who: Seat): void {
  const { mount } = game.character(who).gear;
  if (mount !== null) game.emit({ type: 'set-down', who, bearer: mount });
}

/** Back in town, nobody needs carrying. */
export function setDownAll(game: Game): void {
  for (const who of game.state.characters.keys()) {
    const character = game.character(who);
    const fallen = character.presence === 'dead' || isDown(game, who);
    if (fallen && whereabouts(game, who) === expeditionIn(game.state).place) setDown(game, who);
  }
}
