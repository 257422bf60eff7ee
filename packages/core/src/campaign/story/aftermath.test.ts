import { DAY } from '@tallystone/events';
import { expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';
import { storyOf } from './narrate.ts';

/** 45 lb is a light load at Strength 13, and a medium one at 11. */
const laden = () =>
  given({
    dice: 'seeded',
    rules: { load: { system: 'pounds' } },
    party: [{ name: 'Ada', abilities: { str: 13 }, gear: ['45 torches'] }],
  });
const paces = ({ campaign }, since) =>
  storyOf(campaign).flatMap(({ text, at }) => {
    const pace = /now carries .* pace (\d+)/u.exec(text)?.[1];
    return pace ? [[(at - since) / DAY, Number(pace)]] : [];
  });

test('a pace that is recovered during a long action is told when it is recovered', () => {
  const table = laden();
  const start = table.campaign.state.now;
  table.do('set Ada fatigue=fatigued', 'downtime 5d');
  expect(paces(table, start)).toEqual([
    [0, 80],
    [1, 120],
  ]);
});
