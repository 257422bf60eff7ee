import { readFileSync } from 'node:fs';
import {
  ableBearers,
  compare,
  copyState,
  emptyState,
  fallenOf,
  fatigueOf,
  fighterOf,
  fold,
  foldAll,
  isCarried,
  loadOf,
  Log,
  logLines,
  maxHp,
  membersOf,
  partyHealth,
  partyLoad,
  peopleOf,
  requireMobile,
  statusOf,
  storesOf,
  travelPace,
  vary,
  verifyLog,
  View,
  weakestHealth,
} from '@tallystone/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BatchPlayer } from '../play/batch-player.ts';
import { TablePlayer } from '../play/table-player.ts';
import { scenarioOf } from '../testing/scenarios.ts';
import { remedy } from './tactics/potions.ts';

const SYSTEMS = ['stone-odd', 'stone-3e', 'stone-5e', 'stow-and-load', 'jdims', 'pounds'];
const score = fc.integer({ min: 6, max: 18 });

const anyPerson = fc.record({
  race: fc.constantFrom('human', 'elf', 'dwarf', 'halfling'),
  class: fc.constantFrom('fighter', 'rogue', 'barbarian'),
  level: fc.integer({ min: 1, max: 12 }),
  abilities: fc.record({ str: score, dex: score, con: score }),
  gear: fc.subarray(['plate', 'shield', 'longsword', 'backpack', '200 gp', '3 abyss-dust', 'tapestry']),
  addictedTo: fc.subarray(['abyss-dust', 'shadebane'], { maxLength: 1 }),
});

const anyExpedition = fc
  .record({
    seed: fc.nat(),
    system: fc.constantFrom(...SYSTEMS),
    people: fc.array(anyPerson, { minLength: 1, maxLength: 5 }),
    mule: fc.boolean(),
    expedition: fc.record({
      trips: fc.integer({ min: 1, max: 2 }),
      downtime: fc.nat(2),
      partySize: fc.integer({ min: 2, max: 5 }),
      longestTrip: fc.integer({ min: 2, max: 5 }),
      journey: fc.record({ teleport: fc.option(fc.integer({ min: -12, max: 12 })), miles: fc.nat(12) }),
      supplies: fc.subarray(['8 torches', '10 rations', '3 potions', '3 large-sacks'], { minLength: 1 }),
      dungeon: fc.record({
        levels: fc.integer({ min: 1, max: 4 }),
        roomsPerLevel: fc.integer({ min: 1, max: 5 }),
      }),
      tactics: fc.record(
        {
          preset: fc.constantFrom('cautious', 'greedy', 'reckless'),
          slowestPace: fc.constantFrom(30, 60, 120),
          carryTheDead: fc.boolean(),
          deepestCamp: fc.nat(2),
          sleepArmoured: fc.boolean(),
          orders: fc.subarray([
            { do: 'flee' },
            { do: 'talk' },
            { when: 'expedition.hoursAwake > 2', do: 'camp' },
            { do: 'cache' },
          ]),
        },
        { requiredKeys: ['preset'] },
      ),
    }),
  })
  .map(({ seed, system, people, mule, expedition }) => ({
    seed,
    rules: {
      load: { system },
      wandering: { chance: '2 in 6' },
      stocking: { empty: { treasure: '6 in 6' } },
      hoards: { 'level-1': { holds: ['1d6x200 gp'] } },
    },
    party: [
      ...people.map((person, index) => ({ name: `P${index}`, ...person })),
      ...(mule ? [{ name: 'Mule', race: 'mule', gear: ['saddlebags'] }] : []),
    ],
    expedition,
  }));

/** Few expeditions end with treasure thrown away, so one that does is always tried. */
const A_FLIGHT = {
  seed: 1,
  rules: { wandering: { chance: 0 } },
  party: [{ name: 'P0', hp: 90, gear: ['large-backpack', '9 torches'] }],
  script: ['depart', 'go hall', 'pickup P0 700 gp', 'go den', 'flee party'],
  expedition: {
    trips: 0,
    downtime: 0,
    longestTrip: 1,
    dungeon: {
      rooms: { hall: { exits: ['outside', 'den'], treasure: ['700 gp'] }, den: { monsters: '1 skeleton' } },
    },
  },
};

const RUNS = { numRuns: 40 };
const copper = (gold) => Math.round(gold * 100);

function tableRun(scenario, run = 1) {
  const player = new TablePlayer(scenario, run);
  player.play();
  return player;
}

test('every run ends in time, and accounts for all the gold that was found', () => {
  const reached = new Set();
  const accountFor = (written) => {
    const player = new BatchPlayer(scenarioOf(written));
    const { trips, longestTrip, downtime } = written.expedition;
    for (let run = 1; run <= 5; run++) {
      player.play(run);
      const { clock, expedition, characters } = statusOf(player.game);
      const { gold, goldLeft, goldDropped, goldLost, goldCarried, goldFound } = expedition;
      expect(clock.day).toBeLessThanOrEqual(1 + trips * (3 * longestTrip + 2 + downtime));
      expect(copper(gold + goldLeft + goldDropped + goldLost + goldCarried)).toBe(copper(goldFound));
      const own = written.party
        .flatMap(({ gear }) => gear)
        .reduce((sum, line) => sum + ({ '200 gp': 200, tapestry: 200 }[line] ?? 0), 0);
      const owned = Object.values(characters).reduce((sum, { wealth }) => sum + wealth, 0);
      expect(copper(owned + goldLeft + goldDropped)).toBe(copper(own + goldFound));
      for (const [fate, amount] of Object.entries({ gold, goldLeft, goldDropped, goldLost }))
        if (amount > 0) reached.add(fate);
    }
  };
  accountFor(A_FLIGHT);
  fc.assert(fc.property(anyExpedition, accountFor), { numRuns: 3 * RUNS.numRuns });
  expect(reached).toEqual(new Set(['gold', 'goldDropped', 'goldLeft', 'goldLost']));
});

test('nobody sets off while overloaded, the dead do nothing, and no die is rolled twice', () => {
  fc.assert(
    fc.property(anyExpedition, (written) => {
      const { game } = tableRun(scenarioOf(written));
      const view = new View(foldAll(emptyState(), game.opening), game.firstRules);
      const addresses = [];
      const offences = [];
      for (const event of game.entries.flatMap(({ events }) => events)) {
        const { characters } = view.state;
        if (event.type === 'errand-began' && ['go', 'march'].includes(event.errand)) {
          const walking = [...characters.keys()].filter(
            (who) => characters[who].presence === 'present' && !isCarried(view, who),
          );
          offences.push(
            ...walking.filter((who) => loadOf(view, who).overloaded).map((who) => ({ who, event })),
          );
        }
        const actor =
          event.roll?.who ??
          (['picked-up', 'dropped', 'item-used', 'dosed', 'foe-struck'].includes(event.type)
            ? event.who
            : -1);
        if (characters[actor]?.presence === 'dead') offences.push({ who: actor, event });
        const { who, rule, about, occasion, place, faces = [] } = event.roll ?? {};
        addresses.push(...faces.map((_, die) => [who, rule, about, occasion, place + die].join(' ')));
        view.show(fold(view.state, event));
      }
      expect(offences).toEqual([]);
      expect(addresses.filter((address, index) => addresses.indexOf(address) < index)).toEqual([]);
    }),
    RUNS,
  );
});

test('what a batch remembers of the party is, at every step, what a fresh look would find', () => {
  const ofParty = [
    peopleOf,
    fallenOf,
    ableBearers,
    partyHealth,
    weakestHealth,
    partyLoad,
    travelPace,
    requireMobile,
    storesOf,
    remedy,
  ];
  const facts = (view) => [
    ...ofParty.map((fact) => fact(view)),
    ...membersOf(view).flatMap((who) => [maxHp, fatigueOf, fighterOf, loadOf].map((fact) => fact(view, who))),
  ];
  // These make stats follow from what otherwise has no bearing on them.
  const races = { dwarf: { effects: '+4 con if self.asleep' }, elf: { effects: 'fatigued if self.hp < 8' } };
  const items = { shield: { effects: '+2 con' } };
  fc.assert(
    fc.property(anyExpedition, (written) => {
      const player = new BatchPlayer(scenarioOf({ ...written, rules: { ...written.rules, races, items } }));
      const [remembered, states] = [[], []];
      player.game.onStep = (view) => {
        remembered.push(facts(view));
        // Other sheets, so that no line of a load is remembered either.
        states.push({ ...copyState(view.state), characters: structuredClone(view.state.characters) });
      };
      for (const run of [1, 2]) player.play(run);
      // Only afterwards, since a look at another state makes every memo stale.
      expect(remembered).toEqual(states.map((state) => facts(new View(state, player.game.firstRules))));
    }),
    { numRuns: 20 },
  );
});

test('a run of a batch is the run at the table, and its log verifies and is the same with no change', () => {
  fc.assert(
    fc.property(anyExpedition, fc.integer({ min: 1, max: 1000 }), (written, run) => {
      const scenario = scenarioOf(written);
      const batch = new BatchPlayer(scenario);
      batch.play(run + 1);
      batch.play(run);
      const { game } = tableRun(scenario, run);
      expect(batch.game.state).toEqual(game.state);

      const log = Log.read([...logLines(game)].join(''));
      expect(log.left ?? verifyLog(log.right).damage).toBeNull();
      expect(log.right.campaign.state).toEqual(game.state);
      expect(compare(vary(log.right.campaign, {}).right, 1)).toMatchObject({
        differing: 0,
        newRolls: [],
        unusedFaces: [],
      });
    }),
    RUNS,
  );
});

test.each(['redoubt', 'open-table'])(
  'in %s the presets never try what the rules forbid, and always get home or die',
  (name) => {
    const text = readFileSync(new URL(`../../../../examples/${name}.yaml`, import.meta.url), 'utf8');
    for (const system of SYSTEMS) {
      for (const preset of ['cautious', 'greedy', 'reckless']) {
        const player = new BatchPlayer(
          scenarioOf(text, { set: [`load.system=${system}`, `expedition.tactics=${preset}`] }),
        );
        for (let run = 1; run <= 6; run++) {
          player.play(run);
          expect([system, preset, run, player.skips, statusOf(player.game).expedition.where]).toEqual([
            system,
            preset,
            run,
            0,
            'town',
          ]);
        }
      }
    }
  },
);
