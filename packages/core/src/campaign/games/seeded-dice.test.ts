import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { BatchDice } from '../../kernel/dice/batch-dice.ts';
import { Streams } from '../../kernel/dice/streams.ts';
import { threefry } from '../../kernel/dice/threefry.ts';

const NAMES = ['Ada', 'Adb'];
const SAVE = { who: 0, rule: 'drugs.initial', about: 'shadebane', occasion: 1 };

function diceFor(seed, run = 1, names = NAMES) {
  const dice = new BatchDice(new Streams(String(seed), (who) => names[who]));
  dice.run = run;
  return dice;
}

const d20 = (dice, purpose = {}) => dice.sum({ ...SAVE, ...purpose }, 1, 20);
const tenFaces = (dice, purpose) => Array.from({ length: 10 }, () => d20(dice, purpose));

test.each([
  [[0, 0, 0, 0], 0x6b200159],
  [[0xffffffff, 0xffffffff, 0xffffffff, 0xffffffff], 0x1cb996fc],
  [[0x13198a2e, 0x03707344, 0x243f6a88, 0x85a308d3], 0xc4923a9c],
])('Threefry-2x32-20 of %j gives the known answer that its authors publish', (keyAndCounter, word) => {
  expect(threefry(...keyAndCounter)).toBe(word);
});

describe('a face', () => {
  test('comes from its address by the published steps, which old logs rely on', () => {
    const keys = seedrandom.alea('["42","Ada","drugs.initial","shadebane"]');
    const [key0, key1] = [keys.int32(), keys.int32()];
    const faces = Array.from(
      { length: 10 },
      (_, place) => 1 + Math.floor((threefry(key0, key1 + place, 7, 3) * 20) / 2 ** 32),
    );
    expect(tenFaces(diceFor(42, 7), { occasion: 3 })).toEqual(faces);
    expect(faces.join()).toMatchInlineSnapshot(`"10,7,14,3,17,9,13,8,19,16"`);
  });

  test('is not moved by any other roll, nor by the roller’s seat', () => {
    const busy = diceFor(1, 1, ['Bram', 'Ada']);
    for (const other of [
      {},
      { who: 1, rule: 'attack' },
      { who: 1, about: 'snakeweed' },
      { who: 1, occasion: 0 },
    ]) {
      d20(busy, other);
    }
    expect(tenFaces(busy, { who: 1 })).toEqual(tenFaces(diceFor(1)));
  });

  test('is the same when its run is played again', () => {
    const dice = diceFor(1, 5);
    const first = tenFaces(dice);
    dice.run = 5;
    expect(tenFaces(dice)).toEqual(first);
  });
});

describe('pairs of d20s are independent and even', () => {
  const PAIRS = 8000;
  const shared = diceFor('one');
  const inRun = (run) => Object.assign(shared, { run });

  test.each([
    ['seeds', (n) => [d20(diceFor(2 * n)), d20(diceFor(2 * n + 1))]],
    ['runs', (n) => [d20(inRun(2 * n)), d20(inRun(2 * n + 1))]],
    ['days', (n) => [d20(shared, { occasion: 2 * n }), d20(shared, { occasion: 2 * n + 1 })]],
    ['places', () => [d20(shared), d20(shared)]],
    ['names', (n) => [d20(inRun(n)), d20(shared, { who: 1 })]],
    ['rules', (n) => [d20(inRun(n)), d20(shared, { rule: 'drugs.secondary' })]],
  ])('over neighbouring %s', (_, pairAt) => {
    const cells = Array(400).fill(0);
    for (let n = 1; n <= PAIRS; n++) {
      const [a, b] = pairAt(n);
      cells[20 * (a - 1) + b - 1]++;
    }
    const expected = PAIRS / 400;
    const chiSquare = cells.reduce((sum, seen) => sum + (seen - expected) ** 2 / expected, 0);
    // On 399 degrees of freedom the mean is 399 and the deviation 28.2; this allows 3.5 deviations either way.
    expect(Math.abs(chiSquare - 399)).toBeLessThan(99);
  });
});
