import { describe, expect, test } from 'vitest';
import { meansOf, played } from '../testing/plays.ts';

const QUIET = { wandering: { chance: 0 } };
const ada = { name: 'Ada', hp: 40, gear: ['backpack', '3 torches', '2 rations'] };
const ROOMS = { hall: { exits: ['outside 120 ft', 'crypt 240 ft'] }, crypt: {} };

/** An expedition that is played by hand. */
const byHand = (script, { rooms = ROOMS, rules = QUIET, party = [ada], journey = {}, ...rest } = {}) => ({
  party,
  rules,
  script: ['depart', ...script],
  expedition: { trips: 0, journey, dungeon: { rooms } },
  ...rest,
});
const skipsOf = ({ events }) =>
  events.filter(({ type }) => type === 'skipped').map(({ refusal }) => refusal.reason);

/** How many standard errors a mean of `runs` values lies from its expectation. */
function errorsApart(mean, expected, variance, runs) {
  return Math.abs(mean - expected) / Math.sqrt(variance / runs);
}

describe('moving', () => {
  test('takes a turn for each pace of new ground, and a third of that on known ground', () => {
    expect(played(byHand(['go hall', 'go crypt'])).read('clock.time')).toBe('08:30');
    expect(played(byHand(['go hall', 'go crypt', 'go hall', 'go outside'])).read('clock.time')).toBe('08:40');
  });

  test('goes at the slowest member’s pace', () => {
    const party = [ada, { name: 'Bo', gear: ['plate', 'shield', 'longsword', 'battleaxe'] }];
    expect(played(byHand(['go hall'], { party })).read('clock.time')).toBe('08:20');
  });

  test('is ruled out for the overloaded, the helpless and those who know no way', () => {
    const party = [ada, 'Bo'];
    const script = [
      'go crypt',
      'pickup Bo 2 human-bodies',
      'go hall',
      'drop Bo 2 human-bodies',
      'damage Bo 10 str',
      'go hall',
    ];
    expect(skipsOf(played(byHand(script, { party })))).toEqual(['no-way', 'overloaded', 'helpless']);
  });

  test('a bearer has the weight of the fallen, and the party that pace', () => {
    const run = played(
      byHand(['damage Bo 10 str', 'carry Ada Bo', 'go hall'], {
        party: [ada, { name: 'Bo', gear: ['leather'] }],
      }),
    );
    expect([run.read('Ada.load.carried'), run.read('clock.time')]).toEqual([1 + 12 + 1, '08:40']);
  });

  test('a secret door is found one search in six, and then leads both ways', () => {
    const rooms = { hall: { exits: ['outside', 'vault secret door'] }, vault: {} };
    const run = played(
      byHand(['go hall', 'go vault', 'search d6=2', 'go vault', 'search d6=1', 'go vault', 'go hall'], {
        rooms,
      }),
    );
    expect(skipsOf(run)).toEqual(['no-way', 'no-way']);
  });

  test('a trap springs two times in six, once', () => {
    const rooms = { hall: { exits: ['outside'], trap: 'pit' } };
    const run = played(
      byHand(['go hall d6=3', 'go outside', 'go hall d6=2,5 d20=14', 'go outside', 'go hall'], { rooms }),
    );
    expect([run.read('Ada.hp'), run.read('expedition.trapsSprung')]).toEqual([35, 1]);
  });
});

describe('supplies', () => {
  test('a torch lasts an hour, and in the dark the party goes at half pace and cannot search', () => {
    const run = played(byHand(['go hall', 'halt 3h', 'search', 'go crypt']));
    expect([run.read('expedition.light'), skipsOf(run), run.read('clock.time')]).toEqual([
      0,
      ['too-dark'],
      '11:50',
    ]);
  });

  test('a flask of oil lasts four hours in a lantern', () => {
    const party = [{ name: 'Ada', gear: ['backpack', 'lantern', '2 oil'] }];
    expect(played(byHand(['go hall', 'halt 1h'], { party })).read('expedition.light')).toBe(2 * 24 - 6);
  });

  test('hunger bites after three days without a ration, at DC 10 and then 11', () => {
    const rules = { ...QUIET, rulings: { missedNight: 'ignored' } };
    const script = ['wait 3d', 'halt 1m', 'wait 3d d20=10', 'wait 1d d20=10 d6=4'];
    const run = played(byHand(script, { rules }));
    expect([run.read('Ada.nonlethal'), run.read('Ada.fatigue')]).toEqual([4, 'fatigued']);
  });

  test('a party that has not rested for an hour fights at -1', () => {
    const rooms = { hall: { exits: ['outside', 'den 840 ft'] }, den: { monsters: '1 skeleton' } };
    const { events } = played(byHand(['go hall', 'go den', 'fight party'], { rooms }));
    const blow = events.find(({ roll }) => roll?.rule === 'combat.attack' && roll.who === 0);
    expect(blow.parts).toEqual([{ source: 'condition', about: 'weary', amount: -1 }]);
  });
});

describe('journeys', () => {
  test('speed 30 makes 24 miles in 8 hours, and half that in the hills', () => {
    const arrival = (terrain) =>
      played(byHand(['march 20h'], { journey: { miles: 12, terrain } })).read('clock.time');
    expect([arrival('road'), arrival('hills')]).toEqual(['12:00', '16:00']);
  });

  test('a teleport brings jet lag, and costs its fare each way', () => {
    const run = played(
      byHand(['expect Ada.jetLag == 5', 'return'], { journey: { teleport: 5, fare: '40 gp' } }),
    );
    expect([run.read('Ada.jetLag'), run.read('expedition.cost')]).toEqual([0, 80]);
  });

  test('only what was found and reaches town counts, and the rest stays where it lies', () => {
    const rooms = { hall: { exits: ['outside'], treasure: ['300 gp', '1 bust'] } };
    const party = [{ ...ada, gear: [...ada.gear, '50 gp'] }];
    const run = played(byHand(['go hall', 'pickup Ada 200 gp', 'go outside', 'return'], { rooms, party }));
    const bust = run.game.rules.items.get('bust').value / 100;
    expect(run.read('expedition')).toMatchObject({ gold: 200, goldLeft: 100 + bust, goldFound: 300 + bust });
  });
});

test('a watch costs its length and an interruption', () => {
  const run = played(
    byHand(['sleep party', 'halt 2h watch=Ada', 'halt 9h', 'wake party'], { party: [ada, 'Bo'] }),
  );
  const rests = run.events.filter(({ type }) => type === 'woke').map(({ rest }) => rest / 3600);
  expect(rests).toEqual([8, 11]);
});

describe('against closed forms', () => {
  // Monsters that always let the party pass, so that no time goes on fights.
  const harmless = {
    monsters: { sheep: { hp: 1, ac: 1, attack: 0, damage: 1, reaction: 20 } },
    encounterTables: { 'level-1': { monsters: ['sheep'] }, wilderness: { monsters: ['sheep'] } },
  };
  const vigil = (member, rules) =>
    byHand(['go hall', { repeat: 12, do: [{ if: 'expedition.foes.facing', do: ['talk'] }, 'halt 1 turn'] }], {
      party: [member],
      rules: { ...harmless, ...rules },
      rooms: { hall: { exits: ['outside 1 ft'] } },
      measure: ['expedition.wanderers'],
    });
  const RUNS = 3000;

  test('wandering monsters come one check in six, every second turn', () => {
    expect(errorsApart(meansOf(vigil(ada), RUNS)[0], 6 / 6, 6 * (1 / 6) * (5 / 6), RUNS)).toBeLessThan(3.5);
  });

  test('Stow & Load’s encounter range adds to the faces that bring them', () => {
    const laden = { name: 'Ada', gear: ['75 rations'] };
    expect(
      errorsApart(
        meansOf(vigil(laden, { load: { system: 'stow-and-load' } }), RUNS)[0],
        (6 * 3) / 6,
        6 * (3 / 6) * (3 / 6),
        RUNS,
      ),
    ).toBeLessThan(3.5);
  });

  test('a stocked room has monsters a third of the time, and treasure 5 times in 18', () => {
    const rooms = { hall: { exits: ['outside'], stocked: true } };
    const measure = [
      'expedition.foes.facing',
      'expedition.goldFound > 0',
      'expedition.foes.gold > 0',
      'expedition.trapsSprung',
    ];
    const means = meansOf(byHand(['go hall'], { rooms, measure }), RUNS);
    const treasure = (2 / 6) * (3 / 6) + (1 / 6) * (2 / 6) + (2 / 6) * (1 / 6);
    for (const [index, share] of [2 / 6, treasure, (2 / 6) * (3 / 6), (1 / 6) * (2 / 6)].entries()) {
      expect(errorsApart(means[index], share, share * (1 - share), RUNS)).toBeLessThan(3.5);
    }
  });
});
