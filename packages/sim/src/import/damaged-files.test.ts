import fc from 'fast-check';
import * as E from 'fp-ts/lib/Either.js';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import * as files from '../testing/foreign-files.ts';
import { scenarioOf } from '../testing/scenarios.ts';
import { slipsIn } from '../testing/slips.ts';
import { importFiles } from './import.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 40);
const ODD_VALUES = [
  undefined,
  null,
  true,
  0,
  -1,
  0.5,
  1e21,
  1e7,
  '',
  '7',
  'x'.repeat(300),
  '__proto__',
  '3 (2)',
  '?',
  [],
  [[]],
  [null],
  {},
];

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}

/** A slip in the text of JSON mostly stops at the parser, so whole values are swapped for odd ones too. */
function withOddValues(sound) {
  const change = fc.tuple(fc.constantFrom(...pathsIn(sound)), fc.constantFrom(...ODD_VALUES));
  return fc.array(change, { minLength: 1, maxLength: 3 }).map((changes) => {
    const copy = structuredClone(sound);
    for (const [path, value] of changes) {
      const parent = path.slice(0, -1).reduce((inner, key) => inner?.[key], copy);
      if (typeof parent === 'object' && parent !== null) parent[path.at(-1)] = structuredClone(value);
    }
    return JSON.stringify(copy);
  });
}

function damaged(sound) {
  const text = typeof sound === 'string' ? sound : JSON.stringify(sound);
  return fc.oneof(
    fc.nat(text.length).map((end) => text.slice(0, end)),
    slipsIn(fc.constant(text)),
    { weight: 4, arbitrary: typeof sound === 'string' ? slipsIn(fc.constant(text)) : withOddValues(sound) },
  );
}

/** Throws if the scenario or the ruleset does not load. */
const firstNameIn = (document) =>
  scenarioOf(document.party ? document : { party: ['Ada'], rules: document }).setup.party[0].sheet.name;

test.each([
  ...Object.entries(files).filter(([, file]) => typeof file !== 'function'),
  ['an actor in YAML', stringify(files.PATHFINDER_ACTOR)],
  [
    'a price list',
    'Armor\tAC\tDamage\tWeight1\nHeavy armor\nJack2\t12 + Dex\t1d63\t3 lb.1\nRope (100 ft)\t\t\t9',
  ],
  ['a party', 'Name,Race,Class,Gear\nPip,Wood Elf,Monk 5/Rogue 2,two daggers|5 days rations'],
])('%s, cut or altered, gives a message or a file that loads', (_, sound) => {
  const outcomes = new Set();
  const property = fc.property(damaged(sound), (text) => {
    const result = importFiles([{ name: 'file', text }]);
    outcomes.add(E.isRight(result));
    expect(E.isLeft(result) ? result.left.at(-1).message : firstNameIn(parse(result.right.yaml))).toMatch(
      /\S/u,
    );
  });
  fc.assert(property, { numRuns });
  expect(outcomes).toContain(true);
});
