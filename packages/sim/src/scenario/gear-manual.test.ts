import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TablePlayer } from '../play/table-player.ts';
import { scenarioOf } from '../testing/scenarios.ts';

const DOCS = new URL('../../../../docs/', import.meta.url);
const PAGES = ['gear.md', ...readdirSync(new URL('load/', DOCS)).map((name) => `load/${name}`)];

const examples = PAGES.flatMap((page) =>
  [...readFileSync(new URL(page, DOCS), 'utf8').matchAll(/```yaml\n(.*?)```/gsu)].map(([, text]) => [
    page,
    text,
  ]),
);

test.each(examples)('an example in %s meets its expectations, with nothing skipped', (_, text) => {
  const player = new TablePlayer(scenarioOf(text));
  expect(text).toContain('expect ');
  expect([player.play(), player.skips]).toEqual([null, 0]);
});
