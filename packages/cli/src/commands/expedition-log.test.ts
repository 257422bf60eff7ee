import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../testing/program.ts';

function expedition() {
  const folder = folderWith();
  const run = folder.tallystone(
    'run',
    join(ROOT, 'examples/redoubt.yaml'),
    '--run',
    '3',
    '--log',
    'log',
    '--json',
  );
  return { ...folder, run: run.json() };
}

test('a run of an expedition replays from its log, and verifies', () => {
  const { tallystone, run } = expedition();
  expect(tallystone('replay', 'log', '--json').json()).toEqual(run);
  expect(tallystone('verify', 'log', '--json').json()).toMatchObject({ ok: true, redecided: true });
  expect(tallystone('whatif', 'log', '--json').json()).toMatchObject({ differing: 0, after: run });
});

test('rooms, fights and wandering monsters keep their dice when all comes a day later', () => {
  const { tallystone } = expedition();
  const { newRolls, unusedFaces } = tallystone(
    'whatif',
    'log',
    '--at',
    '1',
    '--insert',
    'downtime 1d',
    '--json',
  ).json();
  // The extra day moves an addict's rolls for his habit, and nothing else.
  expect([...newRolls, ...unusedFaces].filter(({ text }) => !text.includes('snakeweed'))).toEqual([]);
});
