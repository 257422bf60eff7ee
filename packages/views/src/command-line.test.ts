import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { commandLine, unescapedArguments } from './command-line.ts';

const WORDS = [
  "barbarian's blood",
  String.raw`C:\My games\Ada's.yaml`,
  String.raw`\\server\share\u0041\ `.trim(),
  'sleep "Old Tom" 8h',
  'note “it’s $5” `id` $(id) %PATH% !! a!=b',
  'a,b;c&d|e<f>g^h(i){j}[k]*?#@~',
  'two\nlines\u001B',
  '=a',
  '-a.b',
  '007',
  'café ☕',
];

test.each([
  ["Ada's camp.yaml", `tallystone run "Ada's camp.yaml"`],
  [String.raw`games\camp.yaml`, String.raw`tallystone run "games\camp.yaml"`],
  ['-camp.yaml', 'tallystone run ./-camp.yaml'],
  ['"a" 5% $b', String.raw`tallystone --escaped run "\u0022a\u0022 5\u0025 \u0024b"`],
])('%s is quoted in the one way that sh, PowerShell and cmd.exe share', (path, line) => {
  expect(commandLine('run', path)).toBe(line);
});

test.each(WORDS)('nothing that cmd.exe or PowerShell acts on is left of %j', (word) => {
  const line = commandLine('do', 'log', word);
  expect(line).not.toMatch(/[%$`“”„\n]|\\"/u);
  expect(line).toMatch(/^[\w -]+(?:"[^"]*")?$/u);
});

test.skipIf(process.platform === 'win32').each(WORDS)('%j comes through a shell whole', (word) => {
  const script = String.raw`tallystone() { printf '%s\0' "$@"; }; ${commandLine('do', 'log', word)}`;
  const { stdout } = spawnSync('sh', ['-c', script], { encoding: 'utf8' });
  expect(unescapedArguments(stdout.split('\0').slice(0, -1))).toEqual(['do', 'log', word]);
});

test('what a user types is taken as it is', () => {
  expect(unescapedArguments(['run', String.raw`C:\u0041.yaml`])).toEqual(['run', String.raw`C:\u0041.yaml`]);
});
