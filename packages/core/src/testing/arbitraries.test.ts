import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { vocabularyOf } from '../kernel/grammar/vocabulary.ts';
import { anyCommand, anyDrug, anyParty, anyRulings, anyScript, linesByVerb } from './arbitraries.ts';
import { given } from './test-table.ts';

const vocabulary = vocabularyOf(given({ party: [{ name: 'Ada' }, { name: 'Old Tom' }] }).campaign);

describe('random input', () => {
  test('every drug, party and set of rulings is one that a scenario accepts', () => {
    fc.assert(
      fc.property(anyDrug(), anyParty(['zest']), anyRulings(), (zest, party, rulings) => {
        const { campaign } = given({ party, rules: { rulings, drugs: { zest } } });
        expect(campaign.rules.rulings).toMatchObject(rulings);
        expect(vocabularyOf(campaign).names).toEqual(party.map(({ name }) => name));
      }),
    );
  });

  test('commands cover every verb, and have faces and overrides only when asked', () => {
    const plain = fc.sample(anyCommand(vocabulary), 1000);
    const withDice = fc.sample(anyCommand(vocabulary, { dice: true }), 100);
    expect(new Set(plain.map(({ action }) => action.type))).toEqual(
      new Set(Object.keys(linesByVerb(vocabulary))),
    );
    expect(plain.filter(({ faces, override }) => faces.length > 0 || override)).toEqual([]);
    expect(withDice.some(({ faces }) => faces.length > 0)).toBe(true);
    expect(withDice.some(({ override }) => override)).toBe(true);
  });

  test('a script shrinks to the shortest and plainest that shows the fault', () => {
    const neverSleeps = fc.property(anyScript(vocabulary, { dice: true }), (lines) =>
      lines.every((line) => !line.startsWith('sleep')),
    );
    expect(fc.check(neverSleeps).counterexample).toEqual([['sleep Ada 8h']]);
  });
});
