import { expect, test } from 'vitest';
import { scenarioOf } from '../../testing/scenarios.ts';
import { profileOf } from './profile.ts';
import { subjectsNamed } from './subjects.ts';

async function profile(names, written = {}, runs = 300) {
  const { rules } = scenarioOf({ party: ['Ada'], rules: written });
  return (await profileOf(subjectsNamed(names, rules).right, { rules: rules.document, runs })).right;
}

const atSaveZero = ({ stories }, story) => stories.find(({ key }) => key === story).rows[0];

test('a dose of barbarian’s blood addicts the willing on a failed DC 8 save, and others after a failed DC 13 too', async () => {
  const [card] = (await profile('barbarian’s blood', {}, 30)).cards;
  const firstThree = (story) =>
    atSaveZero(card, story)
      .byDose.slice(0, 3)
      .map(({ mean }) => mean);
  const byDose = (each) => [1, 2, 3].map((doses) => expect.closeTo(1 - (1 - each) ** doses, 12));
  expect(card.stories[0].key).toBe('willing');
  expect(firstThree('willing')).toEqual(byDose(7 / 20));
  expect(firstThree('resisting')).toEqual(byDose((12 / 20) * (7 / 20)));
});

test('snakeweed kills nobody, and five saves at 16 in 20 take 6¼ days', async () => {
  const { dies, recovers, daysToRecover } = atSaveZero(
    (await profile('snakeweed')).cards[0],
    'stopping',
  ).outcomes;
  expect([dies.mean, recovers.mean]).toEqual([0, 1]);
  expect(Math.abs(daysToRecover.mean - 6.25)).toBeLessThan(0.25);
});

test('harm from use shows, and so does worth in a fight', async () => {
  const drugs = {
    snakeweed: { secondary: ['5 con damage'] },
    'abyss-dust': { initial: ['+10 attack', '+10 damage'] },
    shadebane: { initial: [], secondary: [] },
  };
  const {
    cards: [deadly, potent, idle],
  } = await profile('snakeweed abyss-dust shadebane', { drugs });
  // A night gives back 1 point of the 5, so the third dose takes the last of 10.
  expect(atSaveZero(deadly, 'willing').outcomes.dies.mean).toBe(1);
  expect(potent.fights[0].wins.difference).toMatchObject({
    real: true,
    low: expect.toSatisfy((low) => low > 0),
  });
  expect(idle.fights[0].wins.difference).toMatchObject({ mean: 0, real: false });
});

test('names are parted by spaces or commas', () => {
  const { rules } = scenarioOf({ party: ['Ada'] });
  const ids = (text) => subjectsNamed(text, rules).right.map(({ id }) => id);
  expect(ids('abyss dust snakeweed, shadebane')).toEqual(['abyss-dust', 'snakeweed', 'shadebane']);
  expect(ids('drugs')).toEqual(rules.drugs.ids);
});

test('a condition has a card, and a drug that cannot addict has no withdrawal', async () => {
  const conditions = { rot: { resist: 'fort dc 11', effects: ['10 con damage'] } };
  const drugs = { tea: { dc: 10, buzz: '1 hour', initial: ['+1 will'] } };
  const [rot, tea] = (await profile('rot tea', { conditions, drugs })).cards;
  // Ten faces of twenty fail the save, and each failure takes all ten points.
  const { dies } = atSaveZero(rot, 'exposed').outcomes;
  expect([dies.low < 0.5, dies.high > 0.5]).toEqual([true, true]);
  expect(tea.stories.map(({ key }) => key)).toEqual(['willing', 'lapsing', 'resisting']);
});

test('a poison harms unless both saves are passed, and is not said to take hold or to be recovered from', async () => {
  const conditions = {
    nip: { like: 'poison', dc: 11, first: '1 str damage', second: 'unconscious for 1 hour' },
  };
  const { outcomes } = atSaveZero((await profile('nip', { conditions }, 100)).cards[0], 'exposed');
  expect(Object.keys(outcomes)).toEqual(['harmed', 'dies', 'helpless', 'mostPointsLost']);
  // Each save fails on ten faces of twenty, and the second alone knocks out.
  expect(Math.abs(outcomes.harmed.mean - 3 / 4)).toBeLessThan(0.12);
  expect(Math.abs(outcomes.helpless.mean - 1 / 2)).toBeLessThan(0.15);
});

test('an hourly condition with no end is followed for three days', async () => {
  const killing = (hours) => ({ every: '1 hour', each: [`dies if saves >= ${hours}`] });
  const conditions = { quick: killing(70), slow: killing(75) };
  const { cards } = await profile('quick slow', { conditions }, 2);
  expect(cards.map((card) => atSaveZero(card, 'exposed').outcomes.dies.mean)).toEqual([1, 0]);
  expect(cards[0].stories.map(({ key }) => key)).toEqual(['exposed']);
});

test('addiction that is a condition is sampled dose by dose', async () => {
  const [card] = (await profile('pesh', { use: ['pathfinder-drugs'] }, 10)).cards;
  // Only a natural 20 passes the first save.
  expect(atSaveZero(card, 'willing').byDose[0]).toMatchObject({
    runs: 10,
    high: expect.toSatisfy((high) => high > 19 / 20),
  });
});
