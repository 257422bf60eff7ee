import { describe, expect, test } from 'vitest';
import { oddsOf } from '../analysis/odds/odds.ts';
import { TablePlayer } from '../play/table-player.ts';
import { scenarioOf } from '../testing/scenarios.ts';

function measuresOf(written, options) {
  const scenario = scenarioOf(written, options);
  const player = new TablePlayer(scenario);
  expect(player.play()).toBeNull();
  return [...scenario.measures.map((measure) => player.read(measure)), player.skips];
}

const BLOWS = {
  party: [{ name: 'Ada', hp: 50 }],
  script: ['damage Ada 1', { repeat: 2, do: ['damage Ada 5'] }],
  measure: ['Ada.hp'],
};

describe('a path into a list', () => {
  test.each([
    ['script.1=damage Ada 3', 37],
    ['script.2.repeat=4', 29],
    ['script.2.do.1=damage Ada 2', 45],
    ['script.2.do.+=damage Ada 2', 35],
    ['script.2=[]', 49],
    ['script.1=[damage Ada 2, damage Ada 4]', 34],
    ['party.*.hp=20', 9],
  ])('%s', (change, hp) => expect(measuresOf(BLOWS, { set: [change] })).toEqual([hp, 0]));

  test('reaches a list of the default rules, and one that is not written', () => {
    const set = ['drugs.shadebane.withdrawal.2=1 str damage', 'party.Ada.gear.+=2 torches'];
    const { rules, setup } = scenarioOf({ party: ['Ada'] }, { set });
    expect(rules.document.drugs.shadebane.withdrawal).toEqual(['1d6 wis damage', '1 str damage']);
    expect(setup.party[0].gear).toMatchObject([{ item: 'torch', count: 2 }]);
  });

  test.each([
    ['script.0=wait 1h', 'counted from 1'],
    ['script.3=wait 1h', 'the list has 2'],
    ['script.1.repeat=2', 'has no "repeat"'],
    ['script.1=wiat 1h', '--set script.1=wiat 1h: unknown action'],
  ])('%s is refused', (change, message) =>
    expect(() => scenarioOf(BLOWS, { set: [change] })).toThrow(message),
  );
});

describe('a variant', () => {
  const written = { ...BLOWS, variants: { 'as printed': null, 'More blows': { 'script.2.repeat': 3 } } };

  test('is played only when it is chosen, and under any --set', () => {
    expect(measuresOf(written)[0]).toBe(39);
    expect(measuresOf(written, { variant: 'more-blows' })[0]).toBe(34);
    expect(measuresOf(written, { variant: 'more blows', set: ['script.2.repeat=1'] })[0]).toBe(44);
    expect(() => scenarioOf(written, { variant: 'more blow z' })).toThrow('More blows');
  });

  test.each([
    [
      '  a:\n    sleep.dc: 3\n    sleep.dcc: 4\n    jetLag.x: 4',
      'test.yaml:5: in the variant "a": unknown key "dcc"',
    ],
    ['  a: 3', 'test.yaml:3: a variant is a set of changes'],
    ['  a:\n    sleep.dc:', 'test.yaml:4: in the variant "a": sleep.dc needs a value'],
  ])('that is faulty is refused at its line', (text, message) => {
    expect(() => scenarioOf(`party: [Ada]\nvariants:\n${text}`)).toThrow(message);
  });
});

describe('a placeholder', () => {
  const written = {
    let: { blow: 3, times: 2, who: 'Ada' },
    party: [
      { name: 'Ada', hp: 50 },
      { name: 'Bo', hp: 20 },
    ],
    script: [{ repeat: '$times', do: 'damage $who $blow' }, 'note it cost $5 or $more'],
    measure: ['$who.hp'],
  };

  test('stands for its value in the script and the measures', () => {
    expect(measuresOf(written)).toEqual([44, 0]);
    expect(measuresOf(written, { set: ['let.who=Bo', 'let.times=4'] })).toEqual([8, 0]);
  });

  test('that could have no effect is refused', () => {
    expect(() => scenarioOf(written, { set: ['let.blwo=1'] })).toThrow('did you mean "blow"');
    expect(() => scenarioOf('party: [Ada]\nlet:\n  idle: 1')).toThrow('test.yaml:3: nothing uses $idle');
  });
});

describe('each', () => {
  const party = [
    { name: 'Ada', hp: 9 },
    { name: 'St. Bo', hp: 20 },
    { name: 'Cy', hp: 1 },
    { name: 'Ned', race: 'mule' },
  ];

  test('of the party is its living people', () => {
    const script = [
      'damage Cy 11',
      { each: 'party', do: ['damage self 1', { if: 'self.hp > 10', do: 'damage self 5' }] },
    ];
    const measure = ['Ada.hp', '"St. Bo".hp', 'Ned.maxHp - Ned.hp'];
    expect(measuresOf({ party, script, measure })).toEqual([8, 14, 0, 0]);
  });

  test('leaves the members apart for exact odds', () => {
    const script = [{ each: 'party', do: ['dose self snakeweed'] }];
    const odds = oddsOf(
      scenarioOf({ party: ['Ada', 'Bo'], script, measure: 'Bo.drugs.snakeweed.buzzed' }),
    ).right;
    expect([odds.groups, odds.measures[0].mean.fraction]).toEqual([2, '1/2']);
  });

  test('tells a fault once', () => {
    expect(() => scenarioOf({ party, script: [{ each: 'party', do: ['wiat 1h'] }] })).toThrow(
      /^[^\n]*"wait"[^\n]*$/u,
    );
  });

  const trip = (order, gear) => ({
    party: [{ name: 'Ada', gear }, { name: 'Bo', gear }, 'Cy'],
    expedition: {
      dungeon: { levels: 1, roomsPerLevel: 3 },
      tactics: { orders: [{ each: 'party', ...order }] },
    },
    measure: ['count(ever(party.drugs.snakeweed.buzzed))'],
  });

  test('gives an order to everyone who can follow it', () => {
    const order = { when: 'not self.drugs.snakeweed.buzzed', do: 'dose self snakeweed willing' };
    expect(measuresOf(trip(order, ['1 snakeweed']))[0]).toBe(2);
    expect(() => scenarioOf(trip(order, []))).toThrow(/^[^\n]*could never be followed[^\n]*$/u);
  });
});

test.each(['shadebane', 'Shadebane'])(
  'a path through a placeholder for %s keeps the other changes',
  (drug) => {
    const written = { party: ['Ada'], let: { drug }, rules: { drugs: { shadebane: { dc: 3 } } } };
    const { rules } = scenarioOf(
      { ...written, script: ['dose Ada $drug'] },
      { set: ['drugs.$drug.addictionDc=4'] },
    );
    expect(rules.document.drugs.shadebane).toMatchObject({ dc: 3, addictionDc: 4 });
  },
);
