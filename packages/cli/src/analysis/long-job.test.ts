import { expect, test } from 'vitest';
import { longJobDetector } from './long-job.ts';

/** How many parts are done when more threads are asked for. The last of `paces` goes on to the end. */
function sharedAfter(parts, paces) {
  let clock = 0;
  const isLong = longJobDetector(() => clock);
  for (let done = 1; done < parts; done++) {
    clock += paces[done - 1] ?? paces.at(-1);
    if (isLong(done, parts - done)) return done;
  }
  return 'never';
}

const WARMING = [1200, 600, 400, 300, 200, 150];

test.each([
  ['is short', 10, [100], 'never'],
  ['seems long only while its code is cold', 10, WARMING, 'never'],
  ['is long even so', 100, WARMING, 1],
  ['keeps a slow pace', 10, [1000], 2],
  ['has a short first part', 100, [100, 120], 2],
])('a job that %s', (_, parts, paces, expected) => {
  expect(sharedAfter(parts, paces)).toBe(expected);
});
