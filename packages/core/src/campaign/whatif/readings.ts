import * as E from 'fp-ts/lib/Either.js';
import { otherReadings, type Reading, type Ruling } from '../../kernel/ruleset/rulings.ts';
import type { Campaign } from '../games/campaign.ts';
import { compare, type Comparison } from './compare.ts';
import { vary, type Variation } from './vary.ts';

/** A reading that is not in force, and what it would have made of a campaign. */
export interface TriedReading extends Pick<Comparison, 'outcomes'> {
  readonly ruling: Ruling;
  readonly reading: Reading;
  /** The first entry whose story goes differently, if any. */
  readonly from: number | null;
}

/** Tries every other reading of every ruling, one at a time, from the campaign's start. */
export function tryReadings(campaign: Campaign): TriedReading[] {
  return otherReadings(campaign.firstRules).flatMap(({ ruling, reading }) => {
    const rules = campaign.firstRules.amendedBy([{ path: ruling.path, value: reading }]);
    const variation: Variation = { start: { setup: { ...campaign.setup, rules: rules.document }, rules } };
    const varied = vary(campaign, variation);
    if (E.isLeft(varied)) return [];
    const { differences, outcomes } = compare(varied.right, 1);
    return [{ ruling, reading, from: differences[0]?.entry ?? null, outcomes }];
  });
}

export function changesAnything({ from, outcomes }: TriedReading): boolean {
  return from !== null || outcomes.length > 0;
}
