import type { Action, Command, Refusal } from '@tallystone/events';
import type { Tables } from '../ruleset/rulebook.ts';
import type { Game, View } from './game.ts';
import { instant, type ActionRule, type ActionRules, type Stage } from './stage.ts';
import { passTime } from './timers.ts';

declare module '../ruleset/rulebook.ts' {
  interface Tables {
    readonly actions: ActionRules<Action['type']>;
  }
}

/** A command made ready to be performed in any number of runs. */
export interface Plan {
  readonly command: Command;
  readonly rule: ActionRule<Action>;
  readonly stages: readonly Stage[];
}

export function planWith({ actions }: Tables, command: Command): Plan {
  const ruleOf = ({ type }: Action) => actions[type] as ActionRule<Action>;
  const { action, further } = command;
  const rule = ruleOf(action);
  if (!further) return { command, rule, stages: rule.stages(action) };
  const { links: _ofTheFirstAlone, ...linkingAll } = rule;
  const later = further.map((next) => inOneStage(ruleOf(next), next));
  return { command, rule: linkingAll, stages: [...rule.stages(action), ...later] };
}

/** A further action is checked when its turn comes, and skipped alone if it is ruled out. */
function inOneStage(rule: ActionRule<Action>, action: Action): Stage {
  return instant((game) => {
    const refusal = rule.refusal?.(game, action);
    if (refusal) return game.emit({ type: 'skipped', refusal });
    takeWithin(game, rule.stages(action));
  });
}

/** Takes another action's stages inside the step of the one under way. */
export function takeWithin(game: Game, stages: readonly Stage[]): void {
  for (const { step, repeatsWhile } of stages) {
    if (repeatsWhile === null) passTime(game, step(game));
    else while (repeatsWhile(game)) passTime(game, step(game));
  }
}

/** An action on the seed's dice, by the book. */
export function commandOf(action: Action): Command {
  return { action, further: null, faces: [], override: null, why: null };
}

export function refusalOf(view: View, { rule, command }: Plan): Refusal | null {
  return rule.refusal?.(view, command.action) ?? null;
}
