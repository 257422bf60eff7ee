// The shape of most inventory actions: a check, and something that each who passes it does.
import type { Refusal, Seat, Who } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { instant, type ActionRule, type Stage } from '../../kernel/game/stage.ts';
import { forEach, refusalForAny, type Precondition } from '../../kernel/game/targets.ts';

export type Check<A> = (view: View, who: Seat, action: A) => Refusal | null;
export type Act<A> = (game: Game, who: Seat, action: A) => void;

/** Everyone who is named must be able to. `party` means those who can, and needs only one. */
export function whyNone<A extends { readonly who: Who }>(precondition: Precondition, check: Check<A>) {
  return (view: View, action: A): Refusal | null => {
    const { who } = action;
    let first = refusalForAny(view, who, precondition);
    if (first) return first;
    if (who !== 'party') {
      for (const seat of who) first ??= check(view, seat, action);
      return first;
    }
    for (const seat of view.state.characters.keys()) {
      if (precondition(view, seat)) continue;
      const found = check(view, seat, action);
      if (found === null) return null;
      first ??= found;
    }
    return first;
  };
}

/** Each is checked again when their turn comes. */
export function inTurn<A extends { readonly who: Who }>(
  precondition: Precondition,
  check: Check<A>,
  act: Act<A>,
  action: A,
): Stage {
  return instant((game) =>
    forEach(game, action.who, precondition, (_, who) => {
      if (!check(game, who, action)) act(game, who, action);
    }),
  );
}

export const onlyOne = (who: Who) => (who !== 'party' && who.length === 1 ? who[0] : undefined);

export function eachWhoCan<A extends { readonly who: Who }>(
  precondition: Precondition,
  check: Check<A>,
  act: Act<A>,
): ActionRule<A> {
  return {
    refusal: whyNone(precondition, check),
    stages(action) {
      // One who acts alone has only just been checked.
      const who = onlyOne(action.who);
      return [
        who === undefined
          ? inTurn(precondition, check, act, action)
          : instant((game) => act(game, who, action)),
      ];
    },
  };
}
