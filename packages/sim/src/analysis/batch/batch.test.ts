import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TablePlayer } from '../../play/table-player.ts';
import { scenarioOf } from '../../testing/scenarios.ts';
import { measured } from '../study.ts';
import { sampledResults } from '../sweep/results.ts';
import { sample, solve } from './driver.ts';
import { taskRunner } from './job.ts';

const withdrawal = (seed = 'test') =>
  scenarioOf({
    seed,
    party: [{ name: 'Ada', addictedTo: ['shadebane'] }],
    script: ['downtime 5d', 'damage Ada 1'],
    measure: ['Ada.alive', 'Ada.abilities.wis', 'Ada.abilities.con given Ada.alive'],
  });

const variants = (seed) =>
  [10, 14].map((dc) =>
    scenarioOf({ ...withdrawal(seed).document, rules: { drugs: { shadebane: { withdrawalDc: dc } } } }),
  );
const nights = (...dcs) =>
  dcs.map((dc) =>
    scenarioOf({
      seed: 'test',
      rules: { sleep: { dc } },
      party: ['Ada'],
      script: ['sleep Ada 6h'],
      measure: ['Ada.fatigue == fatigued'],
    }),
  );

/** Each worker knows the job only as plain data, and answers after its own number of turns. */
const hostOf = (delays) => ({
  openPool(job) {
    const workers = delays.map((delay) => {
      const run = taskRunner(structuredClone(job));
      return async (task) => {
        for (let turn = 0; turn < delay; turn++) await Promise.resolve();
        return run(task);
      };
    });
    return { workers: () => workers };
  },
});

test('the result is the same to the last digit, whatever the workers, their pace and the length of a chunk', async () => {
  const outcomeOf = ({ right }) => [
    right.runs,
    right.notable,
    sampledResults([], right),
    right.cells.map(({ columns }) => columns.map(({ tally }) => tally.histogram.bins())),
  ];
  const property = fc.asyncProperty(
    fc.nat(),
    fc.constantFrom({ runs: 1 }, { runs: 250 }, { runs: 601 }, { precision: 1, runs: 2000 }),
    fc.array(fc.nat(200), { minLength: 1, maxLength: 4 }),
    fc.constantFrom(7, 120, 1000),
    async (seed, target, delays, runsInChunk) => {
      const [cells, sampling] = [variants(String(seed)), { ...target, withDistributions: true }];
      const shared = await sample(cells, { ...sampling, runsInChunk }, hostOf(delays));
      expect(outcomeOf(shared)).toEqual(outcomeOf(await sample(cells, sampling)));
    },
  );
  await fc.assert(property, { numRuns: 15 });
});

test('a precision holds for every cell, and for its difference from the first', async () => {
  // The cells fail 25% and 75% of saves, and differ in half the runs: 0.25 × (2 × 1.96 / 0.05)² is about 1,540.
  const { right } = await sample(nights(12, 22), { precision: 0.05 });
  const [first, second] = sampledResults([], right).map(({ figures }) => figures[0]);
  expect([right.runs, right.precision.reached]).toEqual([1600, true]);
  for (const { low, high } of [first, second, second.difference])
    expect(high - low).toBeLessThanOrEqual(0.05);
});

test('a cancelled batch gives the runs that every cell has finished, and closes its pool', async () => {
  const [cells, cancel] = [nights(12, 22), new AbortController()];
  let closed = 0;
  const host = {
    openPool: (job) => ({ ...hostOf([0, 30]).openPool(job), close: async () => closed++ }),
    onProgress: (done) => done >= 500 && cancel.abort(),
    signal: cancel.signal,
  };
  const { right } = await sample(cells, { runs: 100_000, runsInChunk: 100 }, host);
  expect([right.runs, right.asked, closed]).toEqual([200, 100_000, 1]);
  expect(sampledResults([], right)).toEqual(sampledResults([], (await sample(cells, { runs: 200 })).right));
});

test('a worker that fails, fails the batch', async () => {
  const workers = [() => Promise.reject(new Error('out of memory'))];
  await expect(sample(nights(12), {}, { openPool: () => ({ workers: () => workers }) })).rejects.toThrow(
    'out of memory',
  );
});

test('a fault names its cell', async () => {
  const [night] = nights(12);
  const [byHand, failing] = [{ dice: 'table' }, { script: ['expect not Ada.alive'] }].map((change) =>
    scenarioOf({ ...night.document, ...change }),
  );
  expect((await sample([night, byHand], {})).left).toMatchObject({ cell: 1, path: ['dice'] });
  expect((await sample([night, failing], {})).left).toMatchObject({ cell: 1, run: 1, kind: 'expectation' });
  expect((await solve([night, failing])).left).toMatchObject({ cell: 1, kind: 'expectation' });
});

test('skips are counted, and `given` leaves runs out', async () => {
  const [{ columns, skips }] = (await sample([withdrawal()], { runs: 500 })).right.cells;
  const living = columns[0].tally.moments.sum;
  expect(living).toBeLessThan(500);
  expect(skips).toMatchObject({ actions: 500 - living, runs: 500 - living });
  expect(columns[2].tally.moments.count).toBe(living);
});

test('each notable run shows, at the table, what it was named for', async () => {
  const scenario = withdrawal();
  const { notable } = (await sample([scenario], { runs: 300, withDistributions: true })).right;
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
