import { describe, expect, test } from 'vitest';
import { played } from '../testing/plays.ts';
import { scenarioOf } from '../testing/scenarios.ts';
import { doing, hall, member, trip } from '../testing/trips.ts';

const told = (run) => run.story().join('\n');
const results = (run, ...keys) => keys.map((key) => run.read(`expedition.${key}`));
const pushover = { hp: 1, ac: 1, attack: -20, damage: 1 };
const three = (middle = {}, last = {}) => ({
  hall: { exits: ['outside', 'crypt'] },
  crypt: { exits: ['tomb stairs'], ...middle },
  tomb: { level: 2, ...last },
});

describe('a goal', () => {
  test('that is a room sends the party home from there, for good', () => {
    const run = played(trip(three(), {}, { goal: 'crypt', trips: 3 }));
    expect(results(run, 'goalMet', 'roomsSeen', 'deepest', 'trips', 'turnedBackFor.goal')).toEqual([
      true,
      2,
      1,
      1,
      1,
    ]);
  });

  test('is not met in a room that the party runs from', () => {
    const rules = {
      monsters: { horror: { hp: 900, ac: 30, attack: 30, damage: 50, pace: 10, mindless: true } },
    };
    const run = played(trip(three({}, { monsters: 'horror' }), {}, { goal: 'level 2', rules }));
    expect(results(run, 'goalMet', 'deepest', 'turnedBackFor.danger')).toEqual([false, 2, 1]);
  });

  test('that is a thing is brought home, however poor for its weight', () => {
    const rules = { items: { bell: { lb: 40, value: '1 gp', treasure: true } } };
    const run = played(trip(three({ treasure: ['1 bell'] }), {}, { goal: 'bell', rules }));
    expect(results(run, 'goalMet', 'gold', 'roomsSeen')).toEqual([true, 1, 2]);
  });

  test.each([
    ['tomm', 'did you mean "tomb"'],
    ['level 3', 'has no level 3'],
    ['rope', 'is not treasure'],
    ['statue', 'no room holds'],
  ])('of "%s" is refused', (goal, message) => {
    expect(() => scenarioOf(trip(three(), {}, { goal }))).toThrow(message);
  });
});

test('the last trip has its downtime, in which withdrawal can kill', () => {
  const rules = {
    drugs: { shadebane: { withdrawalDc: 99, compulsionDc: 0, withdrawal: ['20 con damage'] } },
  };
  const party = [member('Ada', { addictedTo: ['shadebane'] }), member('Bo')];
  const run = played(trip(hall({}), {}, { party, rules, downtime: '30d' }));
  expect(results(run, 'deaths', 'deathsInTown', 'survivors', 'days', 'turnedBackFor.finished')).toEqual([
    1, 1, 1, 1, 1,
  ]);
});

test('a party can be held to so many fights, and to odds that take no notice of its armour', () => {
  const rules = { monsters: { rat: { ...pushover, mindless: true } } };
  const rooms = three({ monsters: 'rat', treasure: ['5 gp'] }, { monsters: 'rat', treasure: ['5 gp'] });
  expect(results(played(trip(rooms, { mostFights: 1 }, { rules })), 'fights', 'roomsSeen')).toEqual([1, 2]);

  const odds = (oddsBy, ac) =>
    played({
      ...trip(
        hall({ monsters: '3 zombies' }),
        { conduct: { oddsBy } },
        { party: [member('Ada', { ac })], trips: 0 },
      ),
      script: ['depart', 'go hall'],
    }).read('expedition.foes.odds');
  expect(odds('own-figures', 18)).toBeGreaterThan(odds('own-figures', 15));
  expect(odds('level', 18)).toBe(odds('level', 15));
});

describe('good sense', () => {
  test('one companion near death, with no healing, turns a sound party back', () => {
    const party = ['Ada', 'Bo', 'Cy'].map((name) => member(name));
    const run = played({ ...trip(three(), {}, { party }), script: ['damage Ada 37'] });
    expect(results(run, 'roomsSeen', 'turnedBackFor.wounds')).toEqual([0, 1]);
  });

  test('guards who keep the peace do not wave the party through to their chief', () => {
    const rules = { monsters: { troll: { hp: 900, ac: 30, attack: 30, damage: 50, reaction: 20 } } };
    const seen = (middle) =>
      played(trip(three(middle, { monsters: 'troll' }), {}, { rules })).read('expedition.roomsSeen');
    expect([seen({ monsters: 'troll' }), seen({ monsters: 'troll', guards: false })]).toEqual([2, 3]);
  });

  test('a needle catches only the person who opens the lock, and only once', () => {
    const party = [member('Ada'), member('Bo', { abilities: { dex: 16 } }), { name: 'Mule', race: 'mule' }];
    const rules = { exploration: { trapSprings: '6 in 6' } };
    const run = played(trip(three({ trap: 'poison-needle' }), {}, { party, rules }));
    expect(run.events.filter(({ type }) => type === 'trap-sprung').map(({ who }) => who)).toEqual([1]);
  });

  test('the party goes back for the gold that it threw away', () => {
    const rules = {
      monsters: { hound: { hp: 900, ac: 30, attack: 30, damage: 50 } },
      rulings: { chaseLuck: 'none' },
      chase: { followsRoundCorner: '0 in 6' },
    };
    const tactics = {
      conduct: { throwAway: ['treasure'] },
      orders: [
        {
          when: 'expedition.room == crypt and expedition.encounters == 0',
          do: 'flee party 1 hound distance=30 surprised=nobody',
        },
      ],
    };
    const run = played(trip(three({ treasure: ['600 gp'] }), tactics, { rules }));
    expect(run.events.some(({ type }) => type === 'treasure-thrown')).toBe(true);
    expect(results(run, 'gold', 'goldDropped')).toEqual([600, 0]);
  });

  test('a mule takes what its saddlebags hold, and one thing more', () => {
    const party = [
      member('Ada', { abilities: { str: 3 }, gear: [] }),
      { name: 'Mule', race: 'mule', gear: ['saddlebags'] },
    ];
    const rules = {
      load: { system: 'pounds' },
      items: { cheese: { lb: 50, value: '100 gp', treasure: true } },
    };
    expect(
      played(trip(hall({ treasure: ['9 cheeses'] }), {}, { party, rules })).read('expedition.gold'),
    ).toBe(400);
  });

  test('a party with someone on a litter does not camp 3 miles from town', () => {
    const party = ['Ada', 'Bo', 'Cy'].map((name) =>
      member(name, { abilities: { str: 7 }, size: name === 'Ada' ? 'huge' : 'medium' }),
    );
    const orders = [
      { when: 'expedition.room == hall and expedition.down == 0', do: 'damage Ada 7 str' },
      { when: 'expedition.down >= 1 and expedition.aim == home and expedition.where == road', do: 'camp' },
    ];
    const run = played(trip(hall({}), { orders }, { party, journey: { miles: 3 } }));
    expect([told(run).includes('litter'), doing(run, 'decide camp')]).toEqual([true, []]);
  });
});
