import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../testing/program.ts';

test('a log of format 1 verifies, replays to what it recorded, and can be added to', () => {
  const { tallystone } = folderWith({
    log: readFileSync(join(ROOT, 'packages/cli/fixtures/format-1.jsonl'), 'utf8'),
  });
  expect(tallystone('verify', 'log', '--json').json()).toMatchObject({ ok: true, entries: 16 });
  expect(tallystone('replay', 'log', '--json').json().characters).toMatchObject({
    Ada: {
      level: 5,
      hp: 7,
      fatigue: 'fatigued',
      jetLag: 6,
      gold: 300,
      drugs: { 'barbarians-blood': { addicted: true } },
    },
    Bo: { present: false },
    Cy: { hp: 8 },
  });
  expect(tallystone('do', 'log', 'join Bo').status).toBe(0);
});
