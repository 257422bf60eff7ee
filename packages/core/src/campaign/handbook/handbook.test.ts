import { expect, test } from 'vitest';
import { pathsUnder } from '../../kernel/ruleset/document.ts';
import { rulingsOf } from '../../kernel/ruleset/rulings.ts';
import { readRulebook, TABLES } from '../../rules/index.ts';
import { right } from '../../testing/test-log.ts';
import { cite } from './citation.ts';
import { lookUp } from './handbook.ts';
import { meaningOf, STATEMENTS, SYNONYMS } from './topics.ts';

const rules = right(readRulebook());

test('every figure and every ruling of the ruleset is listed once', () => {
  const listed = right(lookUp(rules)).flatMap(({ figures, rulings }) =>
    [...figures, ...rulings].map(({ path }) => path),
  );
  expect(listed.toSorted()).toEqual(pathsUnder(rules.document, '').toSorted());
});

test('every reading has a meaning, and every roll of the story a rule', () => {
  const unworded = rulingsOf(rules).filter((ruling) =>
    ruling.readings.some((reading) => meaningOf(ruling, reading) === ''),
  );
  expect(unworded).toEqual([]);
  const cited = new Set(STATEMENTS.flatMap(({ rolls = [] }) => rolls));
  expect(Object.keys(TABLES.story.rolls).filter((rule) => !cited.has(rule))).toEqual([]);
});

test('every figure that a rule’s words name exists', () => {
  const paths = STATEMENTS.flatMap(({ text }) => [...text.matchAll(/\{([^}+]+)/gu)].map(([, path]) => path));
  const known = new Set(pathsUnder(rules.document, ''));
  expect(paths.filter((path) => !known.has(path))).toEqual([]);
});

test('a rule is worded with the figures in force', () => {
  const changed = right(readRulebook({ jetLag: { aid: 3 } }));
  const aids = STATEMENTS.find(({ title }) => title === 'Aids against jet lag');
  expect(cite(aids, changed).text).toContain('gives +3 (your own, in place of 5)');
});

test('a topic is found by a name in a table, and a slip gets the nearest', () => {
  const [{ figures }] = right(lookUp(rules, "Barbarian's Blood"));
  expect(figures).toContainEqual({
    path: 'drugs.barbarians-blood.recoveryThreshold',
    value: 5,
    mark: 'house',
    source: 'house figure',
  });
  expect(() => right(lookUp(rules, 'pesh'))).toThrow(/use=pathfinder-drugs/u);
  expect(() => right(lookUp(rules, 'shadbane'))).toThrow(/did you mean.*shadebane/u);
});

test.each([
  ['races.dwarf.speed', /^the d20 SRD/u],
  ['races.mule.abilities.str', /^the d20 SRD/u],
  ['races.dwarf.jdims.extraLarge', /^the JDIMS/u],
  ['races.mule.jdims.carries', /^the JDIMS/u],
  ['races.light-horse.classicPace', /by stone, for OD&D$/u],
  ['races.draft-horse.speed', /^house figure$/u],
  ['items.crowbar.lb', /^the d20 SRD \(3.5\)$/u],
  ['items.crowbar.load', /^the Stow & Load/u],
  ['load.movement.classicPace', /by stone, for OD&D$/u],
])('%s is credited to its own source', (path, source) => {
  expect(right(lookUp(rules, path))[0].figures[0].source).toMatch(source);
});

test.each(Object.entries(SYNONYMS))('%s is found by its other words', (subject, words) => {
  const topicOf = (word) => right(lookUp(rules, word))[0].topic;
  expect(words.map((word) => [word, topicOf(word)])).toEqual(words.map((word) => [word, subject]));
});
