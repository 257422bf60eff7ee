import { describe, expect, test } from 'vitest';
import { played } from '../../testing/plays.ts';
import { scenarioOf } from '../../testing/scenarios.ts';
import { doing, hall, member, trip } from '../../testing/trips.ts';

describe('loot', () => {
  // The sword is a stone and the supplies are another, which leaves 3 stones of 150 coins at pace 120.
  const atFullPace = { slowestPace: 120, slowestPaceHome: 120 };

  test('is taken richest first, up to the pace that the party will put up with', () => {
    const run = played(trip(hall({ treasure: ['1000 sp', '300 gp'] }), atFullPace));
    expect(run.read('expedition')).toMatchObject({
      gold: 300 + 15,
      goldLeftFor: { weight: 85, room: 0, fear: 0 },
    });
  });

  test('is left for room when the containers are full', () => {
    const run = played(trip(hall({ treasure: ['5000 gp'] })));
    // The pack holds 5 stones, less a hundredth for each of the 20 supplies: 720 coins, scooped in fifties.
    const coins = 700;
    expect(run.read('expedition')).toMatchObject({
      gold: coins,
      goldLeftFor: { room: 5000 - coins, weight: 0 },
    });
  });

  test('silver makes way for gold that is found later', () => {
    const rooms = {
      hall: { exits: ['outside', 'vault'], treasure: ['450 sp'] },
      vault: { treasure: ['450 gp'] },
    };
    expect(played(trip(rooms, atFullPace)).read('expedition.gold')).toBe(450);
  });

  test('what one trip leaves, the next fetches', () => {
    const run = played(trip(hall({ treasure: ['1000 gp'] }), atFullPace, { trips: 2 }));
    expect(run.read('expedition')).toMatchObject({ trips: 2, gold: 900, goldLeft: 100 });
  });

  test('a cache outside lets the party bring out more than one load, and go home slowly with it all', () => {
    const tactics = { preset: 'greedy', slowestPace: 120, slowestPaceHome: 30 };
    const run = played(trip(hall({ treasure: ['700 gp'] }), tactics));
    expect([doing(run, 'decide cache').length, run.read('expedition.gold')]).toEqual([1, 700]);
  });

  test('a beast carries, and costs nothing while it lives', () => {
    const party = [member('Ada'), { name: 'Mule', race: 'mule', gear: ['saddlebags'] }];
    const run = played(trip(hall({ treasure: ['2 tapestries'] }), atFullPace, { party, trips: 2 }));
    const beasts = run.events.filter(({ type, what }) => type === 'paid' && what === 'beast');
    expect([doing(run, 'pickup Mule'), beasts.map(({ copper }) => copper)]).toEqual([
      ['pickup Mule 2 tapestry'],
      [],
    ]);
  });
});

describe('the party goes only by what it knows', () => {
  test('it plays the same up to a door, whatever is behind it', () => {
    const upToTheDoor = (den) => {
      const { actions } = played(
        trip({ hall: { exits: ['outside', 'den door', 'cellar'] }, cellar: {}, den }),
      );
      return actions.slice(0, actions.indexOf('go den') + 1);
    };
    expect(upToTheDoor({ monsters: '20 ogres' })).toEqual(upToTheDoor({ treasure: ['9000 gp'] }));
    expect(upToTheDoor({}).at(-1)).toBe('go den');
  });

  test('it misses what is behind a secret door that it does not find', () => {
    const rooms = { hall: { exits: ['outside', 'vault secret door'] }, vault: { treasure: ['100 gp'] } };
    const seen = (searchFinds) =>
      played(trip(rooms, {}, { rules: { exploration: { searchFinds } } })).read('expedition.roomsSeen');
    expect([seen('0 in 6'), seen('6 in 6')]).toEqual([1, 2]);
  });

  test('it runs from what it cannot beat, and leaves the treasure for fear', () => {
    const rules = { meeting: { surprise: 0, distance: 100 } };
    const run = played(trip(hall({ monsters: '20 zombies', treasure: ['100 gp'] }), {}, { rules }));
    expect([doing(run, 'f'), run.read('expedition.goldLeftFor.fear')]).toEqual([['flee party'], 100]);
  });
});

describe('orders', () => {
  const rooms = { hall: { exits: ['outside', 'a'] }, a: { exits: ['b'] }, b: {} };

  test('the scenario’s come before the preset’s, and the log says why', () => {
    const run = played(
      trip(rooms, { orders: [{ when: 'expedition.roomsSeen >= 2', do: 'home', because: 'that will do' }] }),
    );
    expect([run.read('expedition.roomsSeen'), doing(run, 'decide')]).toEqual([
      2,
      ['decide home "that will do"'],
    ]);
  });

  test('a dose is taken only while there is one to take', () => {
    const party = [member('Ada', { gear: ['backpack', '2 snakeweed'] })];
    const run = played(trip(rooms, { orders: [{ do: 'dose Ada snakeweed' }] }, { party }));
    expect(run.read('expedition.doses')).toBe(2);
  });

  test('a trip ends, whatever they say', () => {
    const run = played(
      trip(
        rooms,
        { orders: [{ do: 'rest' }] },
        { longestTrip: 1, rules: { rulings: { missedNight: 'ignored' } } },
      ),
    );
    expect(run.read('expedition')).toMatchObject({ daysOut: 3, where: 'dungeon' });
  });

  test('--set changes the preset or a setting, and leaves the other', () => {
    const tacticsOf = (tactics, set) =>
      scenarioOf({ party: ['Ada'], expedition: { dungeon: { rooms }, tactics } }, { set: [set] }).expedition
        .tactics;
    expect(tacticsOf('greedy', 'expedition.tactics.slowestPace=45')).toMatchObject({
      preset: 'greedy',
      slowestPace: 45,
    });
    expect(tacticsOf({ slowestPace: 45 }, 'expedition.tactics=greedy')).toMatchObject({
      preset: 'greedy',
      slowestPace: 45,
    });
  });

  test.each([
    [{ preset: 'gredy' }, 'did you mean "greedy"?'],
    [{ orders: [{ do: 'flea' }] }, 'unknown order "flea"; did you mean "flee"?'],
    [{ orders: [{ when: 'expedition.helth < 5', do: 'home' }] }, 'did you mean "health"?'],
    [{ watch: ['Adda'] }, 'unknown character "Adda"; did you mean "Ada"?'],
    [{ conduct: { retreatBelo: 5 } }, 'did you mean "retreatBelow"?'],
  ])('%j is refused', (tactics, message) => {
    expect(() => scenarioOf(trip(rooms, tactics))).toThrow(message);
  });
});

describe('camp', () => {
  const party = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => member(name));
  const overnight = (tactics) =>
    played(trip(hall({}), { preset: 'greedy', ...tactics }, { party, journey: { miles: 30 } }))
      .events.filter(({ type }) => type === 'woke')
      .slice(0, 4);

  test('four people share a 12-hour night so that each has 8 hours of rest', () => {
    expect(overnight({}).map(({ rest }) => rest / 3600)).toEqual([8, 8, 8, 8]);
  });

  test('a shorter night is short for everyone', () => {
    expect(overnight({ longestNight: '8h' }).map(({ night }) => night)).toEqual([
      'short',
      'short',
      'short',
      'short',
    ]);
  });
});

describe('the fallen', () => {
  const deadly = { traps: { pit: { dc: 100, damage: 30 } }, exploration: { trapSprings: '6 in 6' } };
  const pair = (hp) => [member('Ada', { hp }), member('Bo', { hp })];

  test('the living are carried home', () => {
    const run = played(trip(hall({ trap: 'pit' }), {}, { party: pair(25), rules: deadly }));
    expect([doing(run, 'carry').length, run.read('expedition.deaths'), run.read('expedition.where')]).toEqual(
      [1, 0, 'town'],
    );
  });

  test.each([
    [true, 1],
    [false, 0],
  ])('the dead are stripped, and with carryTheDead %s carried %i times', (carryTheDead, carried) => {
    const run = played(trip(hall({ trap: 'pit' }), { carryTheDead }, { party: pair(10), rules: deadly }));
    expect([
      doing(run, 'salvage').length,
      doing(run, 'carry').length,
      run.read('expedition.deathsBy.trap'),
    ]).toEqual([1, carried, 1]);
  });
});

test('an open table takes a different party from its roster each trip, and replaces what was used', () => {
  const party = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => member(name));
  const run = played(trip(hall({ treasure: ['90000 gp'] }), {}, { party, trips: 6, partySize: 2 }));
  const stayed = doing(run, 'leave');
  expect(stayed.map((action) => action.split(',').length)).toEqual([4, 4, 4, 4, 4, 4]);
  expect(new Set(stayed).size).toBeGreaterThan(2);
});
