import { expect, test } from 'vitest';
import { scenarioOf } from '../../testing/scenarios.ts';
import { profileOf } from './profile.ts';

async function profile(id) {
  const { rules } = scenarioOf({ party: ['Ada'] });
  return (await profileOf(rules.drugs.get(id), { rules: rules.document, seed: 'test', runs: 1000 })()).right;
}

test('each dose of barbarian’s blood addicts on a failed DC 13 save and then a failed DC 8', async () => {
  const { goldAWeek, rows } = await profile('barbarians-blood');
  const each = (12 / 20) * (7 / 20);
  expect(goldAWeek).toBe(14);
  expect(rows[0].addicted.slice(0, 3)).toEqual(
    [1, 2, 3].map((doses) => expect.closeTo(1 - (1 - each) ** doses, 12)),
  );
});

test('snakeweed kills nobody, and five saves at 16 in 20 take 6¼ days', async () => {
  const [{ dies, recovers, daysToRecover }] = (await profile('snakeweed')).rows;
  expect([dies.mean, recovers.mean]).toEqual([0, 1]);
  expect(Math.abs(daysToRecover.mean - 6.25)).toBeLessThan(0.15);
});
