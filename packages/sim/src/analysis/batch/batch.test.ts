import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TablePlayer } from '../../play/table-player.ts';
import { scenarioOf } from '../../testing/scenarios.ts';
import { measured, piecesOf } from '../study.ts';
import { Batch } from './batch.ts';
import { notableRuns } from './notable-runs.ts';
import { playBatch } from './play-batch.ts';

const withdrawal = (seed = 'test') =>
  scenarioOf({
    seed,
    party: [{ name: 'Ada', addictedTo: ['shadebane'] }],
    script: ['downtime 5d', 'damage Ada 1'],
    measure: ['Ada.alive', 'Ada.abilities.wis', 'Ada.abilities.con given Ada.alive'],
  });

test('the result is the same to the last digit, whichever worker plays each chunk, and in whatever order', () => {
  const shares = fc.array(fc.nat(3), { minLength: 6, maxLength: 6 });
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 600 }), shares, (seed, runs, workerOf) => {
    const scenario = withdrawal(String(seed));
    const workers = [0, 1, 2, 3].map(() =>
      piecesOf(structuredClone({ documents: [scenario.document], runs })),
    );
    const backwards = Array.from({ length: workers[0].count }, (_, index) => index).toReversed();
    const batch = new Batch(scenario.measures);
    for (const chunk of backwards.map((index) => workers[workerOf[index]].make(index)).toReversed())
      batch.add(chunk);
    const outcome = ({ first }) => [
      first.skips,
      first.columns.map(({ tally }) => [tally.estimate(), tally.histogram.bins()]),
    ];
    expect(outcome(batch)).toEqual(outcome(playBatch([scenario], runs)));
  });
  fc.assert(property, { numRuns: 15 });
});

test('a sweep comes out the same, however long its chunks are', () => {
  const documents = [10, 14].map((dc) => ({
    ...withdrawal().document,
    rules: { drugs: { shadebane: { addictionDc: dc } } },
  }));
  const outcomeIn = (runsInChunk) => {
    const { count, make } = piecesOf({ documents, runs: 250, runsInChunk });
    const batch = new Batch(withdrawal().measures, 2);
    for (let index = 0; index < count; index++) batch.add(make(index));
    const [first, second] = batch.cells.map(({ columns }) => columns[1]);
    return [batch.runs, second.tally.estimate(), second.pairing.estimate(first.tally, second.tally)];
  };
  expect(outcomeIn(100)[0]).toBe(250);
  for (const length of [7, 120, 250, 1000]) expect(outcomeIn(length)).toEqual(outcomeIn(100));
});

test('skips are counted, and `given` leaves runs out', () => {
  const { columns, skips } = playBatch([withdrawal()], 500).first;
  const living = columns[0].tally.moments.sum;
  expect(living).toBeLessThan(500);
  expect(skips).toMatchObject({ actions: 500 - living, runs: 500 - living });
  expect(columns[2].tally.moments.count).toBe(living);
});

test('each notable run shows, at the table, what it was named for', () => {
  const scenario = withdrawal();
  const notable = notableRuns(playBatch([scenario], 300).first, false);
  expect(notable.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['median', 'lowest', 'highest']));
  for (const { run, label, value } of notable) {
    const player = new TablePlayer(scenario, run);
    player.play();
    expect(player.read(scenario.measures.find((measure) => measure.label === label))).toBe(value);
  }
});

test('a scenario with no measures gets those that its script can change', () => {
  const { measures } = measured(
    scenarioOf({ party: ['Dr. Who (retired)'], script: ['dose party snakeweed'] }),
  );
  const keys = ['alive', 'hp', 'fatigue != none', 'drugs.snakeweed.addicted'];
  expect(measures.map(({ text }) => text)).toEqual(keys.map((key) => `"Dr. Who (retired)".${key}`));
});
