import type * as t from 'io-ts';
import { characterRules } from './characters.ts';
import { closed } from './codec/closed.ts';
import { drugRules, drugRulings } from './drugs.ts';
import { encounterRules } from './encounter.ts';
import { expeditionRules } from './expedition.ts';
import { inventoryRules, inventoryRulings } from './inventory.ts';
import { jetLagRules, jetLagRulings } from './jet-lag.ts';
import { sleepRules, sleepRulings } from './sleep.ts';
import { spellRules } from './spells.ts';

/** A ruleset as it is written and stored: `buzz: 3d4 hours`. */
export type RulesetDocument = Readonly<Record<string, unknown>>;

/** A ruleset as rule code reads it, with dice, durations and prices parsed. */
export const Ruleset = closed({
  rulings: closed({ ...sleepRulings, ...jetLagRulings, ...drugRulings, ...inventoryRulings }),
  ...characterRules,
  ...sleepRules,
  ...jetLagRules,
  ...spellRules,
  ...drugRules,
  ...inventoryRules,
  ...encounterRules,
  ...expeditionRules,
});
export type Ruleset = t.TypeOf<typeof Ruleset>;
