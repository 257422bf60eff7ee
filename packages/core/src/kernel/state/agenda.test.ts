import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyState } from '../../rules/index.ts';
import { given } from '../../testing/test-table.ts';
import { schedule } from './agenda.ts';

const ORDER = ['buzz-ends', 'spell-ends', 'secondary', 'withdrawal', 'missed-night', 'tally-falls'];

test('the clock starts on day 1 at 08:00, and the day turns at midnight', () => {
  const table = given();
  expect(table.read('clock')).toMatchObject({ day: 1, time: '08:00' });
  expect(table.do('wait 15h59m').read('clock')).toMatchObject({ day: 1, time: '23:59' });
  expect(table.do('wait 10 rounds').read('clock')).toMatchObject({ day: 2, time: '00:00' });
});

test('what falls due at one instant happens by kind, and then in party order', () => {
  const party = ['Ada', 'Bram'].map((name) => ({ name, addictedTo: ['snakeweed'] }));
  const table = given({ party, dice: 'seeded', rules: { rulings: { dayWithoutUse: 'rolling' } } });
  const both = (line) => [line.replaceAll('WHO', 'Bram'), line.replaceAll('WHO', 'Ada')];
  table.do(...both('dose WHO abyss-dust'), 'wait 23h', ...both('dose WHO shadebane willing'), 'wait 59m');
  table.do(...both('dose WHO barbarians-blood'), ...both('cast WHO circadian-effector WHO willing'));

  table.do('wait 1m');

  const taken = table.events
    .filter(({ type }) => type === 'fell-due')
    .map(({ timer }) => `${timer.kind} ${timer.who}`);
  expect(taken).toEqual(ORDER.flatMap((kind) => [`${kind} 0`, `${kind} 1`]));
});

test('what falls due as a night ends happens before the sleeper wakes, so its damage starts to heal', () => {
  const table = given({ party: [{ name: 'Ada', addictedTo: ['barbarians-blood'] }] }).do('downtime 1d d20=1');
  expect(table.read('Ada.abilities')).toMatchObject({ str: 9, con: 9 });
});

test('the agenda is the same in whatever order its timers were set', () => {
  const timer = fc.tuple(fc.nat(2), fc.constantFrom(...ORDER), fc.nat(2), fc.constantFrom('a', 'b'));
  const agendaOf = (timers) => {
    const state = emptyState();
    for (const set of timers) schedule(state, ...set);
    return state.agenda;
  };
  fc.assert(
    fc.property(fc.array(timer), (timers) => {
      expect(agendaOf(timers)).toEqual(agendaOf(timers.toReversed()));
      expect(agendaOf(timers).map(({ due }) => due)).toEqual(
        timers.map(([due]) => due).toSorted((a, b) => b - a),
      );
    }),
  );
});
