import { expect, test } from 'vitest';
import { folderWith } from '../testing/program.ts';

test('a penalty is a word of the action, and a mistyped option is not', () => {
  const { tallystone } = folderWith({ 'start.yaml': 'party: [Ada]\nscript: [wait 1m]' });
  tallystone('run', 'start.yaml', '--log', 'log');
  expect(tallystone('do', 'log', 'effect', 'Ada', '-2 str', 'for', '1h').stdout).toContain('Str 8 (from 10)');
  expect(tallystone('do', 'log', 'effect', 'Ada', '-1d4', 'wis', 'd4=3').stdout).toContain('Wis 7 (from 10)');
  expect(tallystone('do', 'log', 'note', 'rain', '--jsn')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("unknown option '--jsn'"),
  });
});
