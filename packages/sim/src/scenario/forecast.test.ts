import { logLines, statusOf } from '@tallystone/core';
import { TOWN } from '@tallystone/events';
import { describe, expect, test } from 'vitest';
import { BatchPlayer } from '../play/batch-player.ts';
import { TablePlayer } from '../play/table-player.ts';
import { scenarioOf } from '../testing/scenarios.ts';

function played(written, beside) {
  const player = new TablePlayer(scenarioOf(written, beside));
  expect(player.play()).toBeNull();
  return player.game;
}

const logOf = (campaign) => ({ files: { log: [...logLines(campaign)].join('') } });
const faces = ({ entries }) =>
  entries.flatMap(({ events }) => events.flatMap(({ roll }) => roll?.faces ?? []));

const WEEK = {
  seed: 'reed',
  party: [{ name: 'Ada', hp: 20, gear: ['backpack', '30 gp'] }],
  script: ['damage Ada 5', 'rule sleep.dc=30', 'join Bo new', 'dose Ada snakeweed willing', 'damage Ada 4'],
};

describe('a forecast', () => {
  const campaign = played(WEEK);
  const beside = logOf(campaign);

  test('starts as the log stands, or stood', () => {
    expect(statusOf(played({ from: 'log' }, beside))).toEqual(statusOf(campaign));
    expect(statusOf(played({ from: 'log', at: 1 }, beside)).characters).toMatchObject({ Ada: { hp: 15 } });
  });

  test('has the rules in force, and can change even one that an action changed', () => {
    expect(played({ from: 'log' }, beside).rules.sleep.dc).toBe(30);
    expect(played({ from: 'log' }, { ...beside, set: ['sleep.dc=12'] }).rules.sleep.dc).toBe(12);
  });

  test('does not show the dice to come, even with the campaign’s seed', () => {
    const nights = { repeat: 6, do: ['sleep party 6h'] };
    const real = played({ ...WEEK, script: [nights] });
    const start = logOf(played({ ...WEEK, script: [] }));
    const forecast = played({ from: 'log', seed: 'reed', script: [nights] }, start);
    expect(faces(forecast)).toHaveLength(6);
    expect(faces(forecast)).not.toEqual(faces(real));
  });

  test('plays alike in a batch and at the table', () => {
    const written = { from: 'log', script: ['downtime 2d', 'sleep party 5h'] };
    const batch = new BatchPlayer(scenarioOf(written, beside));
    batch.play(1);
    expect(batch.game.state).toEqual(played(written, beside).state);
  });

  test.each([
    [{ from: 'log', at: 9 }, /no entry 9/u],
    [{ from: 'log', party: ['Cy'] }, /the party comes from the log/u],
    [{ from: 'gone' }, /cannot read gone/u],
    [{ party: ['Cy'], at: 2 }, /no effect/u],
  ])('%j is refused', (written, complaint) => {
    expect(() => scenarioOf(written, beside)).toThrow(complaint);
  });
});

describe('a forecast of an expedition', () => {
  const dungeon = { rooms: { hall: { exits: ['outside', 'vault'] }, vault: { treasure: ['300 gp'] } } };
  const quiet = { wandering: { chance: '0 in 6' } };
  const party = [{ name: 'Ada', gear: ['backpack', '6 torches', '5 rations'] }];
  const inTheHall = played({
    rules: quiet,
    party,
    script: ['depart', 'go hall'],
    expedition: { dungeon, trips: 0 },
  });

  test('goes on from the room that the party is in', () => {
    const forecast = played({ from: 'log', expedition: {} }, logOf(inTheHall));
    expect(forecast.entries.map(({ text }) => text)).not.toContain('depart');
    expect([forecast.state.expedition.place, statusOf(forecast).expedition.gold]).toEqual([TOWN, 300]);
  });

  test('takes a new dungeon only from town', () => {
    const written = {
      from: 'log',
      expedition: { dungeon: { rooms: { pit: { exits: ['outside'], treasure: ['7 gp'] } } } },
    };
    expect(() => scenarioOf(written, logOf(inTheHall))).toThrow(/still on its trip/u);
    expect(statusOf(played(written, logOf(played({ rules: quiet, party })))).expedition.gold).toBe(7);
  });
});

test('a member can start tired, lagged and hurt', () => {
  const ada = { name: 'Ada', hp: 20, fatigue: 'fatigued', jetLag: 4, wounds: 6, abilityDamage: { wis: 3 } };
  expect(statusOf(played({ party: [ada] })).characters.Ada).toMatchObject({
    hp: 14,
    maxHp: 20,
    fatigue: 'fatigued',
    jetLag: 4,
    abilities: { str: 8, wis: 7 },
  });
});
