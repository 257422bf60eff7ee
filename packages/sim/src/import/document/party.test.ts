import { writtenMember } from '@tallystone/core';
import { expect, test } from 'vitest';
import { defaultRules } from '../../scenario/stand-ins.ts';
import { imported } from '../../testing/imports.ts';
import { scenarioOf } from '../../testing/scenarios.ts';
import { COLUMNS } from '../entries/columns.ts';

const PARTY = `Character,Player,Race,Lvl,Strength,CON,Fortitude,Speed,Equipment,Gold,Addicted to
Hild,Sam,Dwarf,3rd,16 (+3),14,+3,20 ft.,"Chainmail, Torch x3, 1,200 gp, ice axe",12.5,Snakeweed
Wren,,,,,,,,"dagger
rope",,none`;

test('a party becomes a scenario, and can carry the gear of another file', () => {
  const { document, yaml, said } = imported([PARTY, 'Name,Weight\nIce axe,2']);
  expect(document).toEqual({
    rules: { items: { 'ice-axe': { lb: 2 } } },
    party: [
      {
        name: 'Hild',
        race: 'dwarf',
        level: 3,
        speed: 20,
        abilities: { str: 16, con: 14 },
        saves: { fort: 3 },
        gear: ['Chainmail', 'Torch x3', '1,200 gp', 'ice axe', '12 gp', '5 sp'],
        addictedTo: ['Snakeweed'],
      },
      { name: 'Wren', gear: ['dagger', 'rope'] },
    ],
  });
  expect(said).toEqual([
    expect.stringContaining('"Player" is not used'),
    expect.stringContaining('base saves'),
  ]);
  expect(scenarioOf(yaml).setup.party[0].gear).toContainEqual({ item: 'gp', count: 1200, stowed: false });
});

test('a faulty cell or thing is listed, and the rest of the character is kept', () => {
  const { document, said } = imported(
    'Name,Race,Str,Gear\nHild,Dwarv,999,"tourch, rope, 1.000 gp"\nhild,,,\nParty,,,',
  );
  expect(document.party).toEqual([{ name: 'Hild', gear: ['rope'] }]);
  expect(said.join('\n')).toMatch(
    /its str is left out.*"torch"\?.*"1.000".*"dwarf"\?.*that name.*meaning of its own/su,
  );
});

test('a lone column of names is a party only if its owner says so', () => {
  expect(() => imported('Name\nHild\nWren')).toThrow('no header row');
  expect(imported('Name\nHild\nWren', { as: 'party' }).members).toEqual(['Hild', 'Wren']);
});

test.each([
  ['Stout Halfling', 'Monk 5', { race: 'halfling', class: 'monk', level: 5 }],
  ['"Gnome, Rock"', '3rd-level Magic-User', { race: 'gnome', class: 'wizard', level: 3 }],
  ['Half-Elf (Drow)', 'Cleric (Life) lvl 2', { race: 'half-elf', class: 'cleric', level: 2 }],
  // Fighter 3 has +3 and saves of 3, 1, 1. Rogue 2 has +1, and 0, 3, 0.
  [
    'Variant Human',
    'Rogue 2 / Fighter 3',
    { race: 'human', class: 'fighter', level: 5, attack: 4, saves: { fort: 3, reflex: 4, will: 1 } },
  ],
])('a %s %s has that race, class and level', (race, calling, member) => {
  const { document, said } = imported(
    `Name,Race,Class,HP,Gear,Coins\nPip,${race},${calling},9/35,Dagger|Club,3 sp 2 gp`,
  );
  expect(document.party).toEqual([
    { name: 'Pip', hp: 35, wounds: 26, gear: ['Dagger', 'Club', '2 gp', '3 sp'], ...member },
  ]);
  expect(said.join()).not.toContain('left-out');
});

test.each([
  ['22 / 14', '', { wounds: 8 }],
  ['22/22', '', {}],
  ['14/22', '3', { wounds: 3 }],
])('hit points of %s, with wounds of "%s", give the most and what is lost', (hp, wounds, lost) => {
  const { document } = imported(`Name,Class,HP,Wounds\nPip,rogue,${hp},${wounds}`);
  expect(document.party).toEqual([{ name: 'Pip', class: 'rogue', hp: 22, ...lost }]);
});

test('every key of a member has a column', () => {
  const keys = Object.keys(writtenMember(defaultRules()).props);
  const columns = COLUMNS.party.map(({ key }) => key);
  // These two have a column for each of their own keys.
  expect(keys.filter((key) => !columns.includes(key))).toEqual(['abilities', 'saves']);
});

test('a member has the AC, spells and ailments of the row', () => {
  const { document, said } = imported(
    'Name,Class,AC,Spells,Wounds,Fatigue,Ability damage,Gear\n' +
      'Ada,Wizard 3,17 (touch 12),"1st: Sleep x2, Magic Missile; 2nd: Zap",2,Fatigued,"2 Str, Con 1",mwk dagger',
  );
  expect(document.party[0]).toMatchObject({
    ac: 17,
    spells: ['Sleep', 'Magic Missile'],
    wounds: 2,
    fatigue: 'fatigued',
    abilityDamage: { str: 2, con: 1 },
    gear: ['mwk dagger'],
  });
  expect(said).toEqual([
    expect.stringMatching(/^assumed .*"mwk dagger" counts as the plain item "dagger"/u),
    expect.stringMatching(/^left-out .*unknown spell "Zap"/u),
  ]);
});

test.each([
  ['3', '9', [16, 10]],
  ['3 [16]', '9 [10]', [16, 10]],
  ['16', '8', [16, 8]],
])('a party with ACs of %s and %s has %j', (one, other, acs) => {
  const { party } = imported(`Name,HP,AC\nAda,5,${one}\nBo,5,${other}`).document;
  expect(party.map(({ ac }) => ac)).toEqual(acs);
});
