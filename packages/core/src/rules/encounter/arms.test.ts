import { formatAmount } from '@tallystone/events';
import { describe, expect, test } from 'vitest';
import { right } from '../../testing/test-log.ts';
import { given } from '../../testing/test-table.ts';
import { readRulebook } from '../index.ts';
import { fighterOf } from './arms.ts';

const ada = (sheet, rules = {}) => given({ party: [{ name: 'Ada', ...sheet }], rules, dice: 'seeded' });
const routines = (sheet) =>
  fighterOf(ada(sheet).campaign, 0).routines.map(
    ({ attacks, missile }) =>
      `${missile ? `${missile.increment} ft ` : ''}${attacks.map(({ bonus }) => bonus.total).join('/')} ${formatAmount(attacks[0].damage)}`,
  );
const of = ({ events }, ...types) => events.filter(({ type }) => types.includes(type));
const strong = { str: 18, dex: 14 };

describe('a character’s attacks', () => {
  test.each([
    [{ attack: 5, gear: ['longsword', 'shield'] }, ['5 1d8']],
    [{ class: 'fighter', level: 6, gear: ['longsword', 'tower shield'] }, ['4/-1 1d8']],
    [{ attack: 11, gear: ['longsword', 'shield'] }, ['11/6/1 1d8']],
    [{ abilities: strong, gear: ['greatsword', 'shield'] }, ['4 2d6+6']],
    [{ abilities: strong, gear: ['longsword'] }, ['4 1d8+6']],
    [{ abilities: strong, gear: ['longsword', 'shield'] }, ['4 1d8+4']],
    [{ abilities: strong, gear: ['short sword'] }, ['4 1d6+4']],
    [{ abilities: { str: 6 }, gear: ['greatsword'] }, ['-2 2d6-2']],
    [{ race: 'halfling', gear: ['short sword'] }, ['1 1d4']],
    [{ size: 'large', gear: ['longsword'] }, ['-1 2d6']],
    [{ abilities: strong, gear: ['longbow', '20 arrows'] }, ['4 1d3+4', '100 ft 2 1d8']],
    [{ abilities: strong, gear: ['longbow'] }, ['4 1d3+4']],
    [{ abilities: strong, gear: ['2 javelins'] }, ['4 1d3+4', '30 ft 2 1d6+4']],
    [{ attack: 6, abilities: { str: 6 }, gear: ['crossbow', '9 bolts'] }, ['4/-1 1d3-2', '80 ft 6 1d8']],
    [{ gear: ['dagger'] }, ['0 1d4']],
    [{ gear: ['2 daggers'] }, ['0 1d4', '10 ft 0 1d4']],
  ])('%j are %j', (sheet, expected) => {
    expect(routines(sheet)).toEqual(expected);
  });

  test('are made with whatever suits the foe, packed or not', () => {
    const table = ada({ hp: 99, gear: ['backpack', 'longsword', 'club'] }).do('stow Ada club');
    const weapons = (foe) =>
      new Set(of(table.do(`fight Ada 1 ${foe}`), 'foe-struck', 'foe-missed').map(({ weapon }) => weapon));
    expect([weapons('skeleton'), weapons('zombie')]).toEqual([new Set(['club']), new Set(['longsword'])]);
  });

  test('use up arrows, and leave javelins to be picked up', () => {
    const left = (gear, item) => {
      const table = ada({ hp: 200, attack: 5, gear }).do('fight Ada 1 zombie distance=100 surprised=foes');
      const spent = of(table, 'missile-spent').length;
      expect(spent).toBeGreaterThan(0);
      return [table.campaign.character(0).gear.stacks.find((stack) => stack.item === item).count, spent];
    };
    const [arrows, shot] = left(['longsword', 'longbow', '20 arrows'], 'arrow');
    expect([arrows + shot, left(['longsword', '3 javelins'], 'javelin')[0]]).toEqual([20, 3]);
  });
});

describe('AC', () => {
  test.each([
    [{ gear: ['greatsword', 'shield'] }, 10],
    [{ gear: ['longsword', 'shield'] }, 12],
    [{ race: 'halfling', abilities: { dex: 18 }, gear: ['leather'] }, 17],
    [{ ac: 21, gear: ['chainmail'] }, 21],
  ])('of %j is %i', (sheet, ac) => {
    expect(ada(sheet).read('Ada.ac')).toBe(ac);
  });

  test('that is stated still moves with armour, and can be set', () => {
    const table = ada({ ac: 21, gear: ['chainmail'] }).do('drop Ada chainmail');
    expect([table.read('Ada.ac'), table.do('set Ada ac=13').read('Ada.ac')]).toEqual([16, 13]);
  });
});

describe('ranks', () => {
  const party = [
    { name: 'Ada', hp: 500, gear: ['longsword'] },
    { name: 'Bo', class: 'wizard', hp: 500, gear: ['crossbow', '50 bolts'] },
  ];
  const targets = (line) =>
    new Set(
      of(given({ party, dice: 'seeded' }).do(line), 'struck-by-foe', 'missed-by-foe').map(({ who }) => who),
    );

  test('keep a wizard from harm until the front is swamped', () => {
    expect(targets('fight party 3 zombies distance=10 surprised=nobody')).toEqual(new Set([0]));
    expect(targets('fight party 4 zombies distance=10 surprised=nobody')).toEqual(new Set([0, 1]));
  });
});

describe('a monster', () => {
  const attacksOf = (monsters, id) =>
    right(readRulebook({ monsters }))
      .monsters.get(id)
      .attacks.map((routine) =>
        routine.map(({ weapon, bonus, damage }) => `${weapon} ${bonus} ${formatAmount(damage)}`),
      );

  test('has its attacks as the SRD prints them', () => {
    const attacks = 'Axe +9/+4 melee (3d6+6/x3) and 2 claws –1 melee (1d4–1); or javelin +1 ranged (1d8+5)';
    expect(attacksOf({ brute: { hp: 9, ac: 9, attacks } }, 'brute')).toEqual([
      ['axe 9 3d6+6', 'axe 4 3d6+6', 'claw -1 1d4-1', 'claw -1 1d4-1'],
      ['javelin 1 1d8+5'],
    ]);
  });

  test('takes attack or damage as a change to its first attack, and both as its only one', () => {
    expect(attacksOf({ ghoul: { attack: 7 } }, 'ghoul')).toEqual([
      ['bite 7 1d6+1', 'claw 0 1d3', 'claw 0 1d3'],
    ]);
    expect(attacksOf({ ghoul: { attack: 7, damage: 2 } }, 'ghoul')).toEqual([[' 7 2']]);
  });

  test.each([
    [{ attack: 1 }, 'needs attack and damage'],
    [{ attacks: 'bite (1d6)' }, 'is not an attack'],
    [{ attacks: '99 claws +1 (1)' }, '1 to 20 attacks'],
    [{ attacks: 'bite +1 (1)', damageReduction: '5/wood' }, 'is not damage reduction'],
  ])('%j is refused', (figures, message) => {
    expect(readRulebook({ monsters: { brute: { hp: 9, ac: 9, ...figures } } }).left[0].message).toContain(
      message,
    );
  });

  test('fights beside others, and the party goes first for the most harm to a hit point', () => {
    const table = ada({ hp: 900, attack: 5, gear: ['greatsword'] }, { monsters: { ogre: { morale: 12 } } });
    table.do('fight party 1 ogre, 2 orcs distance=10 surprised=nobody');
    const struck = of(table, 'foe-struck').map(({ foe }) => foe);
    expect([...new Set(struck)]).toEqual([1, 2, 0]);
    expect(table.story[0]).toBe('An ogre and 2 orcs appear, 10 ft away.');
  });
});

describe('the fallen', () => {
  test('have half their pace at 0 hit points', () => {
    expect(ada({ hp: 5 }).do('damage Ada 5').read('Ada.load.pace')).toBe(60);
  });

  test('stop bleeding with any healing, until they are hurt again', () => {
    const table = ada({ hp: 5 }).do('damage Ada 10', 'heal Ada 1', 'wait 1h');
    expect([table.read('Ada.hp'), table.read('Ada.dying')]).toEqual([-4, false]);
    expect(table.do('damage Ada 1').read('Ada.dying')).toBe(true);
  });
});
