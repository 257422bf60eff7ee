import { expect, test } from 'vitest';
import { scenarioOf } from '../testing/scenarios.ts';
import { BatchPlayer } from './batch-player.ts';

const RUNS = 20_000;

/** The chance of a save, with a natural 1 and a natural 20. */
const passes = (bonus, dc) => Math.min(19, Math.max(1, 21 - dc + bonus)) / 20;

/** The chances of each state after some steps. `next` gives pairs of a chance and a state. */
function after(steps, start, next) {
  let states = new Map([[JSON.stringify(start), 1]]);
  for (let step = 0; step < steps; step++) {
    const later = new Map();
    for (const [state, chance] of states) {
      for (const [branch, to] of next(JSON.parse(state))) {
        later.set(JSON.stringify(to), (later.get(JSON.stringify(to)) ?? 0) + chance * branch);
      }
    }
    states = later;
  }
  return (holds) =>
    [...states].reduce((sum, [state, chance]) => sum + (holds(JSON.parse(state)) ? chance : 0), 0);
}

/** How far a batch's shares are from the exact chances, at worst, in standard errors. */
function worstError(member, script, exact) {
  const scenario = scenarioOf({
    party: [{ name: 'Ada', hp: 50, ...member }],
    script,
    measure: Object.keys(exact),
  });
  const player = new BatchPlayer(scenario);
  const hits = scenario.measures.map(() => 0);
  for (let run = 1; run <= RUNS; run++) {
    player.play(run);
    for (const [index, measure] of scenario.measures.entries()) hits[index] += player.read(measure);
  }
  const errors = Object.values(exact).map(
    (p, index) => Math.abs(hits[index] / RUNS - p) / Math.sqrt((p * (1 - p)) / RUNS),
  );
  return Math.max(...errors);
}

test('nine days of shadebane addict as often as the tally and the saves say', () => {
  const [resists, shrugs] = [passes(3, 13), passes(3, 12)];
  const chance = after(9, 0, (tally) => {
    if (tally === 'addicted') return [[1, tally]];
    const stays = tally + 1 >= 4 ? shrugs : 1;
    return [
      [resists, tally],
      [(1 - resists) * stays, tally + 1],
      [(1 - resists) * (1 - stays), 'addicted'],
    ];
  });
  const script = [{ repeat: 9, do: ['dose Ada shadebane', 'downtime 1d'] }];
  const exact = { 'Ada.drugs.shadebane.timesAddicted > 0': chance((tally) => tally === 'addicted') };
  expect(worstError({ saves: { fort: 3 } }, script, exact)).toBeLessThan(3.5);
});

test('five nights three zones away end lag and bring fatigue as often as the saves say', () => {
  const pass = passes(2 - 3, 12);
  const chance = after(5, { inARow: 0, tired: false }, ({ inARow }) =>
    inARow === 2
      ? [[1, { inARow, tired: false }]]
      : [
          [pass, { inARow: inARow + 1, tired: false }],
          [1 - pass, { inARow: 0, tired: true }],
        ],
  );
  const exact = {
    'Ada.jetLag == 0': chance(({ inARow }) => inARow === 2),
    'Ada.fatigue == fatigued': chance(({ tired }) => tired),
  };
  expect(worstError({ saves: { fort: 2 } }, ['teleport Ada zone=-3', 'downtime 5d'], exact)).toBeLessThan(
    3.5,
  );
});

test('twelve days off barbarian’s blood kill or cure as often as the falling Constitution says', () => {
  // Each save comes as a night ends, which then heals a point.
  const chance = after(12, { con: 8, passed: 0 }, ({ con, passed }) => {
    const healed = (score) => (score <= 0 ? 0 : Math.min(8, score + 1));
    if (con === 0 || passed === 5) return [[1, { con: healed(con), passed }]];
    const pass = passes(6 + Math.floor((con - 10) / 2), 15);
    return [
      [pass, { con: healed(con), passed: passed + 1 }],
      [1 - pass, { con: healed(con - 2), passed }],
    ];
  });
  const member = { abilities: { con: 8 }, saves: { fort: 6 }, addictedTo: 'barbarians-blood' };
  const exact = {
    'not Ada.alive': chance(({ con }) => con === 0),
    'Ada.drugs.barbarians-blood.recovering': chance(({ passed }) => passed === 5),
  };
  expect(worstError(member, ['downtime 12d'], exact)).toBeLessThan(3.5);
});
