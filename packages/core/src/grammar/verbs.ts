import type { Action } from '@tallystone/events';
import { characterVerbs } from '../characters/verbs.ts';
import { clockVerbs } from '../clock/verbs.ts';
import { drugVerbs } from '../drugs/verbs.ts';
import { encounterVerbs } from '../encounter/verbs.ts';
import { expeditionVerbs } from '../expedition/verbs.ts';
import { inventoryVerbs } from '../inventory/verbs.ts';
import { jetLagVerbs } from '../jet-lag/verbs.ts';
import { sleepVerbs } from '../sleep/verbs.ts';
import { spellVerbs } from '../spells/verbs.ts';
import { tableVerbs } from '../table/verbs.ts';
import type { Verb, Verbs } from './verb.ts';

export const VERBS: Verbs<Action['type']> = {
  ...clockVerbs,
  ...sleepVerbs,
  ...jetLagVerbs,
  ...spellVerbs,
  ...drugVerbs,
  ...inventoryVerbs,
  ...encounterVerbs,
  ...expeditionVerbs,
  ...characterVerbs,
  ...tableVerbs,
};

export function verbFor(type: Action['type']): Verb<Action> {
  return VERBS[type] as Verb<Action>;
}
