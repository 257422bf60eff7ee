import { availableParallelism } from 'node:os';
import { timeProgram } from '../program.ts';
import { figure, printTable } from '../report.ts';

interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

interface Printed {
  readonly states: number;
  readonly measures: readonly Estimate[];
  readonly cells: readonly { readonly measures: readonly (Estimate & { readonly difference: Estimate })[] }[];
}

const RUNS = 40_000;
const scenario = (name: string) => `packages/bench/scenarios/${name}.yaml`;

function timed(...args: readonly string[]) {
  const { seconds, text } = timeProgram([...args, '--seed', 'bench', '--json']);
  return { seconds, text, printed: JSON.parse(text) as Printed };
}

function timeOdds(): void {
  const cases = [
    { name: 'jet lag', args: [scenario('jet-lag')] },
    { name: 'withdrawal', args: [scenario('withdrawal')] },
    { name: 'dust', args: [scenario('dust')] },
    { name: 'a month of doses: ever addicted', args: [scenario('month')] },
    {
      name: 'a month of doses: addicted at the end',
      args: [scenario('month'), '--measure', 'Ada.drugs.abyss-dust.addicted'],
    },
  ];
  const rows = cases.map(({ name, args }) => {
    const { seconds, printed } = timed('odds', ...args);
    return [
      name,
      figure(seconds),
      printed.states.toLocaleString('en-US'),
      printed.measures[0]?.mean.toFixed(6) ?? '',
    ];
  });
  printTable([['odds', 'seconds', 'most states', 'first measure'], ...rows]);
}

function timeSweep(): void {
  const { seconds, printed } = timed(
    'sweep',
    scenario('dust'),
    '--vary',
    'drugs.abyss-dust.addictionDc=13..21',
  );
  const [first, second] = printed.cells.map(({ measures }) => measures[0]);
  if (!first || !second) throw new Error('the sweep printed no cells');
  const squared = ({ low, high }: Estimate) => (high - low) ** 2;
  const saving = (squared(first) + squared(second)) / squared(second.difference);
  console.log(`\nA sweep of ${printed.cells.length} DCs takes ${figure(seconds)} s.`);
  console.log(`For DC 13 against 14, independent batches would need ${figure(saving)} times the runs.\n`);
}

function timeLargeSweep(): void {
  const cases = [
    { name: 'the yardstick', path: scenario('yardstick'), runs: 10_000 },
    { name: 'abyss dust', path: scenario('dust'), runs: 10_000 },
    { name: 'four users', path: scenario('four-users'), runs: 2000 },
    { name: 'the Redoubt', path: 'examples/redoubt.yaml', runs: 200 },
  ];
  const cells = [
    '--vary',
    'drugs.shadebane.addictionDc=6..15',
    '--vary',
    'drugs.abyss-dust.addictionDc=6..15',
  ];
  const rows = cases.map(({ name, path, runs }) => {
    const swept = timed('sweep', path, ...cells, '--runs', String(runs)).seconds;
    const plain = timed('simulate', path, '--runs', String(100 * runs)).seconds;
    return [name, figure(swept), figure(plain), figure(swept / plain)];
  });
  printTable([['100 cells', 'seconds', 'as plain runs', '× plain'], ...rows]);
  console.log();
}

function timeWorkers(): void {
  const results = [...new Set([1, 2, availableParallelism()])].map((workers) => ({
    workers,
    ...timed('simulate', 'examples/redoubt.yaml', '--runs', String(RUNS), '--workers', String(workers)),
  }));
  printTable([
    ['workers', 'seconds', 'runs a second'],
    ...results.map(({ workers, seconds }) => [String(workers), figure(seconds), figure(RUNS / seconds)]),
  ]);
  const equal = new Set(results.map(({ text }) => text)).size === 1;
  console.log(
    equal ? 'Equal work: the output is the same to the byte.' : 'UNEQUAL WORK: the outputs differ.',
  );
  if (!equal) process.exitCode = 1;
}

timeOdds();
timeSweep();
timeLargeSweep();
timeWorkers();
