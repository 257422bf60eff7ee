import { describe, expect, test } from 'vitest';
import { TablePlayer } from '../play/table-player.ts';
import { scenarioOf } from '../testing/scenarios.ts';

function play(...script) {
  const player = new TablePlayer(scenarioOf({ party: [{ name: 'Ada', hp: 10 }], script }));
  const halt = player.play();
  return { halt, skips: player.skips, done: player.game.entries.map(({ text }) => text) };
}

const [A, B, HURT] = ['wait 1m', 'wait 2m', 'damage Ada 3'];

test.each([
  [
    'repeats nest, and the inner starts afresh',
    [{ repeat: 2, do: [A, { repeat: 2, do: B }] }],
    [A, B, B, A, B, B],
  ],
  ['a repeat of 0 does nothing', [{ repeat: 0, do: A }, B], [B]],
  ['until ends a repeat early', [{ repeat: 9, until: 'Ada.hp < 5', do: [HURT, A] }], [HURT, A, HURT, A]],
  [
    'until is asked before the first pass too',
    [
      { repeat: 9, until: 'Ada.alive', do: A },
      { repeat: 1, do: B },
    ],
    [B],
  ],
  [
    'if chooses by the state at the time',
    [{ repeat: 2, do: [{ if: 'Ada.hp == 10', do: HURT, else: B }] }],
    [HURT, B],
  ],
  ['if needs no else', [{ if: 'Ada.hp < 0', do: A }, B], [B]],
  [
    'ever sees only what has happened so far',
    [{ if: 'ever(Ada.hp < 10)', do: A }, HURT, 'heal Ada 3', { if: 'ever(Ada.hp < 10)', do: B }],
    [HURT, 'heal Ada 3', B],
  ],
  ['expect leaves no entry', ['expect Ada.alive', A], [A]],
  ['expect asks nothing where its "given" does not hold', ['expect Ada.hp == 1 given not Ada.alive', A], [A]],
])('%s', (_, script, done) => {
  expect(play(...script)).toEqual({ halt: null, skips: 0, done });
});

test('a step that the state rules out is a counted skip, and the script goes on', () => {
  expect(play('damage Ada 20', 'dose Ada snakeweed', A)).toMatchObject({
    halt: null,
    skips: 1,
    done: { length: 3 },
  });
});

test('an unmet expectation stops the script, and says how things stood', () => {
  expect(play(HURT, 'expect Ada.hp == 10', A)).toMatchObject({
    halt: { kind: 'expectation', path: ['script', '1'], message: 'expected Ada.hp == 10, but Ada.hp is 7' },
    done: [HURT],
  });
});

test.each([
  ['not ever(Ada.hp < 8) and Ada.alive', 'ever(Ada.hp < 8) is true, Ada.alive is true'],
  ['min(Ada.hp) == Ada.hp', 'min(Ada.hp) is 7, Ada.hp is 10'],
  ['max(Ada.fatigue) == exhausted', 'max(Ada.fatigue) is none'],
  ['all(min(party.hp) > 8)', 'min(party.hp) for Ada is 7'],
])('an unmet %s says what the run had shown, not how it has ended', (claim, found) => {
  expect(play(HURT, 'heal Ada 3', `expect ${claim}`).halt.message).toBe(`expected ${claim}, but ${found}`);
});

test('a face left unused stops the script', () => {
  expect(play('wait 1m d20=4', A)).toMatchObject({ halt: { kind: 'objection' }, done: [] });
});

describe('a script is checked whole, before it runs', () => {
  const nested = (depth) => (depth === 0 ? A : { repeat: 1, do: [nested(depth - 1)] });

  test.each([
    [{ if: 'false', do: 'dose Ada snakewed' }, 'did you mean "snakeweed"?'],
    [{ repeat: 2, untill: 'true', do: A }, 'did you mean "until"?'],
    [{ repaet: 2, do: A }, 'did you mean "repeat"?'],
    [{ repeat: 2 }, '"do" is missing'],
    ['expcet Ada.alive', 'did you mean "expect"?'],
    [{ wait: '1h' }, 'write an action with no colon'],
    ['expect', 'ends where a value should be'],
    [4, 'an action with a comma needs quotes'],
    [{ repeat: 2000, do: [{ repeat: 2000, do: A }] }, 'limit of 1,000,000 steps'],
    [{ repeat: 100, do: 'downtime 3000d' }, 'limit of 100,000 days'],
    [nested(21), 'nest 20 deep at most'],
  ])('case %#', (step, complaint) => {
    expect(() => play(step)).toThrow(complaint);
  });
});

test('a newcomer cannot join inside a block, where their seat would depend on the dice', () => {
  const script = [{ if: 'Ada.alive', do: ['join Bo new'] }];
  expect(() => scenarioOf({ party: ['Ada'], script })).toThrow('a newcomer cannot join inside');
});

test('an expedition cannot be measured where there is none', () => {
  expect(() => scenarioOf({ party: ['Ada'], measure: ['expedition.gold'] })).toThrow(
    'there is no expedition to measure',
  );
});
