import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  chmodSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { replacingFs } from '../testing/faults.ts';
import { folderWith, PROGRAM } from '../testing/program.ts';

const NIGHT = {
  seed: 's',
  rules: { extends: 'house.txt' },
  party: ['Zoë'],
  script: ['sleep Zoë 6h'],
  measure: ['Zoë.hp'],
};
const FOREVER = 'simulate night.json --runs 1e9 --workers 1';

function desk(more = {}) {
  const { folder, path, tallystone } = folderWith({
    'night.json': JSON.stringify(NIGHT),
    'house.txt': 'sleep: { dc: 12 }',
    ...more,
  });
  const read = (name) => readFileSync(path(name), 'utf8');
  const run = (line) => tallystone(...line.split(' '));
  const contents = () => Object.fromEntries(readdirSync(folder).map((name) => [name, read(name)]));
  /** What the command says, if it exits with 2, prints no result and changes no file. */
  function refusal(line) {
    const before = contents();
    const { status, stdout, stderr } = run(line);
    expect([status, stdout, contents()]).toEqual([2, '', before]);
    return stderr;
  }
  const runWith = (fault, line) =>
    spawnSync(process.execPath, [...fault, PROGRAM, ...line.split(' ')], { cwd: folder, encoding: 'utf8' });
  return { folder, path, read, run, runWith, contents, refusal };
}

const REPORTS = [
  'simulate night.json --runs 3 --csv',
  'simulate night.json --runs 3 --html',
  'odds night.json --csv',
  'sweep night.json --vary sleep.dc=10,11 --runs 3 --csv',
  'sweep night.json --influence --runs 3 --csv',
  'check night.json --runs 1 --csv',
  'rules shadebane --profile --runs 1 --csv',
  'rules night.json --csv',
  'rules sleep --html',
  'sheet night.json --html',
];

test.each(REPORTS)('%s replaces its own output, and not the user’s file', (line) => {
  const { run, refusal } = desk({ mine: 'run,minutes\n1,31\n2,29\n' });
  expect([run(`${line} out`).status, run(`${line} out --set sleep.dc=13`).status]).toEqual([0, 0]);
  expect(refusal(`${line} mine`)).toContain('as Tallystone wrote it');
});

test.each(['run night.json --log', 'check night.json --out', 'import house.txt --out', 'init'])(
  '%s writes only a new file',
  (line) => {
    expect(desk({ mine: '' }).refusal(`${line} mine`)).toContain('exists already');
  },
);

test('a file that is read is refused by any name, before the work', () => {
  const { path, refusal } = desk();
  symlinkSync('night.json', path('soft.csv'));
  linkSync(path('house.txt'), path('hard.csv'));
  for (const name of ['night.json', 'house.txt', 'soft.csv', 'hard.csv'])
    expect(refusal(`${FOREVER} --csv ${name}`)).toContain('this command reads that file');
  expect(refusal(`${FOREVER} --html house.txt`)).toContain('this command reads that file');
  expect(refusal(`${FOREVER} --html same --csv ./same`)).toContain('already uses that file');
  expect(refusal(`${FOREVER} --html nowhere/page.html`)).toContain('cannot be written');
  expect(refusal(`${FOREVER} --html .`)).toContain('this is a folder');
});

test('a log with sorted keys is known for a log', () => {
  const { run, read, path, refusal } = desk();
  run('run night.json --log log');
  const [header, ...entries] = read('log').split('\n');
  const sorted = Object.entries(JSON.parse(header)).toSorted(([a], [b]) => a.localeCompare(b));
  writeFileSync(path('log'), [JSON.stringify(Object.fromEntries(sorted)), ...entries].join('\n'));
  expect(refusal('whatif log --readings --html log')).toContain('campaign log');
  expect(run('sheet log').status).toBe(0);
});

test('an exported table is the user’s once a figure in it is changed', () => {
  const { run, read, path, refusal } = desk();
  run('rules gear --csv gear.csv');
  expect(run('import gear.csv --strict --json').json().remarks).toEqual([]);
  writeFileSync(path('gear.csv'), read('gear.csv').replace(',50,', ',51,'));
  expect(refusal('rules gear --csv gear.csv')).toContain('as Tallystone wrote it');
});

test('a CSV file says that it is UTF-8, and is the user’s once Excel has saved it', () => {
  const { run, read, path, refusal } = desk();
  run('simulate night.json --runs 2 --csv runs.csv');
  expect(read('runs.csv')).toMatch(/^\uFEFFrun,Zoë\.hp\n1,\d+\n2,\d+\n$/u);
  writeFileSync(path('runs.csv'), read('runs.csv').replaceAll('\n', '\r\n'));
  expect(refusal(`${FOREVER} --csv runs.csv`)).toContain('as Tallystone wrote it');
});

test.each([
  ['simulate night.json --runs 2 --csv', 'run,Zoë.hp\n1,8\n'],
  ['odds night.json --csv', 'measure,value,chance,numerator,denominator\nZoë.hp,8,1,1,1\n'],
  [
    'sheet night.json --html',
    '<!doctype html>\n<html lang="en"><head><meta charset="utf-8"/><title>Old</title><style>\n:root {\n  color-scheme: light dark;\n  --paper: light-dark(#fbf9f4, #1b1a18);\n',
  ],
])('%s replaces what release 0.1.0 wrote', (line, old) => {
  const { run, read } = desk({ old });
  expect([run(`${line} old`).status, read('old') === old]).toEqual([0, false]);
});

describe.skipIf(process.platform === 'win32')('on a POSIX system', () => {
  test('an output keeps its link and its permissions', () => {
    const { run, read, path } = desk();
    symlinkSync('real.csv', path('link.csv'));
    run('simulate night.json --runs 1 --csv link.csv');
    chmodSync(path('real.csv'), 0o600);
    run('simulate night.json --runs 2 --csv link.csv');
    expect(read('real.csv')).toContain('\n2,');
    expect([lstatSync(path('link.csv')).isSymbolicLink(), statSync(path('real.csv')).mode & 0o777]).toEqual([
      true,
      0o600,
    ]);
  });

  test('an output can go to standard output', () => {
    expect(desk().run('odds night.json --csv /dev/stdout').stdout).toContain('measure,value,chance');
  });

  test('a batch that is ended leaves the earlier file, and nothing else', async () => {
    const { folder, run, contents } = desk();
    run('simulate night.json --runs 2 --csv runs.csv');
    const before = contents();
    const child = spawn(process.execPath, [PROGRAM, ...FOREVER.split(' '), '--csv', 'runs.csv'], {
      cwd: folder,
    });
    await vi
      .waitFor(() => expect(Object.values(contents()).join('')).toContain('\n100,'), 20_000)
      .finally(() => child.kill('SIGTERM'));
    expect(await once(child, 'exit')).toEqual([null, 'SIGTERM']);
    expect(contents()).toEqual(before);
  });
});

test('a batch that fails leaves the earlier file', () => {
  const { run, contents } = desk({ 'bad.json': JSON.stringify({ ...NIGHT, script: ['expect Zoë.hp < 0'] }) });
  run('simulate night.json --runs 2 --csv runs.csv');
  const before = contents();
  expect(run('simulate bad.json --csv runs.csv').status).toBe(1);
  expect(contents()).toEqual(before);
});

test.each(['sheet night.json --html page', 'run night.json --log log'])(
  '%s on a full disk leaves all as it was',
  (line) => {
    const { run, runWith, contents } = desk();
    run('rules sleep --html page');
    const before = contents();
    const fullDisk = replacingFs('writeFileSync', `(file) => { real(file, 'half'); refuse('ENOSPC'); }`);
    expect(runWith(fullDisk, line)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot be written'),
    });
    expect(contents()).toEqual(before);
  },
);

test('a new file stays in a folder that cannot be flushed', () => {
  const { run, runWith } = desk();
  const fault = replacingFs(
    'fsyncSync',
    `(file) => fs.fstatSync(file).isDirectory() ? refuse('EINVAL') : real(file)`,
  );
  expect(runWith(fault, 'run night.json --log log')).toMatchObject({ status: 0, stderr: '' });
  expect(run('verify log').status).toBe(0);
});
