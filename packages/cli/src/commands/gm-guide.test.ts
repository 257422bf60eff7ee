import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../testing/program.ts';

const guide = readFileSync(join(ROOT, 'docs/gm-guide.md'), 'utf8');

/** The output as the guide shows it, in which a line of `…` stands for any lines. */
function patternOf(shown) {
  const parts = shown.split(/^…\n/mu).map((part) => part.replaceAll(/[$()*+.?[\\\]^{|}]/gu, '\\$&'));
  return new RegExp(`^${parts.join('(?:.*\\n)*')}$`, 'u');
}

test('the commands of the GM’s guide print what it shows', () => {
  const { tallystone, path } = folderWith();
  cpSync(join(ROOT, 'examples'), path('examples'), { recursive: true });
  const blocks = [...guide.matchAll(/```console\n(.*?)```/gsu)].map(([, block]) => block);
  const steps = blocks
    .join('')
    .split(/^\$ tallystone /mu)
    .slice(1);
  expect(steps.length).toBeGreaterThan(5);
  for (const step of steps) {
    const [, command, shown] = /^(.*?)\n(.*)$/su.exec(step);
    expect({ command, ...tallystone(...split(command)) }).toMatchObject({
      command,
      status: 0,
      stdout: expect.stringMatching(patternOf(shown)),
    });
  }
});
