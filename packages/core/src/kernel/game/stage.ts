import { Seat, type Action, type ActionOf, type Refusal } from '@tallystone/events';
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
  /**
   * Those whose luck it ties together. An action that has this reads and changes each of its other targets alone, and
   * nothing that the party shares but the clock. Without it, exact odds take it to link everyone.
   */
  readonly links?: (action: A) => readonly Seat[];
}

/** The same rule, declared to link nobody. */
export function unlinked<A>(rule: ActionRule<A>): ActionRule<A> {
  return { ...rule, links: () => [] };
}

export type ActionRules<Types extends Action['type']> = {
  readonly [Type in Types]: ActionRule<ActionOf<Type>>;
};

/** The stage, passed over wherever `holds` does not. */
export function onlyIf(holds: (view: View) => boolean, { step, repeatsWhile }: Stage): Stage {
  return stage(
    (game) => (holds(game) ? step(game) : 0),
    repeatsWhile && ((view) => holds(view) && repeatsWhile(view)),
  );
}
