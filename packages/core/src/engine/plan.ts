import type { Action, Command, Refusal } from '@tallystone/events';
import { characterActionRules } from '../characters/actions.ts';
import { drugActionRules } from '../drugs/actions.ts';
import { encounterActionRules } from '../encounter/actions.ts';
import { expeditionActionRules } from '../expedition/actions.ts';
import { inventoryActionRules } from '../inventory/actions.ts';
import { jetLagActionRules } from '../jet-lag/actions.ts';
import { sleepActionRules } from '../sleep/actions.ts';
import { spellActionRules } from '../spells/actions.ts';
import { tableActionRules } from '../table/actions.ts';
import type { View } from './game.ts';
import { lasting, type ActionRule, type ActionRules, type Stage } from './stage.ts';

const ACTION_RULES: ActionRules<Action['type']> = {
  wait: { stages: ({ seconds }) => [lasting(seconds)] },
  ...characterActionRules,
  ...sleepActionRules,
  ...jetLagActionRules,
  ...spellActionRules,
  ...drugActionRules,
  ...inventoryActionRules,
  ...encounterActionRules,
  ...expeditionActionRules,
  ...tableActionRules,
};

/** A command made ready to be performed in any number of runs. */
export interface Plan {
  readonly command: Command;
  readonly rule: ActionRule<Action>;
  readonly stages: readonly Stage[];
}

export function planOf(command: Command): Plan {
  const rule = ACTION_RULES[command.action.type] as ActionRule<Action>;
  return { command, rule, stages: rule.stages(command.action) };
}

/** An action on the seed's dice, by the book. */
export function commandOf(action: Action): Command {
  return { action, faces: [], override: null, why: null };
}

export function refusalOf(view: View, { rule, command }: Plan): Refusal | null {
  return rule.refusal?.(view, command.action) ?? null;
}
