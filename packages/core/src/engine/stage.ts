import type { Action, ActionOf, Refusal } from '@tallystone/events';
import type { Game, View } from './game.ts';

/**
 * A part of an action: something happens at an instant, and then time passes. Stages keep nothing but what is
 * in the state, so the place in an action is a number, and equal states can merge between stages.
 */
export interface Stage {
  /** If given, the stage is taken again and again, for as long as this holds beforehand. */
  readonly repeatsWhile: ((view: View) => boolean) | null;
  /** Returns the seconds that then pass. */
  readonly step: (game: Game) => number;
}

export function stage(step: (game: Game) => number, repeatsWhile: Stage['repeatsWhile'] = null): Stage {
  return { repeatsWhile, step };
}

export function lasting(seconds: number, start?: (game: Game) => void): Stage {
  return stage((game) => {
    start?.(game);
    return seconds;
  });
}

export function instant(happen: (game: Game) => void): Stage {
  return lasting(0, happen);
}

export interface ActionRule<A> {
  /** Looks at all the targets, without dice, so that an action cannot fail halfway. */
  readonly refusal?: (view: View, action: A) => Refusal | null;
  /** Called once for each line of a script, however many runs there are. */
  readonly stages: (action: A) => readonly Stage[];
}

export type ActionRules<Types extends Action['type']> = {
  readonly [Type in Types]: ActionRule<ActionOf<Type>>;
};
