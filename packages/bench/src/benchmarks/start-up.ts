import { execFileSync } from 'node:child_process';
import { median } from '../race.ts';
import { figure, printTable } from '../report.ts';
import { ROOT } from '../scenarios.ts';

const LAPS = 15;
const PROGRAM = 'dist/tallystone.js';

function millisecondsFor(args: readonly string[]): number {
  const began = performance.now();
  execFileSync(process.execPath, args, { cwd: ROOT });
  return performance.now() - began;
}

const starts = [
  { name: 'an empty Node process', args: ['--eval', ''] },
  { name: 'tallystone --help', args: [PROGRAM, '--help'] },
  { name: 'tallystone run, 8 days', args: [PROGRAM, 'run', 'packages/bench/scenarios/yardstick.yaml'] },
];
const laps = Array.from({ length: LAPS }, () => starts.map(({ args }) => millisecondsFor(args)));
const timeOf = (index: number) => median(laps.map((lap) => lap[index] ?? NaN));

printTable([
  ['', 'median ms', '× Node'],
  ...starts.map(({ name }, index) => [name, figure(timeOf(index)), figure(timeOf(index) / timeOf(0))]),
]);
