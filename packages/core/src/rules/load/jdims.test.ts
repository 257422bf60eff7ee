import { describe, expect, test } from 'vitest';
import { ada, load, skipReason } from '../../testing/laden.ts';
import { given } from '../../testing/test-table.ts';

const rules = { load: { system: 'jdims' } };
const finding = (things, member = {}, rulings = {}) =>
  ada('jdims', member, rulings).do(...things.map((thing) => `pickup Ada ${thing}`));
const pair = (ada = {}) =>
  given({
    rules,
    party: [
      { name: 'Ada', ...ada },
      { name: 'Bo', level: 3, abilities: { wis: 14 } },
    ],
  });

describe('the count', () => {
  test.each(['longsword', 'scroll', 'potion', 'cloak', 'very small rug', 'helmet', 'spellbook'])(
    'five of %s make a Large item',
    (item) => {
      expect([4, 5].map((count) => load(finding([`${count} ${item}`])).carried)).toEqual([0, 1]);
    },
  );

  test.each([
    'plate',
    'chainmail',
    'shield',
    'tapestry',
    'small treasure chest',
    'bust',
    'halfling body',
    'glaive',
  ])('%s is Large', (item) => {
    expect(load(finding([item]))).toMatchObject({
      carried: 1,
      step: 1,
      pace: 90,
      attack: 0,
      noStealth: false,
    });
  });

  test.each(['ring', 'jewel', 'jewellery', 'lockpick'])('%s is Free', (item) => {
    expect(load(finding([`100 ${item}`])).carried).toBe(0);
  });

  test('only full hundreds of coins count', () => {
    expect([499, 500].map((count) => load(finding([`${count} gp`])).carried)).toEqual([0, 1]);
  });

  test('two Large items cost two steps, 2 to hit and AC, and stealth; three are too many', () => {
    expect(load(finding(['2 busts']))).toMatchObject({
      step: 2,
      pace: 60,
      attack: -2,
      ac: -2,
      noStealth: true,
      overloaded: false,
    });
    expect(load(finding(['3 busts']))).toMatchObject({ overloaded: true, pace: 0 });
  });

  test.each([
    ['human', 5, 1],
    ['human', 6, 2],
    ['human', 14, 2],
    ['human', 15, 3],
    ['human', 17, 3],
    ['human', 18, 4],
    ['dwarf', 10, 3],
    ['dwarf', 18, 5],
    ['halfling', 10, 1],
  ])('a %s of Strength %d has a limit of %d', (race, str, limit) => {
    const member = { race, abilities: { str } };
    expect(load(finding([`${limit} busts`], member))).toMatchObject({
      step: 2,
      attack: -2,
      overloaded: false,
    });
    expect(load(finding([`${limit + 1} busts`], member)).overloaded).toBe(true);
  });

  test('extraLargeItems can make a strong character’s extra items free', () => {
    const steps = (rulings) =>
      [1, 2, 3, 4].map(
        (count) => load(finding([`${count} busts`], { abilities: { str: 18 } }, rulings)).step,
      );
    expect(steps({})).toEqual([1, 1, 1, 2]);
    expect(steps({ extraLargeItems: 'free' })).toEqual([0, 0, 1, 2]);
  });

  test('an elf has four Small to the Large, and some Small things are Large', () => {
    expect(load(finding(['4 scrolls'], { race: 'elf' })).carried).toBe(1);
    const party = [{ name: 'Ada', race: 'elf' }, { name: 'Bo' }];
    const table = given({ party, rules: { ...rules, items: { greatsword: { largeForElves: true } } } }).do(
      'pickup party greatsword',
    );
    expect([load(table).carried, load(table, 1).carried]).toEqual([1, 0]);
  });

  test.each([
    ['pony', 3],
    ['donkey', 3],
    ['light-horse', 5],
    ['mule', 6],
  ])('a %s carries %d with no penalty', (race, most) => {
    expect(load(finding([`${most} busts`], { race }))).toMatchObject({
      step: 0,
      attack: 0,
      overloaded: false,
    });
    expect(load(finding([`${most + 1} busts`], { race })).overloaded).toBe(true);
  });

  test('the naked carry three Small items, until they find clothes', () => {
    expect(load(finding(['3 scrolls'], { naked: true })).overloaded).toBe(false);
    const table = finding(['4 scrolls'], { naked: true });
    expect([load(table).overloaded, load(table.do('pickup Ada backpack')).overloaded]).toEqual([true, false]);
  });

  test('the loadstone is two Large items, and stays', () => {
    const table = finding(['loadstone']);
    for (const line of ['drop Ada loadstone', 'store Ada loadstone'])
      expect(skipReason(table.do(line))).toBe('cursed');
    expect(load(table.do('drop Ada everything')).carried).toBe(2);
  });
});

describe('the normal rules', () => {
  const knight = { gear: ['plate', 'shield', 'longsword'] };

  test('give the base step, and steps stop at 3', () => {
    expect(load(finding([], knight))).toMatchObject({ carried: 0, step: 1 });
    expect(load(finding(['bust'], knight)).step).toBe(2);
    expect(load(finding(['2 busts'], { gear: [...knight.gear, 'spear'] }))).toMatchObject({
      step: 3,
      pace: 30,
    });
  });

  test('take over what was found at a recalculation', () => {
    // 7 stones and a bust of 40 lb, which is 3.
    expect(load(finding(['bust'], knight).do('recalculate Ada'))).toMatchObject({ carried: 0, step: 2 });
  });

  test('no longer count what was thrown away', () => {
    expect(load(finding([], knight).do('drop Ada shield', 'drop Ada longsword')).step).toBe(0);
  });

  test('can be another system', () => {
    const table = given({
      rules: { load: { system: 'jdims', jdims: { normalRules: 'stone-3e' } } },
      party: [{ name: 'Ada', ...knight }],
    });
    expect(load(table).step).toBe(2);
  });
});

describe('bags', () => {
  test.each([
    // A bag of 3 as 1, and 3 or 4 loose.
    ['small bag', '6 scrolls', 0],
    ['small bag', '7 scrolls', 1],
    ['large bag', '4 scrolls', 0],
    ['large bag', '14 scrolls', 1],
    ['large bag', '15 scrolls', 2],
    ['large bag', '1,000 gp', 1],
    ['small chest', '10 scrolls', 1],
    ['medium chest', '25 scrolls', 2],
    ['medium chest', '7 scrolls', 1],
    ['potion belt', '8 potions', 0],
    ['potion belt', '5 scrolls', 1],
    ['scroll belt', '8 scrolls', 0],
    ['bag of holding', '200 scrolls', 1],
    ['backpack', '10 scrolls', 2],
    ['wheelbarrow', '50 scrolls', 1],
  ])('a %s with %s counts %d', (bag, things, count) => {
    expect(load(finding([bag, things])).carried).toBe(count);
  });

  test('a cart leaves neither stealth nor hands', () => {
    const table = finding(['hand-cart']);
    expect(load(table)).toMatchObject({ carried: 1, noStealth: true });
    expect(skipReason(table.do('pickup Ada medium chest'))).toBe('no-hands');
  });

  test('a Large item goes into a bag only by name, and if there is room', () => {
    const table = finding(['bag of holding', 'small sack', '3 busts into=bag-of-holding']);
    expect(load(table).carried).toBe(1);
    expect(skipReason(table.do('pickup Ada bust into=small-sack'))).toBe('no-room-in');
  });

  test('a dropped bag or backpack takes what was found and put into it', () => {
    const table = finding(['500 gp into=large-sack', '300 sp into=backpack'], {
      gear: ['backpack', 'large sack', 'rope'],
    });
    expect(table.do('drop Ada large sack').story).toContain('Ada drops a large sack, with 500 gp inside.');
    expect(table.do('drop Ada backpack').campaign.character(0).gear.stacks).toEqual([]);
  });
});

describe('two people', () => {
  test.each(['large chest', 'armoire', 'elf-sized statue'])('each count a %s as two Large items', (item) => {
    const table = pair().do(`pickup Ada,Bo ${item}`);
    for (const who of [0, 1])
      expect(load(table, who)).toMatchObject({ carried: 2, step: 2, overloaded: false });
    table.do(`drop Bo ${item}`);
    expect([load(table).carried, load(table, 1).carried]).toEqual([0, 0]);
  });

  test('can share a medium chest', () => {
    const table = pair().do('pickup Ada medium chest with=Bo', 'pickup Ada 2,500 gp');
    expect([load(table).carried, load(table, 1).carried]).toEqual([1, 1]);
  });

  test('are needed, however strong one is', () => {
    expect(load(finding(['statue'], { race: 'dwarf', abilities: { str: 18 } })).overloaded).toBe(true);
    expect(load(pair().do('pickup Ada,Bo statue', 'damage Bo 50')).overloaded).toBe(true);
  });
});

describe('spells', () => {
  test('share the load takes 1 off for 1d4 + level hours', () => {
    const table = pair().do('pickup Ada bust', 'cast Bo "share the load" Ada d4=2');
    expect([load(table).step, load(table.do('wait 4h59m')).step, load(table.do('wait 1m')).step]).toEqual([
      0, 0, 1,
    ]);
  });

  test('share the load does not work on a mule', () => {
    expect(skipReason(pair({ race: 'mule' }).do('cast Bo share-the-load Ada'))).toBe('beast');
  });

  test('burden of truth adds 2 for 1d4 + level turns, unless a Will save resists it', () => {
    const table = pair().do('cast Bo burden-of-truth Ada d20=14');
    expect([table.saves[0].dc, load(table).carried]).toEqual([14, 0]);
    table.do('cast Bo burden-of-truth Ada d20=13 d4=1');
    expect([
      load(table).attack,
      load(table.do('wait 39m')).carried,
      load(table.do('wait 1m')).carried,
    ]).toEqual([-2, 2, 0]);
  });
});
