import { describe, expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';

// One foe with round figures, which never flees and always hits for 3.
const dummy = { hp: 10, ac: 15, attack: 2, damage: 3, morale: 12 };
const ada = { name: 'Ada', attack: 3, hp: 30, abilities: { str: 14 }, gear: ['longsword'] };

const table = (member = {}, rules = {}, monster = {}) =>
  given({
    party: [{ ...ada, ...member }],
    rules: { monsters: { dummy: { ...dummy, ...monster } }, ...rules },
  });
const FIGHT = 'fight Ada 1 dummy distance=30 surprised=nobody';
const PARTY_FIRST = 'd6=1';

const attacks = ({ events }) =>
  events
    .filter(({ type, roll }) => type === 'checked' && roll.rule === 'combat.attack')
    .map(({ roll, parts, dc, success }) => ({
      by: roll.who === 0 ? 'Ada' : 'foe',
      bonus: parts.reduce((sum, { amount }) => sum + amount, 0),
      dc,
      success,
    }));
const typesOf = ({ events }, ...types) =>
  events.map(({ type }) => type).filter((type) => types.includes(type));

describe('a round', () => {
  test('is a d20 with base attack and Strength against AC, then the weapon’s die with Strength', () => {
    const fight = table().do(`${FIGHT} ${PARTY_FIRST} d20=9,8,10 d8=8`);
    expect(attacks(fight)).toEqual([
      { by: 'Ada', bonus: 5, dc: 15, success: false },
      { by: 'foe', bonus: 2, dc: 10, success: true },
      { by: 'Ada', bonus: 5, dc: 15, success: true },
    ]);
    expect([fight.read('Ada.hp'), fight.read('fights.won')]).toEqual([27, 1]);
  });

  test('with every Cairn slot full, a blow lands as on someone at 0 hit points', () => {
    const fight = table({ gear: ['longsword', '9 torches'] }, { load: { system: 'cairn' } }).do(
      `${FIGHT} d6=4 d20=20`,
    );
    expect(fight.events.find(({ type }) => type === 'wounded')).toMatchObject({ amount: 30 + 3 });
  });

  test('counts armour, shield, and Dexterity up to what the armour allows', () => {
    const gear = ['chainmail', 'shield', 'longsword'];
    const fight = table({ gear, abilities: { str: 14, dex: 18 } }).do(`${FIGHT} d6=4 d20=2,20 d8=8`);
    const shield = fight.campaign.rules.items.get('shield').ac;
    expect(attacks(fight)[0]).toMatchObject({ by: 'foe', dc: 10 + 5 + shield + 2 });
  });

  test('finds a sleeper out of armour, and breaks the night', () => {
    const fight = table({ gear: ['chainmail', 'longsword'] }).do('sleep Ada', `${FIGHT} d6=4 d20=2,20 d8=8`);
    expect(attacks(fight)[0].dc).toBe(10);
    expect(fight.campaign.character(0).night.interruptions).toBe(1);
  });

  test.each([
    ['', 10 + 4],
    ['armoured', 10 + 8 + 1],
  ])('caps a sleeper’s Dexterity only by armour that is on (%s)', (bedding, dc) => {
    const nimble = table({ abilities: { str: 14, dex: 18 }, gear: ['plate', 'longsword'] });
    expect(attacks(nimble.do(`sleep Ada ${bedding}`, `${FIGHT} d6=4 d20=2,20 d8=8`))[0].dc).toBe(dc);
  });

  test.each([
    ['party', ['foe', 'Ada']],
    ['foes', ['Ada']],
  ])('is free for one side when the %s is surprised', (surprised, order) => {
    const initiative = surprised === 'party' ? PARTY_FIRST : 'd6=6';
    const faces = surprised === 'party' ? 'd20=2,20' : 'd20=20';
    const fight = table().do(
      `fight Ada 1 dummy distance=30 surprised=${surprised} ${initiative} ${faces} d8=8`,
    );
    expect(attacks(fight).map(({ by }) => by)).toEqual(order);
  });

  test('lets only three foes at one fighter', () => {
    const fight = table({ hp: 9 }, { conduct: { retreatBelow: 0 } }).do(
      'fight Ada 5 dummy distance=30 surprised=party d6=1 d20=20,20,20',
    );
    expect(attacks(fight)).toHaveLength(3);
  });
});

describe('morale', () => {
  const fight = (dice) =>
    table({}, {}, { hp: 1, morale: 7 }).do(`fight Ada 4 dummy distance=30 surprised=foes ${dice}`);

  test('breaks on 2d6 over the score, at the first death', () => {
    expect(fight('d6=1,4,4 d20=20 d8=1').events).toContainEqual({
      type: 'encounter-decided',
      outcome: 'routed',
    });
  });

  test('holds on the score, and is tested again at half strength', () => {
    const events = typesOf(
      fight('d6=1,3,4,4,4 d20=20,20 d8=1,1'),
      'foe-struck',
      'morale-held',
      'encounter-decided',
    );
    expect(events).toEqual(['foe-struck', 'morale-held', 'foe-struck', 'encounter-decided']);
  });
});

describe('the fallen', () => {
  const pair = () =>
    given({
      party: [{ ...ada, name: 'Bo', hp: 2 }, ada],
      rules: { monsters: { dummy }, conduct: { retreatBelow: 0 } },
    });
  const BO_FALLS = 'fight party 1 dummy distance=30 surprised=nobody d6=4 d2=1';

  test('bleed a point a round until they stabilise, one time in ten', () => {
    const fight = pair().do(`${BO_FALLS} d20=20,1,1,1,1,1,1,20 d10=2,10,1 d8=8`);
    expect(fight.read('Bo.hp')).toBe(2 - 3 - 1 - 1);
  });

  test('die when nobody is left standing', () => {
    const fight = table({ hp: 3 }).do(`${FIGHT} d6=4 d20=20`);
    expect([fight.read('Ada.alive'), fight.read('fights.lost')]).toEqual([false, 1]);
  });
});

describe('what the other rules do to a fight', () => {
  const firstBlow = (fight, dice = 'd20=20 d8=8') => attacks(fight.do(`${FIGHT} ${PARTY_FIRST} ${dice}`))[0];
  const frail = { hp: 1 };

  test('fatigue takes 1 off attacks and damage, through Strength', () => {
    const fight = table({}, {}, frail).do('sleep Ada 6h d20=1');
    expect(firstBlow(fight).bonus).toBe(4);
    expect(fight.events.find(({ type }) => type === 'foe-struck').damage).toBe(8 + 1);
  });

  test('abyss dust takes 4 off attacks', () => {
    expect(firstBlow(table({}, {}, frail).do('dose Ada abyss-dust willing d4=1,1,1')).bonus).toBe(1);
  });

  test('temporary hit points go first', () => {
    const fight = table().do(
      'dose Ada barbarians-blood willing',
      'wait 1m d4=1,1 d20=20',
      `${FIGHT} d6=4 d20=20,20 d8=8`,
    );
    expect([fight.read('Ada.tempHp'), fight.read('Ada.hp')]).toEqual([0, 29]);
  });

  test.each([
    [11, 0, 29],
    [12, 2, 27],
  ])('undead who meet shadebane and roll %i attack at +%i', (save, bonus, hp) => {
    const fight = table({}, {}, { undead: true }).do(
      'dose Ada shadebane willing',
      'wait 1m',
      `${FIGHT} d6=4 d20=${save},20,20 d8=8`,
    );
    expect([attacks(fight)[0].bonus, fight.read('Ada.hp')]).toEqual([bonus, hp]);
  });

  test('JDIMS at its limit costs 2 on attacks and AC', () => {
    const fight = table({}, { load: { system: 'jdims' } }).do(
      'pickup Ada 2 tapestries',
      `${FIGHT} d6=4 d20=1,20 d8=8`,
    );
    expect(attacks(fight)).toMatchObject([{ dc: 8 }, { bonus: 3 }]);
  });

  test('the heaviest 5E load gives disadvantage, so both dice have to hit', () => {
    const laden = { gear: ['longsword', { name: 'anvil', lb: 150 }] };
    const fight = table(laden, { load: { system: 'stone-5e' } }).do(
      `${FIGHT} ${PARTY_FIRST} d20=20,2,1,20,20 d8=8`,
    );
    expect(typesOf(fight, 'foe-missed', 'foe-struck')).toEqual(['foe-missed', 'foe-struck']);
  });
});

describe('Stow & Load', () => {
  const rules = { load: { system: 'stow-and-load' } };
  // Str 14 holds 10 load a step, the sword is 3, and 100 coins are 1.
  const atStep = (step) => ({ gear: ['longsword', `${step * 1000 + 100} gp`] });

  test('the last step loses the first round', () => {
    const fight = table(atStep(3), rules).do(`${FIGHT} ${PARTY_FIRST} d20=1,20 d8=8`);
    expect(attacks(fight).map(({ by }) => by)).toEqual(['foe', 'Ada']);
  });

  test.each([
    [0, 3],
    [1, 2],
    [2, 1],
  ])('step %i surprises monsters on %i faces of six', (step, faces) => {
    const fight = table(atStep(step), rules).do('fight Ada 1 dummy distance=30 d6=6,6,1 d20=20 d8=8');
    expect(fight.events.find(({ roll }) => roll?.rule === 'meeting.foes-surprised').faces).toBe(faces);
  });

  test('encounter range moves the distance by 10 ft a point, under that reading', () => {
    const byDistance = { ...rules, rulings: { encounterRange: 'distance' } };
    const fight = table(atStep(2), { ...byDistance, combat: { engagedWithin: 60 } }).do(
      'fight Ada 1 dummy surprised=nobody d6=2,3,1 d20=20 d8=8',
    );
    expect(fight.events.find(({ type }) => type === 'foes-appeared').distance).toBe(60);
  });

  test.each([
    ['at hand is drunk at once', ['potion', 'longsword', '300 gp'], 'd20=1,20', 1],
    [
      'out of reach takes 1d4 - 1 rounds to find first',
      ['longsword', '300 gp', 'potion'],
      'd4=3 d20=1,1,1,20',
      3,
    ],
  ])('a potion %s', (_, gear, dice, foeAttacks) => {
    const hurt = table({ gear }, { ...rules, conduct: { retreatBelow: 0 } }).do('damage Ada 22');
    const fight = hurt.do(`${FIGHT} ${PARTY_FIRST} ${dice} d8=8,8`);
    expect([attacks(fight).filter(({ by }) => by === 'foe').length, fight.read('Ada.hp')]).toEqual([
      foeAttacks,
      17,
    ]);
  });
});

test('a fight needs monsters', () => {
  expect(table().do('fight party').events).toEqual([
    { type: 'skipped', refusal: { reason: 'no-foes', who: -1, about: '' } },
  ]);
});
