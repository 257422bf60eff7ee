import { readFileSync } from 'node:fs';
import { DEFAULT_RULESET, parseValue } from '@tallystone/core';
import { expect, test } from 'vitest';
import { TablePlayer } from '../play/table-player.ts';
import { played } from '../testing/plays.ts';
import { scenarioOf } from '../testing/scenarios.ts';
import { PRESETS } from './plan/presets.ts';
import { Manoeuvre } from './plan/tactics.ts';

const page = (name) => readFileSync(new URL(`../../../../docs/${name}.md`, import.meta.url), 'utf8');
const snippetOf = (name) => /```yaml\n(.*?)```/su.exec(page(name))[1];
const section = (name, heading) => page(name).split(`## ${heading}\n`)[1].split('\n## ')[0];

/** Each row of a table that starts with a key, as that key and the values in code that follow it. */
const rowsOf = (text) =>
  [...text.matchAll(/^\| `(\w+)` +((?:\| `[^`]+` +)+)\|/gmu)].map(([, key, cells]) => [
    key,
    [...cells.matchAll(/`([^`]+)`/gu)].map(([, value]) => parseValue(value)),
  ]);

const pathsIn = (value, path) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, `${path}.${key}`))
    : [path];

test.each(['expeditions', 'tactics', 'fights'])(
  'the scenario on the page on %s plays, with nothing skipped',
  (name) => {
    const player = new TablePlayer(scenarioOf(snippetOf(name)));
    expect([player.play(), player.skips]).toEqual([null, 0]);
  },
);

test.each([
  ['expedition', 'expeditions', page('expeditions') + page('tactics')],
  ['fights', 'fights', page('fights')],
])('the measures under %s are exactly those that the manual lists', (root, name, text) => {
  const listed = [...text.matchAll(/`((?:expedition|fights)\.[\w.]+)`/gu)].map(([, path]) => path);
  expect(new Set(listed)).toEqual(new Set(pathsIn(played(snippetOf(name)).read(root), root)));
});

test('every setting is given, with each preset’s value', () => {
  const settings = Object.keys(scenarioOf(snippetOf('tactics')).expedition.tactics).filter(
    (key) => !['preset', 'conduct', 'orders'].includes(key),
  );
  expect(Object.fromEntries(rowsOf(section('tactics', 'Settings')))).toEqual(
    Object.fromEntries(settings.map((key) => [key, Object.values(PRESETS).map((preset) => preset[key])])),
  );
});

test('every key of conduct is given, with its default', () => {
  const given = rowsOf(section('fights', 'Conduct')).map(([key, [value]]) => [key, value]);
  expect(Object.fromEntries(given)).toEqual(DEFAULT_RULESET.conduct);
});

test.each(Manoeuvre.words)('the order %s is explained', (order) => {
  expect(section('tactics', 'Orders')).toMatch(new RegExp(`^\\|[^|]*\`${order}\``, 'mu'));
});
