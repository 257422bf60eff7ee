import type { Action, Command, Refusal } from '@tallystone/events';
import type { Tables } from '../ruleset/rulebook.ts';
import type { View } from './game.ts';
import type { ActionRule, ActionRules, Stage } from './stage.ts';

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
  const rule = actions[command.action.type] as ActionRule<Action>;
  return { command, rule, stages: rule.stages(command.action) };
}

/** An action on the seed's dice, by the book. */
export function commandOf(action: Action): Command {
  return { action, faces: [], override: null, why: null };
}

export function refusalOf(view: View, { rule, command }: Plan): Refusal | null {
  return rule.refusal?.(view, command.action) ?? null;
}
