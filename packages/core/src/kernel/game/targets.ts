import { GM, type Refusal, type RefusalReason, type Seat, type Who } from '@tallystone/events';
import type { Game, View } from './game.ts';
import { instant, type ActionRule } from './stage.ts';

/** Why a character cannot be the subject of an action, or null if they can. */
export type Precondition = (view: View, who: Seat) => RefusalReason | null;

export function refusal(reason: RefusalReason, who: Seat = GM, about = ''): Refusal {
  return { reason, who, about };
}

export function refusalFor(view: View, who: Seat, precondition: Precondition): Refusal | null {
  const reason = precondition(view, who);
  return reason && refusal(reason, who);
}

/** Everyone who is named must be able to. `party` means those who are able, and needs only one. */
export function refusalForAny(view: View, who: Who, precondition: Precondition): Refusal | null {
  if (who === 'party') {
    return view.state.characters.some((_, seat) => !precondition(view, seat)) ? null : refusal('nobody');
  }
  for (const seat of who) {
    const found = refusalFor(view, seat, precondition);
    if (found) return found;
  }
  return null;
}

/** Does something to each of `who` in turn, passing over those who are unable by then. */
export function forEach(
  game: Game,
  who: Who,
  precondition: Precondition,
  act: (game: Game, who: Seat) => void,
): void {
  const count = who === 'party' ? game.state.characters.length : who.length;
  for (let index = 0; index < count; index++) {
    const seat = who === 'party' ? index : (who[index] ?? GM);
    if (!precondition(game, seat)) act(game, seat);
  }
}

/** The rule of an action that takes no time and does one thing to each of its targets. */
export function toEach<A extends { readonly who: Who }>(
  precondition: Precondition,
  act: (game: Game, who: Seat, action: A) => void,
): ActionRule<A> {
  return {
    refusal: (view, { who }) => refusalForAny(view, who, precondition),
    stages(action) {
      const actOn = (game: Game, who: Seat) => act(game, who, action);
      return [instant((game) => forEach(game, action.who, precondition, actOn))];
    },
  };
}
