import { NPC_CLASSES } from '../../rules/characters/numbers.ts';
import { coins } from '../../rules/gear/goods.ts';
import type { RulesetDocument } from '@tallystone/events';
import { overlay } from '../../kernel/ruleset/document.ts';
import { SRD_CONDITIONS } from '../../rules/conditions/rule-sets.ts';
import { loadAsData } from './load-as-data.ts';
import type { Release } from './release.ts';
import { withSteps } from './steps.ts';

/** The oldest first. The last has BEHAVIOUR_VERSION. */
export const RELEASES: readonly Release[] = [
  { name: '0.1.0', behaviour: 1 },
  {
    name: '0.2.0',
    behaviour: 2,
    addedRules: overlay(SRD_CONDITIONS, {
      trade: { gearSellsAt: 50 },
      classes: NPC_CLASSES,
      items: { ep: coins.ep },
      rulings: { temptedInDowntime: false, chaseLuck: 'none', withdrawalLoss: 'damage' },
      characters: { disabledPace: 1, nonlethalHealsPerLevel: 1 },
      combat: {
        engagedWithin: 10_000,
        backRankHitDie: 0,
        furtherAttackEvery: 5,
        mostAttacks: 1,
        twoHands: 1,
        sizeBonus: 0,
        perRangeIncrement: -2,
        intoMelee: -4,
        usualRange: 30,
        firstAidDc: 15,
      },
      chase: { luck: '1d20', shortFor: 5 },
      conduct: { tendsAt: -10, castsBelowOdds: 0, oddsBy: 'own-figures' },
    }) as RulesetDocument,
    rulesAddedTo: loadAsData,
    upgradeEntry: withSteps,
  },
];

/** "release 0.1.0". */
export function releaseName(behaviour: number): string {
  const release = RELEASES.find((other) => other.behaviour === behaviour);
  return release ? `release ${release.name}` : `another release (rules version ${behaviour})`;
}
