import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { folderWith, PROGRAM } from './testing/program.ts';

const SCENARIO = { 'night.yaml': 'seed: 1\nparty: [Ada]\nscript: [wait 30h]' };

test('every command’s help has an example of that command', () => {
  const { tallystone } = folderWith();
  const names = tallystone('--help').stdout.match(/(?<=^ {2})(?!help)[a-z]+/gmu);
  expect(names).toEqual(expect.arrayContaining(['run', 'simulate', 'import']));
  for (const name of names)
    expect(tallystone(name, '--help').stdout).toContain(`Example:\n  tallystone ${name}`);
});

test.each([
  ['', true],
  ['1', false],
])('on a terminal with NO_COLOR="%s", colour is %s', (NO_COLOR, isColoured) => {
  const { folder } = folderWith(SCENARIO);
  const asTerminal = ['--import', 'data:text/javascript,process.stdout.isTTY=true'];
  const options = { cwd: folder, env: { ...process.env, NO_COLOR }, encoding: 'utf8' };
  const { stdout } = spawnSync(process.execPath, [...asTerminal, PROGRAM, 'run', 'night.yaml'], options);
  expect(stdout).toContain('Ada');
  expect(stdout.includes('\u001B[')).toBe(isColoured);
});

test('piped output has no colour, even on a build server', () => {
  const { folder } = folderWith(SCENARIO);
  const options = { cwd: folder, env: { CI: 'true' }, encoding: 'utf8' };
  const { stdout } = spawnSync(process.execPath, [PROGRAM, 'run', 'night.yaml'], options);
  expect(stdout).toContain('Ada');
  expect(stdout).not.toContain('\u001B');
});

test('a reader that goes away is no error, and costs no file', async () => {
  const { folder, path } = folderWith(SCENARIO);
  const args = [PROGRAM, 'simulate', 'night.yaml', '--runs', '10', '--html', 'report.html'];
  const program = spawn(process.execPath, args, { cwd: folder });
  program.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(program.stderr), once(program, 'exit')]);
  expect([status, stderr, existsSync(path('report.html'))]).toEqual([0, '', true]);
});

test.each([
  [['run', 'night.yaml', '--log', 'a.jsonl', '--log', 'b.jsonl'], 'is given twice'],
  [['simulate', 'night.yaml', '--runs', '10.000'], 'a whole number'],
  [['sheet', 'night.yaml', '--measure', 'Ada.hp'], 'shows no measures'],
  [['check', 'night.yaml', '--measure', 'Ada.hp'], '--always'],
])('%j would be misread, and is refused', (words, cause) => {
  const { status, stderr } = folderWith(SCENARIO).tallystone(...words);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
});
