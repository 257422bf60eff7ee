import { compileMeasure, Watches } from '@tallystone/core';
import fc from 'fast-check';
import * as E from 'fp-ts/lib/Either.js';
import { describe, expect, test } from 'vitest';
import { BatchPlayer } from '../play/batch-player.ts';
import { TablePlayer } from '../play/table-player.ts';
import { scenarioOf } from '../testing/scenarios.ts';

/** Ada is exhausted at 10:00 and has 5 temporary hit points for an hour; at 11:00 she is only fatigued. */
const STORY = {
  party: [
    { name: 'Ada', hp: 20 },
    { name: 'Old Tom', hp: 7 },
  ],
  script: [
    'sleep Ada 2h d20=1',
    'dose Ada barbarians-blood willing',
    'rest Ada 1h d4=2,3 d20=20',
    'damage Ada 4',
  ],
};
const scenarioWith = (measure) => scenarioOf({ ...STORY, measure: [measure] });

test.each([
  ['Ada.hp', 16],
  ['ada.Abilities.STR', 8],
  ['"Old Tom".hp', 7],
  ['old-tom.alive', 1],
  ['Ada.drugs."Barbarian\'s Blood".tally', 1],
  ['Ada.hp == 16 and Ada.hp != 15 and Ada.hp <= 16 and Ada.hp >= 16', 1],
  ['Ada.hp < 16 or Ada.hp > 16', 0],
  ['Ada.hp≥16 and Ada.hp>-1 and Ada.hp = 16', 1],
  ['Ada.hp > old-tom.hp', 1],
  ['Ada.alive == true', 1],
  ['Ada.fatigue == fatigued', 1],
  ['Ada.fatigue >= exhausted', 0],
  ['none < Ada.fatigue', 1],
  ['clock.time == 11:00 and clock.time > 9:00 and clock.day == 1', 1],
  ['true or true and false', 1],
  ['(true or true) and false', 0],
  ['not Ada.hp == 1 and not false', 1],
  ['ever(Ada.fatigue == exhausted)', 1],
  ['ever(not Ada.alive)', 0],
  ['max(Ada.tempHp)', 5],
  ['max(Ada.hp)', 20],
  ['min(Ada.abilities.str)', 4],
  ['max(Ada.fatigue) == exhausted', 1],
  ['ever(Ada.hp < max(Ada.hp))', 1],
  ['Ada.hp given Ada.alive', 16],
  ['Ada.hp given not Ada.alive', NaN],
])('%s is %d, at the table and in a batch', (text, value) => {
  const scenario = scenarioWith(text);
  for (const player of [new TablePlayer(scenario), new BatchPlayer(scenario)]) {
    player.play(1);
    expect(player.read(scenario.measures[0])).toBe(value);
  }
});

test('only what is true or false is a share', () => {
  const measure = ['Ada.alive', 'Ada.hp > 3', 'ever(Ada.hp)', 'Ada.hp', 'max(Ada.hp)'];
  expect(scenarioOf({ ...STORY, measure }).measures.map(({ isShare }) => isShare)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test('what one run of a batch saw is forgotten in the next', () => {
  const scenario = scenarioOf({
    party: ['Ada'],
    script: ['sleep Ada 7h'],
    measure: ['ever(Ada.fatigue > none)', 'Ada.fatigue'],
  });
  const player = new BatchPlayer(scenario);
  const readings = Array.from({ length: 30 }, (_, run) => {
    player.play(run + 1);
    return scenario.measures.map((measure) => player.read(measure)).join();
  });
  expect(new Set(readings)).toEqual(new Set(['0,0', '1,1']));
});

test.each([
  ['Adda.hp', 'did you mean "Ada"?'],
  ['Ada.abilites.con', 'did you mean "abilities"?'],
  ['Ada.fatigue == exausted', 'did you mean "exhausted"?'],
  ['Ada.abilities', 'add one of .str'],
  ['Ada.hp.max', 'is a value'],
  ['clock.time', 'has to be compared'],
  ['Old Tom.hp', 'a name with spaces needs quotes'],
  ['ever(Ada.hp', 'closing bracket'],
  ['Ada.hp >', 'ends where a value should be'],
  ['('.repeat(60), 'nest 50 deep at most'],
])('%s is refused', (text, complaint) => {
  expect(() => scenarioWith(text)).toThrow(complaint);
});

test('any jumble of words gives a number or a message', () => {
  const scenario = scenarioOf(STORY);
  const { game } = new TablePlayer(scenario);
  const vocabulary = { names: ['Ada'], rules: scenario.rules };
  const words =
    'Ada.hp Ada.fatigue clock.time Ada.constructor __proto__ none 3 == < and not given ever( ( ) " .'.split(
      ' ',
    );
  const verdicts = new Set();
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 5 }), (jumble) => {
      const watches = new Watches();
      const measure = compileMeasure(jumble.join(' '), vocabulary, watches);
      const outcome = E.isLeft(measure) ? measure.left : measure.right.read(game, watches.start(game));
      verdicts.add(typeof outcome);
    }),
    { numRuns: 2000 },
  );
  expect(verdicts).toEqual(new Set(['string', 'number']));
});

describe('arithmetic and the party', () => {
  const party = [
    { name: 'Ada', hp: 10 },
    { name: 'Old Tom', hp: 4 },
    { name: 'Moll', race: 'mule' },
  ];
  const valueOf = (measure) => {
    const player = new TablePlayer(
      scenarioOf({ party, script: ['damage "Old Tom" 20'], measure: [measure] }),
    );
    player.play();
    return player.read(player.scenario.measures[0]);
  };

  test.each([
    ['Ada.hp - 2 * 3', 4],
    ['(Ada.hp - 2) * 3 / 12', 2],
    ['Ada.hp - 4 - 1', 5],
    ['floor(Ada.hp / 4) + ceil(Ada.hp / 4)', 5],
    ['mod(Ada.abilities.con - 3)', -2],
    ['min(Ada.hp, 7) + max(1, 2)', 9],
    ['Ada.hp / 2 == 5', 1],
    ['Ada.hp / Ada.tempHp', NaN],
    ['not (Ada.hp / Ada.tempHp > 1)', NaN],
    ['sum(party.maxHp)', 14],
    ['count(party.alive)', 1],
    ['any(party.hp < 0)', 1],
    ['all(party.alive)', 0],
    ['count(ever(party.hp == 4))', 1],
  ])('%s', (measure, value) => expect(valueOf(measure)).toBe(value));

  test.each([
    ['Ada.hp -2', /spaces round the sign/u],
    ['party.hp', /sum\(/u],
    ['sum(Ada.hp)', /starts with "party"/u],
  ])('%s is refused', (measure, message) => expect(() => valueOf(measure)).toThrow(message));
});
