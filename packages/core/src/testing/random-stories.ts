import fc from 'fast-check';
import { vocabularyOf } from '../kernel/grammar/vocabulary.ts';
import { anyScript, type CommandChoices } from './random-commands.ts';
import { anyDrug, anyParty, anyRulings } from './random-setups.ts';
import { given, type Given } from './test-table.ts';

/** The id of the random drug in every story. */
export const NEW_DRUG = 'zest';

export interface Story extends Given {
  readonly lines: readonly string[];
}

/** A party, rulings, a new drug and a seed, with a script for them. */
export function anyStory(choices: CommandChoices = {}, mostLines = 30): fc.Arbitrary<Story> {
  const rules = fc.record({ rulings: anyRulings(), drugs: fc.record({ [NEW_DRUG]: anyDrug() }) });
  const seed = fc.nat().map(String);
  return fc.record({ party: anyParty([NEW_DRUG]), rules, seed }).chain((setup) => {
    const vocabulary = vocabularyOf(given(setup).campaign);
    return anyScript(vocabulary, choices, mostLines).map((lines) => ({ ...setup, dice: 'seeded', lines }));
  });
}
