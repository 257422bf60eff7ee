import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { timeProgram } from '../program.ts';
import { figure, printTable } from '../report.ts';
import { times } from '../times.ts';

const folder = mkdtempSync(join(tmpdir(), 'tallystone-'));
const page = ['--html', join(folder, 'page.html')];
const DUST = 'packages/bench/scenarios/dust.yaml';

function written(name: string, lines: readonly string[]): string {
  const path = join(folder, name);
  writeFileSync(path, lines.join('\n'));
  return path;
}

const gearSheet = (rows: number) =>
  written('gear.csv', ['Item,Weight,Cost', ...times(rows, (row) => `Curio ${row},${row % 40} lb,${row} gp`)]);

const party = (size: number) =>
  written('party.yaml', [
    'party:',
    ...times(
      size,
      (seat) => `  - { name: P${seat}, gear: [chainmail, longsword, backpack, ${seat + 1} torches] }`,
    ),
  ]);

/** Each gives the command for a job of this size, where 1 is the usual. */
const JOBS: Record<string, (size: number) => string[]> = {
  'check (1,000 stories)': (size) => ['check', DUST, '--runs', String(1000 * size)],
  'import (900 rows)': (size) => ['import', gearSheet(900 * size)],
  'sheet --compare --html (4 people)': (size) => ['sheet', party(4 * size), '--compare', ...page],
  'tune (10 values)': (size) => [
    'tune',
    DUST,
    '--vary',
    `drugs.abyss-dust.addictionDc=1..${10 * size}`,
    '--target',
    '0.25',
  ],
  'sweep --influence (2,000 runs)': (size) => ['sweep', DUST, '--influence', '--runs', String(2000 * size)],
  'simulate --html, the Redoubt (1,000 runs)': (size) => [
    'simulate',
    'examples/redoubt.yaml',
    '--runs',
    String(1000 * size),
    ...page,
  ],
};

try {
  const rows = Object.entries(JOBS).map(([name, command]) => [
    name,
    ...[1, 10].map((size) => figure(timeProgram(command(size), size === 1 ? 3 : 1).seconds)),
  ]);
  printTable([['seconds, start-up included', 'usual', 'ten times'], ...rows]);
} finally {
  rmSync(folder, { recursive: true });
}
