import { readdirSync, readFileSync } from 'node:fs';
import { DEFAULT_RULESET } from '@tallystone/core';
import { anyDrug, anyParty, anyRulings } from '@tallystone/core/arbitraries';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scenarioOf } from '../testing/scenarios.ts';
import { scenarioSchema } from './scenario-schema.ts';
import { STARTER_SCENARIO } from './starter.ts';

const schema = scenarioSchema();
const validate = new Ajv({ allowUnionTypes: true, code: { optimize: false }, inlineRefs: false }).compile(
  schema,
);
const errorsOf = (document) => (validate(document) ? [] : validate.errors);

const EXAMPLES = new URL('../../../../examples/', import.meta.url);
const examples = readdirSync(EXAMPLES)
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => [name, parse(readFileSync(new URL(name, EXAMPLES), 'utf8'), { merge: true })])
  .filter(([, document]) => 'party' in document);

test.each([
  ...examples,
  ['the starting scenario', parse(STARTER_SCENARIO)],
  ['the default rules in full', { party: 'Ada', rules: DEFAULT_RULESET }],
])('%s suits the schema', (_, document) => {
  expect(errorsOf(document)).toEqual([]);
});

test('any party, drug and rulings suit the schema', () => {
  const rules = fc.record({ rulings: anyRulings(), drugs: fc.record({ zest: anyDrug() }) });
  fc.assert(
    fc.property(fc.record({ party: anyParty(), rules }), (document) => {
      expect(errorsOf(document)).toEqual([]);
    }),
  );
});

test.each([
  'party: null',
  'titel: x',
  'party: [{ name: Ada, level: 0 }]',
  'party: [{ level: 2 }]',
  'party: [{ name: Ada, gear: [{ name: cup, wieght: 1 }] }]',
  'rules: { rulings: { recovery: sometimes } }',
  'rules: { drugs: { snakeweed: { dcc: 3 } } }',
  'rules: { items: { cup: { lb: -1 } } }',
  'rules: { load: { stone-3e: { stepz: [] } } }',
  'script: [{ repeat: 2, do: [{ iff: x, do: [] }] }]',
  'expedition: { dungeon: { roomsPerLevel: 5 }, tactics: timid }',
])('the schema and the program both refuse %s', (text) => {
  const document = { party: ['Ada'], ...parse(text) };
  expect(errorsOf(document)).not.toEqual([]);
  expect(() => scenarioOf(document)).toThrow('test.yaml');
});

test('it offers the rules’ own names and defaults', () => {
  const { drugs, sleep } = schema.properties.rules.properties;
  expect(Object.keys(drugs.properties)).toContain('shadebane');
  expect(sleep.properties.dc.default).toBe(20);
});
