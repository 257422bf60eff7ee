import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from '../race.ts';
import { figure, printTable } from '../report.ts';
import { ROOT } from '../scenarios.ts';

const ENTRIES_A_DAY = 10;
const SIZES = [
  { entries: 10_000, laps: 5 },
  { entries: 100_000, laps: 1 },
];

const folder = mkdtempSync(join(tmpdir(), 'tallystone-'));

function secondsFor(...args: readonly string[]): number {
  const began = performance.now();
  execFileSync(process.execPath, [join(ROOT, 'dist/tallystone.js'), ...args], { stdio: 'ignore' });
  return (performance.now() - began) / 1000;
}

function logOf(entries: number): string {
  const [scenario, log] = [join(folder, 'campaign.yaml'), join(folder, `${entries}.jsonl`)];
  const text = readFileSync(join(ROOT, 'packages/bench/scenarios/campaign.yaml'), 'utf8');
  writeFileSync(scenario, text.replace(/repeat: \d+/u, `repeat: ${entries / ENTRIES_A_DAY}`));
  secondsFor('run', scenario, '--log', log, '--json');
  return log;
}

/** The questions that cost most: an entry near the end, and a change at the very start. */
function questions(entries: number): Record<string, readonly string[]> {
  return {
    do: ['do', 'wait 1h'],
    'explain N': ['explain', String(entries - 2)],
    'explain PATH': ['explain', 'Ada.load.pace'],
    'whatif --at 1': ['whatif', '--at', '1', '--instead', 'wait 1h'],
    'whatif --set': ['whatif', '--set', 'sleep.dc=18'],
    verify: ['verify'],
  };
}

try {
  const columns = SIZES.map(({ entries, laps }) => {
    const log = logOf(entries);
    const seconds = Object.values(questions(entries)).map(([command = '', ...args]) =>
      median(Array.from({ length: laps }, () => secondsFor(command, log, ...args))),
    );
    return { heading: `${figure(entries)} entries (${figure(statSync(log).size / 1e6)} MB)`, seconds };
  });
  printTable([
    ['seconds, start-up included', ...columns.map(({ heading }) => heading)],
    ...Object.keys(questions(0)).map((name, row) => [
      name,
      ...columns.map(({ seconds }) => figure(seconds[row] ?? NaN)),
    ]),
  ]);
} finally {
  rmSync(folder, { recursive: true });
}
