import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { played } from '../../testing/plays.ts';
import { scenarioOf } from '../../testing/scenarios.ts';

const siteOf = (dungeon, seed = 'test') =>
  scenarioOf({ seed, party: ['Ada'], expedition: { dungeon } }).setup.site;
const withRooms =
  (...rooms) =>
  () =>
    scenarioOf(
      [
        'party: [Ada]',
        'expedition:',
        '  dungeon:',
        '    rooms:',
        ...rooms.map((room) => `      ${room}`),
      ].join('\n'),
    );

describe('a written dungeon', () => {
  test('has each passage at both its ends, however it is spelt', () => {
    const { rooms, entrance } = siteOf({
      rooms: {
        Cellar: null,
        'Great Hall': { exits: ['outside', 'cellar, 30ft, Secret Door', 'Crypt 120 feet stairs'] },
        crypt: {},
      },
    });
    expect(entrance).toBe(1);
    expect(rooms.map(({ exits }) => exits)).toEqual([
      [{ to: 1, feet: 30, kind: 'secret' }],
      [
        { to: -1, feet: 60, kind: 'open' },
        { to: 0, feet: 30, kind: 'secret' },
        { to: 2, feet: 120, kind: 'stairs' },
      ],
      [{ to: 1, feet: 120, kind: 'stairs' }],
    ]);
  });

  test.each([
    [
      ['hall: { exits: [outside] }', 'crypt: {}'],
      'test.yaml:6: the room "crypt" cannot be reached from the entrance',
    ],
    [['hall: { exits: [crypt] }', 'crypt: {}'], 'test.yaml:4: the dungeon has no way out'],
    [
      ['hall: { exits: [outside], monsters: 2d4 norkrs }'],
      'test.yaml:5: unknown monster "norkrs"; did you mean "norker"?',
    ],
    [
      ['hall: { exits: [outside, cript] }', 'crypt: {}'],
      'test.yaml:5: unknown room "cript"; did you mean "crypt"?',
    ],
    [['hall: { exits: [outside], trap: pitt }'], 'test.yaml:5: unknown trap "pitt"; did you mean "pit"?'],
    [
      ['hall: { exits: [outside], treasure: [2d6 jems] }'],
      'test.yaml:5: unknown item "jems"; did you mean "gem"?',
    ],
    [
      ['hall: { exits: [outside, crypt 10 ft] }', 'crypt: { exits: [hall 20 ft] }'],
      'test.yaml:6: the passage between "crypt" and "hall" is given twice',
    ],
    [
      ['hall: { exits: [outside], stocked: true, trap: pit }'],
      'test.yaml:5: the room "hall" is stocked by the tables',
    ],
  ])('%j is refused by name', (rooms, message) => {
    expect(withRooms(...rooms)).toThrow(message);
  });

  test('can have several ways in, to parts that do not join', () => {
    const rooms = {
      porch: { exits: ['outside'] },
      cave: { exits: ['outside 30 ft door'], treasure: ['9 gp'] },
    };
    const trip = played({
      party: [{ name: 'Wren', gear: ['backpack'] }],
      rules: { wandering: { chance: 0 } },
      expedition: { supplies: ['6 torches', '4 rations'], dungeon: { rooms } },
    });
    expect([trip.read('expedition.roomsSeen'), trip.read('expedition.gold')]).toEqual([2, 9]);
  });
});

test('a dungeon can have a file of its own, where its mistakes are placed', () => {
  const load = (rooms) =>
    scenarioOf('party: [Ada]\nexpedition: { dungeon: keep.yaml }', {
      files: { 'keep.yaml': `rooms:\n${rooms}` },
    });
  expect(load('  hall: { exits: [outside] }').setup.site.rooms).toHaveLength(1);
  expect(() => load('  hall: { exits: [outside] }\n  well: {}')).toThrow(
    'keep.yaml:3: the room "well" cannot be reached',
  );
});

test('a table that names an unknown monster is refused where it stands', () => {
  const text = 'party: [Ada]\nrules:\n  encounterTables:\n    level-1:\n      monsters: [norker, 1d4 gouls]';
  expect(() => scenarioOf(text)).toThrow('test.yaml:5: unknown monster "gouls"; did you mean "ghoul"?');
});

describe('a generated dungeon', () => {
  test('has the rooms asked for, and a way to each level that passes no secret door', () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.integer({ min: 1, max: 4 }),
        fc.integer({ min: 1, max: 25 }),
        (seed, levels, roomsPerLevel) => {
          const { rooms } = siteOf({ levels, roomsPerLevel, secretDoors: '2 in 6' }, String(seed));
          const reach = (passable) => {
            const reached = new Set([0]);
            for (const place of reached)
              for (const exit of rooms[place].exits) if (exit.to >= 0 && passable(exit)) reached.add(exit.to);
            return [...reached];
          };
          expect(reach(() => true)).toHaveLength(levels * roomsPerLevel);
          expect(
            new Set(reach(({ kind }) => kind !== 'secret').map((place) => rooms[place].level)).size,
          ).toBe(levels);
        },
      ),
      { numRuns: 40 },
    );
  });

  test('follows the scenario’s seed, unless it has its own', () => {
    const plan = { roomsPerLevel: 20 };
    expect(siteOf(plan, 'a')).not.toEqual(siteOf(plan, 'b'));
    expect(siteOf({ ...plan, seed: 'c' }, 'a')).toEqual(siteOf({ ...plan, seed: 'c' }, 'b'));
  });
});

test('treasure can be worded as gear is', () => {
  const rooms = { hall: { exits: ['outside'], treasure: ['100 feet of rope', '50% 1d4 pairs of daggers'] } };
  const { site } = scenarioOf({ party: ['Ada'], expedition: { dungeon: { rooms } } }).setup;
  expect(site.rooms[0].treasure).toMatchObject([
    { id: 'rope', percent: 100, amount: { count: 0, plus: 2 } },
    { id: 'dagger', percent: 50, amount: { count: 1, sides: 4, times: 2 } },
  ]);
});
