const weapon = (value: number | string, lb: number, damage: string, more: object = {}) => ({
  value,
  lb,
  damage,
  ...more,
});
const light = { light: true };
const ranged = { ranged: true };
const thrown = { ranged: true, thrown: true };
const blunt = { wounds: 'bludgeoning' };
const pointed = { wounds: 'piercing' };
const bow = { shoots: 'arrow', strength: 'penalty' };
const crossbow = { shoots: 'bolt', strength: 'none', loading: 0 };
const shot = { kind: 'ammunition', supply: true };

/** Price, pounds and damage are the SRD's, for a Medium wielder. */
export const weapons = {
  gauntlet: weapon(2, 1, '1d3', { ...light, ...blunt }),
  'spiked-gauntlet': weapon(5, 1, '1d4', { ...light, ...pointed }),
  dagger: weapon(2, 1, '1d4', { ...light, wounds: ['piercing', 'slashing'], range: 10 }),
  'punching-dagger': weapon(2, 1, '1d4', { ...light, ...pointed }),
  'light-mace': weapon(5, 4, '1d6', { ...light, ...blunt }),
  sickle: weapon(6, 2, '1d6', light),
  handaxe: weapon(6, 3, '1d6', light),
  kukri: weapon(8, 2, '1d4', light),
  'light-pick': weapon(4, 3, '1d4', { ...light, ...pointed }),
  'light-hammer': weapon(1, 2, '1d4', { ...light, ...blunt, range: 20 }),
  sap: weapon(1, 2, '1d6', { ...light, ...blunt }),
  'short-sword': weapon(10, 2, '1d6', { ...light, ...pointed }),
  kama: weapon(2, 2, '1d6', light),
  nunchaku: weapon(2, 2, '1d6', { ...light, ...blunt }),
  sai: weapon(1, 1, '1d4', { ...light, ...blunt }),
  siangham: weapon(3, 1, '1d6', { ...light, ...pointed }),
  club: weapon(0, 3, '1d6', blunt),
  'heavy-mace': weapon(12, 8, '1d8', { aliases: ['mace'], ...blunt }),
  morningstar: weapon(8, 6, '1d8', { wounds: ['bludgeoning', 'piercing'] }),
  shortspear: weapon(1, 3, '1d6', { ...pointed, range: 20 }),
  spear: weapon(2, 6, '1d8', { ...pointed, twoHanded: true }),
  longspear: weapon(5, 9, '1d8', { ...pointed, twoHanded: true }),
  quarterstaff: weapon(0, 4, '1d6', { aliases: ['staff'], ...blunt, twoHanded: true }),
  battleaxe: weapon(10, 6, '1d8', { aliases: ['axe'] }),
  flail: weapon(8, 5, '1d8', blunt),
  longsword: weapon(15, 4, '1d8'),
  'heavy-pick': weapon(8, 6, '1d6', pointed),
  rapier: weapon(20, 2, '1d6', pointed),
  scimitar: weapon(15, 4, '1d6'),
  trident: weapon(15, 4, '1d8', pointed),
  warhammer: weapon(12, 5, '1d8', blunt),
  falchion: weapon(75, 8, '2d4', { twoHanded: true }),
  glaive: weapon(8, 10, '1d10', { jdims: 'large', twoHanded: true }),
  greataxe: weapon(20, 12, '1d12', { twoHanded: true }),
  greatclub: weapon(5, 8, '1d10', { ...blunt, twoHanded: true }),
  'heavy-flail': weapon(15, 10, '1d10', { ...blunt, twoHanded: true }),
  greatsword: weapon(50, 8, '2d6', { twoHanded: true }),
  guisarme: weapon(9, 12, '2d4', { twoHanded: true }),
  halberd: weapon(10, 12, '1d10', { wounds: ['piercing', 'slashing'], twoHanded: true }),
  lance: weapon(10, 10, '1d8', { ...pointed, twoHanded: true }),
  ranseur: weapon(10, 12, '2d4', { ...pointed, twoHanded: true }),
  scythe: weapon(18, 10, '2d4', { wounds: ['piercing', 'slashing'], twoHanded: true }),
  'bastard-sword': weapon(35, 6, '1d10'),
  'dwarven-waraxe': weapon(30, 8, '1d10'),
  'spiked-chain': weapon(25, 10, '2d4', { ...pointed, twoHanded: true }),
  whip: weapon(1, 2, '1d3'),
  sling: weapon(0, 0, '1d4', {
    ...light,
    ...ranged,
    ...blunt,
    range: 50,
    shoots: 'sling-bullet',
    loading: 0,
  }),
  shortbow: weapon(30, 2, '1d6', {
    ...ranged,
    aliases: ['bow'],
    ...pointed,
    twoHanded: true,
    range: 60,
    ...bow,
  }),
  longbow: weapon(75, 3, '1d8', { ...ranged, ...pointed, twoHanded: true, range: 100, ...bow }),
  'composite-shortbow': weapon(75, 2, '1d6', { ...ranged, ...pointed, twoHanded: true, range: 70, ...bow }),
  'composite-longbow': weapon(100, 3, '1d8', { ...ranged, ...pointed, twoHanded: true, range: 110, ...bow }),
  'hand-crossbow': weapon(100, 2, '1d4', { ...light, ...ranged, ...pointed, range: 30, ...crossbow }),
  'light-crossbow': weapon(35, 4, '1d8', {
    ...ranged,
    aliases: ['crossbow'],
    ...pointed,
    twoHanded: true,
    range: 80,
    ...crossbow,
  }),
  'heavy-crossbow': weapon(50, 8, '1d10', {
    ...ranged,
    ...pointed,
    twoHanded: true,
    range: 120,
    ...crossbow,
    loading: 1,
  }),
  'throwing-axe': weapon(8, 2, '1d6', { ...light, thrown: true, range: 10 }),
  javelin: weapon(1, 2, '1d6', { ...light, ...thrown, ...pointed, range: 30 }),
  dart: weapon('5 sp', 0.5, '1d4', { ...light, ...thrown, ...pointed, range: 20 }),
  bolas: weapon(5, 2, '1d4', { ...light, ...thrown, plural: 'bolas', ...blunt, range: 10 }),
  arrow: weapon('5 cp', 0.15, '1d6', shot),
  bolt: weapon('1 sp', 0.1, '1d8', { ...shot, aliases: ['crossbow bolt', 'quarrel'] }),
  'sling-bullet': weapon('1 cp', 0.5, '1d4', { ...shot, aliases: ['bullet'] }),
  shuriken: weapon('2 sp', 0.1, '1d2', { ...shot, plural: 'shuriken' }),
};

/** The load systems name these, and the SRD does not. Their prices and pounds are ours. */
export const otherWeapons = {
  sword: weapon(10, 3, '1d6'),
  blackjack: weapon(1, 1, '1d4', { ...light, ...blunt }),
  polearm: weapon(7, 12, '1d8', { twoHanded: true }),
  claymore: weapon(30, 7, '1d8', { twoHanded: true }),
  musket: weapon(500, 10, '1d8', {
    ...ranged,
    ...pointed,
    twoHanded: true,
    range: 50,
    shoots: 'musket-shot',
    strength: 'none',
    loading: 1,
  }),
  'musket-shot': weapon('3 sp', 0.2, '1d8', { ...shot, aliases: ['shot', 'gunpowder'] }),
  'throwing-dagger': weapon(2, 1, '1d4', { ...light, thrown: true, ...pointed, range: 10 }),
  chakram: weapon(1, 1, '1d4', { ...light, ...thrown, range: 30 }),
};

type Figures = [value: number, lb: number, ac: number, maxDex: number, checkPenalty: number];

/** A suit whose name has "armour" in it answers to "armor" too. */
function suit(
  armour: string,
  name: string,
  [value, lb, ac, maxDex, checkPenalty]: Figures,
  ...others: string[]
) {
  const aliases = name.endsWith('armour') ? [name.replace('armour', 'armor'), ...others] : others;
  return { name, plural: `suits of ${name}`, aliases, armour, value, lb, ac, maxDex, checkPenalty };
}

const shield = { kind: 'shield', jdims: 'large' };

export const armour = {
  padded: suit('light', 'padded armour', [5, 10, 1, 8, 0]),
  leather: suit('light', 'leather armour', [10, 15, 2, 6, 0]),
  'studded-leather': suit('light', 'studded leather armour', [25, 20, 3, 5, -1]),
  'chain-shirt': { armour: 'light', value: 100, lb: 25, ac: 4, maxDex: 4, checkPenalty: -2 },
  hide: suit('medium', 'hide armour', [15, 25, 3, 4, -3]),
  scale: suit('medium', 'scale mail', [50, 30, 4, 3, -4]),
  chainmail: suit('medium', 'chainmail', [150, 40, 5, 2, -5], 'chain'),
  breastplate: { armour: 'medium', value: 200, lb: 30, ac: 5, maxDex: 3, checkPenalty: -4 },
  splint: suit('heavy', 'splint mail', [200, 45, 6, 0, -7]),
  banded: suit('heavy', 'banded mail', [250, 35, 6, 1, -6]),
  'half-plate': suit('heavy', 'half-plate', [600, 50, 7, 0, -7]),
  plate: suit('heavy', 'plate armour', [1500, 50, 8, 1, -6], 'full plate', 'plate mail'),
  shield: { ...shield, value: 7, lb: 10, ac: 2, checkPenalty: -2, aliases: ['heavy wooden shield'] },
  buckler: { ...shield, value: 15, lb: 5, ac: 1, checkPenalty: -1 },
  'light-wooden-shield': { ...shield, value: 3, lb: 5, ac: 1, checkPenalty: -1 },
  'light-steel-shield': { ...shield, value: 9, lb: 6, ac: 1, checkPenalty: -1 },
  'heavy-steel-shield': { ...shield, value: 20, lb: 15, ac: 2, checkPenalty: -2 },
  'tower-shield': { ...shield, value: 30, lb: 45, ac: 4, maxDex: 2, checkPenalty: -10, attackPenalty: -2 },
};
