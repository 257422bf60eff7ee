import { describe, expect, test } from 'vitest';
import { scenarioOf } from '../testing/scenarios.ts';

const ADA = 'party: [Ada]\n';

function complaints(text, beside) {
  try {
    scenarioOf(text, beside);
  } catch (error) {
    return error.message.split('\n');
  }
  return [];
}

test('a party of names is a whole scenario', () => {
  const { setup, program, measures } = scenarioOf(ADA);
  expect(setup.party).toMatchObject([
    { sheet: { name: 'Ada', race: 'human', level: 1, abilities: { str: 10 }, saves: { fort: 0, will: 0 } } },
  ]);
  expect([program, measures]).toEqual([[], []]);
});

test('no-break spaces and any kind of line end read as plain ones', () => {
  const { setup } = scenarioOf('party:\r\u00A0\u00A0- name:\u00A0Ada\r\n    hp: 9\n');
  expect(setup.party).toMatchObject([{ sheet: { name: 'Ada', hp: 9 } }]);
});

test('the seed is the option’s, or else the file’s, or else drawn', () => {
  expect(scenarioOf(`${ADA}seed: 7`, { seed: 'other' }).setup.seed).toBe('other');
  expect(scenarioOf(`${ADA}seed: 0`).setup.seed).toBe('0');
  expect(scenarioOf(ADA, { drawSeed: () => 'drawn' }).setup.seed).toBe('drawn');
});

test.each([
  'measure: [Ada.alive, health: Ada.hp]',
  'measure: [Ada.alive, { label: health, measure: Ada.hp }]',
  'measure: { Ada.alive: Ada.alive, health: Ada.hp }',
])('"%s" labels a measure', (text) => {
  expect(scenarioOf(ADA + text).measures).toMatchObject([
    { label: 'Ada.alive' },
    { label: 'health', text: 'Ada.hp' },
  ]);
});

test('--measure replaces the scenario’s list', () => {
  expect(scenarioOf(`${ADA}measure: { a: Ada.hp }`, { measures: ['Ada.alive'] }).measures).toMatchObject([
    { text: 'Ada.alive' },
  ]);
});

describe('extends', () => {
  const files = {
    'base.yaml':
      'drugs: { shadebane: { dc: 1, addictionDc: 1, withdrawalDc: 1, initial: [+1 ac, +1 will] } }',
    'house.yaml': 'extends: base.yaml\ndrugs: { shadebane: { dc: 2, addictionDc: 2 } }',
    'plain.yaml': ADA,
    'campaign.yaml': `${ADA}rules: { sleep: { dc: 22 } }`,
    'faulty.yaml': '\n\nsleep: { dcc: 3 }',
    'round.yaml': 'extends: about.yaml',
    'about.yaml': 'extends: round.yaml',
  };

  test('lays each file over the one that it extends: keys merge, and lists replace', () => {
    const text = `${ADA}rules: { extends: house.yaml, drugs: { Shadebane: { dc: 3, initial: [] } } }`;
    expect(scenarioOf(text, { files }).rules.drugs.get('shadebane')).toMatchObject({
      dc: 3,
      addictionDc: 2,
      withdrawalDc: 1,
      compulsionDc: 12,
      initial: [],
    });
  });

  test.each([
    ['campaign.yaml', 22],
    ['plain.yaml', 20],
  ])('takes only the rules of the scenario %s', (name, dc) => {
    expect(scenarioOf(`${ADA}rules: { extends: ${name} }`, { files }).rules.sleep.dc).toBe(dc);
  });

  test.each([
    ['faulty.yaml', 'faulty.yaml:3: unknown key "dcc"; did you mean "dc"?'],
    ['lost.yaml', 'test.yaml:2: cannot extend lost.yaml: no such file'],
    [
      'round.yaml',
      'about.yaml:1: these files extend each other in a circle: test.yaml, round.yaml, about.yaml, round.yaml',
    ],
  ])('of %s is refused at the right place', (name, complaint) => {
    expect(complaints(`${ADA}rules: { extends: ${name} }`, { files })).toEqual([complaint]);
  });
});

describe('--set', () => {
  test('finds a name that has a full stop in it', () => {
    expect(scenarioOf('party: [St. Ada]', { set: ['party.St. Ada.hp=3'] }).setup.party[0].sheet.hp).toBe(3);
  });

  test('changes rules and members, and the last has the last word', () => {
    const set = ['sleep.dc=1', 'sleep.dc=18', 'drugs.snakeweed.buzz=2d6 hours', 'party.ada.abilities.con=14'];
    const { rules, setup } = scenarioOf('party: [Bram, { name: Ada, abilities: { str: 7 } }]', { set });
    expect(rules.sleep.dc).toBe(18);
    expect(rules.drugs.get('snakeweed').buzz).toMatchObject({ amount: { count: 2, sides: 6 } });
    expect(setup.party.map(({ sheet }) => sheet.abilities)).toMatchObject([{ con: 10 }, { str: 7, con: 14 }]);
  });

  test.each([
    ['sleep.dc', 'write PATH=VALUE'],
    ['slep.dc=3', 'did you mean "sleep"?'],
    ['drugs.shadbane.dc=3', 'did you mean "shadebane"?'],
    ['rulings.recovery=in-a-rwo', 'did you mean "in-a-row"?'],
    ['party.Adda.hp=3', 'did you mean "Ada"?'],
    ['party.Ada.hp=lots', 'hp: expected a whole number'],
    ['__proto__.polluted=1', 'unknown key "__proto__"'],
  ])('%s is refused, and named as the place', (change, complaint) => {
    const [line, ...others] = complaints(ADA, { set: [change] });
    expect(line).toContain(`--set ${change}: `);
    expect(line).toContain(complaint);
    expect(others).toEqual([]);
  });
});

describe('a faulty file', () => {
  test.each([
    ['', 'test.yaml:1: expected a scenario'],
    ['title: x', 'test.yaml:1: "party" is missing'],
    [`${ADA}scirpt: []`, 'test.yaml:2: unknown key "scirpt"; did you mean "script"?'],
    [`${ADA}script:\n  - wait 1h\n - wait 2h`, 'test.yaml:4: this is not valid YAML'],
    ['```yaml\nparty: [Ada]\n```', 'test.yaml:1: this is not valid YAML, at "```yaml": take out'],
    [
      'party:\n  - name: Ada\n    gear:\n      - torch\n      - { name: Big Axe, like: graetaxe }',
      'test.yaml:5: like: unknown item "graetaxe"; did you mean "greataxe"?',
    ],
    [`${ADA}measure:\n  good: Ada.hp\n  bad: Ada.hq`, 'test.yaml:4: in Ada: unknown key "hq"'],
    [`${ADA}seed: 1\nseed: 2`, 'test.yaml:3: "seed" is given twice'],
    [`${ADA}rules: house.yaml`, 'test.yaml:2: rules: expected a set of keys'],
    ['party:\n  - Ada\n  - ada', 'test.yaml:3: two members are named "ada"'],
    ['party:\n  - name: Ada\n    hp: .inf', 'test.yaml:3: hp: expected a whole number'],
    ['party: &all [*all]', 'aliases (*name) cannot be followed'],
  ])('%j is refused', (text, complaint) => {
    expect(complaints(text)).toEqual([expect.stringContaining(complaint)]);
  });

  test('has all the mistakes of its script and measures reported at once, each at its line', () => {
    const text = `${ADA}script:
      - dose Ada shadbane
      - repeat: 2
        do:
          - wait 1h
          - sleep Ada 6h d20=21\nmeasure:
      - Ada.hp
      - Ada.hpp`;
    expect(complaints(text).map((line) => line.split(': ')[0])).toEqual([
      'test.yaml:3',
      'test.yaml:7',
      'test.yaml:10',
    ]);
  });
});
