import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../testing/program.ts';

/** Runs a page's commands in order. It gives their complaints, and any quoted lines that they did not print. */
function follow(page, ...more) {
  const { tallystone, path } = folderWith();
  cpSync(join(ROOT, 'examples'), path('examples'), { recursive: true });
  const blocks = [
    ...readFileSync(join(ROOT, 'docs', page), 'utf8').matchAll(/^```(sh|text)\n(.*?)\n```/gmsu),
  ];
  const outcome = { commands: 0, errors: [], unprinted: [] };
  let printed = '';
  for (const [, kind, text] of blocks) {
    for (const line of text.split('\n')) {
      if (kind === 'text') {
        if (!printed.includes(line)) outcome.unprinted.push(line);
        continue;
      }
      const { status, stdout, stderr } = tallystone(
        ...split(line).slice(1),
        ...(line.includes('--runs') ? more : []),
      );
      // Status 1 is a check that found what it was meant to find.
      if (stdout === '' || status > 1) outcome.errors.push(`${line}: ${stderr}`);
      outcome.commands++;
      printed = stdout;
    }
  }
  return outcome;
}

test.each([
  ['analysis.md', 11],
  ['tutorial-drug.md', 12],
  ['tutorial-load.md', 6],
])('the commands of %s work, with fewer runs, and print what it says', (page, commands) => {
  expect(follow(page, '--runs', '3')).toEqual({ commands, errors: [], unprinted: [] });
});
