import { statusOf } from '@tallystone/core';
import { describe, expect, test } from 'vitest';
import { TablePlayer } from '../play/table-player.ts';
import { scenarioOf } from '../testing/scenarios.ts';

function played(text, beside) {
  const player = new TablePlayer(scenarioOf(text, beside));
  return { halt: player.play(), game: player.game };
}

const ZOE = { name: 'Zoë', hp: 30, gear: ['large backpack'] };
const actionOf = (line) => played({ party: [ZOE], script: [line] }).game.entries[0].command;

test.each([
  ['DAMAGE zoe\u0308 2 Strength', 'damage Zoë 2 str'],
  ['heal Zoë 2 hit points', 'heal Zoë 2'],
  ['set Zoë Constitution=12', 'set Zoë abilities.con=12'],
  ['Dose Zoë Barbarian’s Blood', 'dose Zoë barbarians-blood'],
  ['pickup Zoë 1,200 gp', 'pickup Zoë 1200 gp'],
  ['pickup Zoë 1200GP', 'pickup Zoë 1200 gp'],
  ['pickup Zoë Torch x3', 'pickup Zoë 3 torches'],
  ['wait 90 minutes', 'wait 1h30m'],
])('"%s" is "%s"', (typed, plain) => {
  expect(actionOf(typed)).toEqual(actionOf(plain));
});

test('abilities and saves go by their full names in keys, options and measures', () => {
  const text = `Party: [{ Name: Ada, Hit Points: 9, abilities: { Strength: 12, dex: 8 }, saves: { Fortitude: 2 } }]
script: [expect Ada.abilities.strength == 14]`;
  const { halt, game } = played(text, {
    set: ['party.Ada.abilities.str=14', 'party.Ada.abilities.dexterity=9'],
  });
  expect(game.setup.party[0].sheet).toMatchObject({
    hp: 9,
    abilities: { str: 14, dex: 9 },
    saves: { fort: 2 },
  });
  expect(halt).toBeNull();
});

test('all of a file’s mistakes come at once, in the order of its lines, and none is an echo', () => {
  const text = `titel: Oops
script:
  - dose Ada zest
  - dose Ada shadbane
  - repaet: 2
    do: [wiat 1h]
  - pickup Bram anvil
rules:
  sleep: { dcc: 3 }
  items: { anvil: { lb: heavy } }
  drugs:
    zest: { dc: 9, buzz: 1d4, addictionDc: 9, addictionThreshold: 1, withdrawalDc: 9, recoveryThreshold: 1, compulsionDc: 9 }
party:
  - name: Ada
    abilities:
      wisdom: 1000
  - { name: Bram, gear: [anvil, tourch] }
measure: [Ada.drugs.zest.addicted, Bram.hpp]`;
  const expected = [
    [1, '"title"'],
    [4, '"shadebane"'],
    [5, '"repeat"'],
    [6, '"wait"'],
    [9, '"dc"'],
    [10, '"heavy"'],
    [12, 'needs a unit'],
    [16, '1000'],
    [17, '"torch"'],
    [18, '"hp"'],
  ];
  const lines = expected.map(([line, cause]) => `test.yaml:${line}: .*${cause}.*`);
  expect(() => scenarioOf(text)).toThrow(new RegExp(`^${lines.join('\n')}$`, 'u'));
});

test('a member whose name cannot be told is not blamed on the script', () => {
  expect(() => scenarioOf('party: [{ nme: Ada }]\nscript: [sleep Ada 8h]')).toThrow(/^[^\n]*"name"\?$/u);
});

describe('a repeat with only until', () => {
  const until = (measure, steps) =>
    played({ party: [ZOE], script: [{ until: measure, do: steps }, 'wait 1h'] });

  test('goes on until it holds', () => {
    const { halt, game } = until('Zoë.hp < 10', 'damage Zoë 4');
    expect(halt).toBeNull();
    expect(statusOf(game)).toMatchObject({ clock: { time: '09:00' }, characters: { Zoë: { hp: 6 } } });
  });

  test('stops the script if it never does, after as many passes as the limits leave room for', () => {
    // 1,000 passes of 200 days would be past the 100,000 days of a script.
    const { halt, game } = until('Zoë.hp < 10', { if: 'false', do: 'downtime 200d', else: 'wait 1m' });
    expect(halt.message).toBe('expected Zoë.hp < 10 within 100 passes, but Zoë.hp is 30');
    expect(game.entries).toHaveLength(100);
  });

  test('is the only kind that needs no count', () => {
    expect(() => until(null, 'wait 1m')).toThrow('say how often');
  });
});
