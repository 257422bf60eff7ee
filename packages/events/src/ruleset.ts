import type * as t from 'io-ts';
import { characterRules } from './characters.ts';
import { closed } from './codec/closed.ts';
import { decodedOnce } from './codec/decoded-once.ts';
import { drugRules, drugRulings } from './drugs.ts';
import { encounterRules } from './encounter.ts';
import { expeditionRules } from './expedition.ts';
import { catalogueOf, inventoryRules, inventoryRulings } from './inventory.ts';
import { jetLagRules, jetLagRulings } from './jet-lag.ts';
import { sleepRules, sleepRulings } from './sleep.ts';
import { spellRules } from './spells.ts';

/** A ruleset as it is written and stored: `buzz: 3d4 hours`. */
export type RulesetDocument = Readonly<Record<string, unknown>>;

type Sections<P extends t.Props> = { [Key in keyof P]: t.Type<t.TypeOf<P[Key]>, unknown> };

function eachDecodedOnce<P extends t.Props>(
  sections: P,
  grounds?: (context: t.Context) => unknown,
): Sections<P> {
  return Object.fromEntries(
    Object.entries(sections).map(([key, codec]) => [key, decodedOnce(codec, grounds)]),
  ) as Sections<P>;
}

/** A ruleset as rule code reads it, with dice, durations and prices parsed. */
export const Ruleset = closed({
  rulings: closed({ ...sleepRulings, ...jetLagRulings, ...drugRulings, ...inventoryRulings }),
  ...eachDecodedOnce({ ...characterRules, ...sleepRules, ...jetLagRules, ...spellRules, ...drugRules }),
  ...eachDecodedOnce(inventoryRules, catalogueOf),
  ...eachDecodedOnce({ ...encounterRules, ...expeditionRules }),
});
export type Ruleset = t.TypeOf<typeof Ruleset>;
