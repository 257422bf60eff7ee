import { readFileSync } from 'node:fs';
import { DEFAULT_RULESET, parseValue, valueAt } from '@tallystone/core';
import { drugCodecs, jetLagCodecs, sleepCodecs } from '@tallystone/events';
import { describe, expect, test } from 'vitest';
import { TablePlayer } from '../play/table-player.ts';
import { scenarioOf } from '../testing/scenarios.ts';

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');
const captured = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));
const snippetOf = (page) => captured(read(`docs/${page}.md`), /```yaml\n(.*?)```/gsu)[0][0];

test.each([
  ...['night-watch', 'far-from-home', 'new-drug'].map((name) => [name, read(`examples/${name}.yaml`)]),
  ...['scenarios', 'measures'].map((page) => [`the page on ${page}`, snippetOf(page)]),
])('%s plays to its end, with nothing skipped', (_, text) => {
  const player = new TablePlayer(scenarioOf(text));
  expect(player.play()).toBeNull();
  expect(player.skips).toBe(0);
});

test('the new drug in the manual is the example’s', () => {
  expect(read('examples/new-drug.yaml')).toContain(snippetOf('drugs'));
});

test('every measure in the manual’s tables can be read', () => {
  const measure = captured(read('docs/measures.md'), /`(\S*(?:Wren|clock)\.[^`\n]*)`/gu).flat();
  expect(scenarioOf({ party: ['Wren'], measure }).measures.length).toBeGreaterThan(20);
});

describe.each([
  ['sleep', sleepCodecs.rulings],
  ['jet-lag', jetLagCodecs.rulings],
  ['drugs', drugCodecs.rulings],
])('the page on %s', (page, rulings) => {
  const [prose, figures] = read(`docs/${page}.md`).split('## Figures');
  const rowsOf = (text) =>
    Object.fromEntries(
      captured(text, /^\| `([\w.-]+)` +\| `([^`]+)`/gmu).map(([key, value]) => [key, parseValue(value)]),
    );

  test('gives the default of every ruling', () => {
    const defaults = Object.keys(rulings).map((ruling) => [ruling, DEFAULT_RULESET.rulings[ruling]]);
    expect(rowsOf(prose)).toEqual(Object.fromEntries(defaults));
  });

  test.each(Object.entries(rowsOf(figures)))('gives the default of %s', (path, value) => {
    expect(valueAt(DEFAULT_RULESET, path.split('.'))).toEqual(value);
  });
});
