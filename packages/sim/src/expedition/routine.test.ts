import { expect, test } from 'vitest';
import { BatchPlayer } from '../play/batch-player.ts';
import { TablePlayer } from '../play/table-player.ts';
import { scenarioOf } from '../testing/scenarios.ts';
import { hall, member, trip } from '../testing/trips.ts';

const RUNS = [1, 2, 3, 4, 5, 6, 7, 8];

const shoppers = (block, rules = {}) =>
  trip(
    hall({}),
    {},
    {
      party: [member('Ada'), member('Bo', { abilities: { str: 16 } })],
      supplies: ['60 torches', '100 rations', '5 tents'],
      rules: { load: { system: 'pounds' }, ...rules },
      ...block,
    },
  );

const bracedByLoad = { triggers: [{ on: 'load step', do: ['+1d6 str for 1h'] }] };

test.each([
  ['nothing is rolled', shoppers({}), false],
  ['the script rolls first', { ...shoppers({}), script: ['damage Ada 1d8 str'] }, true],
  ['a purchase sets off a roll', shoppers({}, bracedByLoad), true],
  ['lots are drawn for who goes', shoppers({ partySize: 1 }), true],
])('a batch shops as each run does at the table, when %s', (_, written, varies) => {
  const scenario = scenarioOf(written);
  const gearIn = ({ game }) => game.state.characters.map(({ gear }) => gear.stacks);
  const batch = new BatchPlayer(scenario);
  const outcomes = RUNS.map((run) => {
    const table = new TablePlayer(scenario, run);
    table.play();
    batch.play(run);
    expect(gearIn(batch)).toEqual(gearIn(table));
    return JSON.stringify(gearIn(table));
  });
  expect(new Set(outcomes).size > 1).toBe(varies);
});
