import type { RulesetDocument } from '@tallystone/events';
import { characterHouseFigures, characterNumbers } from '../characters/numbers.ts';
import { drugHouseFigures, drugNumbers, drugReadings } from '../drugs/numbers.ts';
import { encounterHouseFigures, encounterNumbers } from '../encounter/numbers.ts';
import { expeditionHouseFigures, expeditionNumbers } from '../expedition/numbers.ts';
import { inventoryHouseFigures, inventoryNumbers, inventoryReadings } from '../inventory/numbers.ts';
import { jetLagNumbers, jetLagReadings } from '../jet-lag/numbers.ts';
import { sleepHouseFigures, sleepNumbers, sleepReadings } from '../sleep/numbers.ts';
import { spellHouseFigures, spellNumbers } from '../spells/numbers.ts';

export const DEFAULT_RULESET: RulesetDocument = {
  rulings: { ...sleepReadings, ...jetLagReadings, ...drugReadings, ...inventoryReadings },
  ...characterNumbers,
  ...sleepNumbers,
  ...jetLagNumbers,
  ...spellNumbers,
  ...drugNumbers,
  ...inventoryNumbers,
  ...encounterNumbers,
  ...expeditionNumbers,
};

/** The paths of figures that the published rules lack and Tallystone supplies. A path covers all that is under it. */
export const HOUSE_FIGURES: readonly string[] = [
  ...characterHouseFigures,
  ...sleepHouseFigures,
  ...spellHouseFigures,
  ...drugHouseFigures,
  ...inventoryHouseFigures,
  ...encounterHouseFigures,
  ...expeditionHouseFigures,
];
