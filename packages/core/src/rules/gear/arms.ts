const weapon = (value: number | string, lb: number, damage: string, more: object = {}) => ({
  value,
  lb,
  damage,
  ...more,
});
const light = { light: true };
const ranged = { ranged: true };
const thrown = { ranged: true, thrown: true };
const shot = { kind: 'ammunition', supply: true };

/** Price, pounds and damage are the SRD's, for a Medium wielder. */
export const weapons = {
  gauntlet: weapon(2, 1, '1d3', light),
  'spiked-gauntlet': weapon(5, 1, '1d4', light),
  dagger: weapon(2, 1, '1d4', light),
  'punching-dagger': weapon(2, 1, '1d4', light),
  'light-mace': weapon(5, 4, '1d6', light),
  sickle: weapon(6, 2, '1d6', light),
  handaxe: weapon(6, 3, '1d6', light),
  kukri: weapon(8, 2, '1d4', light),
  'light-pick': weapon(4, 3, '1d4', light),
  'light-hammer': weapon(1, 2, '1d4', light),
  sap: weapon(1, 2, '1d6', light),
  'short-sword': weapon(10, 2, '1d6', light),
  kama: weapon(2, 2, '1d6', light),
  nunchaku: weapon(2, 2, '1d6', light),
  sai: weapon(1, 1, '1d4', light),
  siangham: weapon(3, 1, '1d6', light),
  club: weapon(0, 3, '1d6'),
  'heavy-mace': weapon(12, 8, '1d8', { aliases: ['mace'] }),
  morningstar: weapon(8, 6, '1d8'),
  shortspear: weapon(1, 3, '1d6'),
  spear: weapon(2, 6, '1d8'),
  longspear: weapon(5, 9, '1d8'),
  quarterstaff: weapon(0, 4, '1d6', { aliases: ['staff'] }),
  battleaxe: weapon(10, 6, '1d8', { aliases: ['axe'] }),
  flail: weapon(8, 5, '1d8'),
  longsword: weapon(15, 4, '1d8'),
  'heavy-pick': weapon(8, 6, '1d6'),
  rapier: weapon(20, 2, '1d6'),
  scimitar: weapon(15, 4, '1d6'),
  trident: weapon(15, 4, '1d8'),
  warhammer: weapon(12, 5, '1d8'),
  falchion: weapon(75, 8, '2d4'),
  glaive: weapon(8, 10, '1d10', { jdims: 'large' }),
  greataxe: weapon(20, 12, '1d12'),
  greatclub: weapon(5, 8, '1d10'),
  'heavy-flail': weapon(15, 10, '1d10'),
  greatsword: weapon(50, 8, '2d6'),
  guisarme: weapon(9, 12, '2d4'),
  halberd: weapon(10, 12, '1d10'),
  lance: weapon(10, 10, '1d8'),
  ranseur: weapon(10, 12, '2d4'),
  scythe: weapon(18, 10, '2d4'),
  'bastard-sword': weapon(35, 6, '1d10'),
  'dwarven-waraxe': weapon(30, 8, '1d10'),
  'spiked-chain': weapon(25, 10, '2d4'),
  whip: weapon(1, 2, '1d3'),
  sling: weapon(0, 0, '1d4', ranged),
  shortbow: weapon(30, 2, '1d6', { ...ranged, aliases: ['bow'] }),
  longbow: weapon(75, 3, '1d8', ranged),
  'composite-shortbow': weapon(75, 2, '1d6', ranged),
  'composite-longbow': weapon(100, 3, '1d8', ranged),
  'hand-crossbow': weapon(100, 2, '1d4', ranged),
  'light-crossbow': weapon(35, 4, '1d8', { ...ranged, aliases: ['crossbow'] }),
  'heavy-crossbow': weapon(50, 8, '1d10', ranged),
  'throwing-axe': weapon(8, 2, '1d6', { ...light, thrown: true }),
  javelin: weapon(1, 2, '1d6', thrown),
  dart: weapon('5 sp', 0.5, '1d4', thrown),
  bolas: weapon(5, 2, '1d4', { ...thrown, plural: 'bolas' }),
  arrow: weapon('5 cp', 0.15, '1d6', shot),
  bolt: weapon('1 sp', 0.1, '1d8', { ...shot, aliases: ['crossbow bolt', 'quarrel'] }),
  'sling-bullet': weapon('1 cp', 0.5, '1d4', { ...shot, aliases: ['bullet'] }),
  shuriken: weapon('2 sp', 0.1, '1d2', { ...shot, plural: 'shuriken' }),
};

/** The load systems name these, and the SRD does not. Their prices and pounds are ours. */
export const otherWeapons = {
  sword: weapon(10, 3, '1d6'),
  blackjack: weapon(1, 1, '1d4', light),
  polearm: weapon(7, 12, '1d8'),
  claymore: weapon(30, 7, '1d8'),
  musket: weapon(500, 10, '1d8', ranged),
  'musket-shot': weapon('3 sp', 0.2, '1d8', { ...shot, aliases: ['shot', 'gunpowder'] }),
  'throwing-dagger': weapon(2, 1, '1d4', { ...light, thrown: true }),
  chakram: weapon(1, 1, '1d4', thrown),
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
  'tower-shield': { ...shield, value: 30, lb: 45, ac: 4, maxDex: 2, checkPenalty: -10 },
};
