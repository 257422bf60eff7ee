import { expect, test } from 'vitest';
import { PATHFINDER_DRUG } from '../../testing/foreign-files.ts';
import { imported } from '../../testing/imports.ts';
import { scenarioOf } from '../../testing/scenarios.ts';

test.each([
  ['as printed', PATHFINDER_DRUG],
  [
    'with colons, in Markdown',
    PATHFINDER_DRUG.replaceAll(/(Type|Addiction|Price|Effects?|Damage) /gu, '**$1:** '),
  ],
  ['on one line', PATHFINDER_DRUG.replaceAll('\n', ' ')],
  [
    'under its source and description',
    PATHFINDER_DRUG.replace('\nType', '\nSource Fen Lore pg. 3\nA green smoke.\n\nType'),
  ],
])('a Pathfinder drug %s has its figures', (_, text) => {
  const { document, said } = imported(text);
  expect(document.drugs).toEqual({
    'fen-glow': {
      price: '9 gp',
      taken: 'inhaled',
      dc: 'none',
      buzz: '2 hours',
      initial: [
        '+1d2 alchemical bonus to strength',
        '+1d2 alchemical bonus to dexterity',
        '-2 penalty on saves against illusions or fear effects',
        'fatigued',
        '1d2 con damage',
        '1 wis damage',
      ],
      crash: ['exhausted for 1d2 hours'],
      addiction: 'fen-glow-addiction',
    },
  });
  expect(document.conditions).toEqual({
    'fen-glow-addiction': { like: 'moderate-addiction', drug: 'fen-glow', dc: 15, harms: 'con or wis' },
  });
  expect(said).toEqual([expect.stringMatching(/^unused .*stealth/u)]);
});

test('an effect can be a paragraph, and only for addicts', () => {
  const { document, said } = imported(`Clerk’s Friend

Price 4 gp; Weight —

Copyists take it before a long night.

Type ingested; Addiction major, Fortitude DC 13

For the next 1d3 hours the user gains a +2 alchemical bonus on Will saves. If addicted, he also gains a +1 bonus
to initiative. After 5 hours the user is sickened and takes 1d4 Dex damage.

Dull Root
Type injury; Addiction severe, Fortitude DC 11
Price 1 gp
Effects 1 hour; 1d6 temporary hit points. If he fails a DC 12 Will save, he takes a -4 penalty to AC.`);
  expect(document.drugs).toMatchObject({
    'clerks-friend': {
      price: '4 gp',
      buzz: '1d3 hours',
      initial: [
        '+2 alchemical bonus on will saves',
        '+1 bonus to initiative if self.drugs.clerks-friend.addicted',
      ],
      crash: ['sickened', '1d4 dex damage'],
    },
    'dull-root': { initial: ['1d6 temporary hit points'] },
  });
  expect(document.conditions['clerks-friend-addiction']).toMatchObject({
    like: 'severe-addiction',
    harms: 'dex',
  });
  expect(said).toEqual([
    expect.stringMatching(/^assumed .*after 5 hours/u),
    expect.stringMatching(/^left-out .*has a condition/u),
  ]);
});

test('an immunity to something that the rules do not have is left out, and the rest is kept', () => {
  const { document, said } = imported(PATHFINDER_DRUG.replace('fatigue', 'immunity to hiccups'));
  expect(document.drugs['fen-glow'].initial).toHaveLength(5);
  expect(said).toContainEqual(expect.stringMatching(/^left-out .*hiccups/u));
});

test('it keeps the rule sets of the rules that it builds on', () => {
  const { rules } = scenarioOf({ party: ['Ada'], rules: { use: ['drink'] } });
  expect(imported(PATHFINDER_DRUG, { base: { rules, path: 'base.yaml' } }).document.use).toEqual([
    'drink',
    'pathfinder-drugs',
  ]);
});
