const shallow = { traps: ['pit', 'darts', 'falling-stones'] };
const deep = { traps: ['spiked-pit', 'falling-stones', 'poison-needle'] };

/** The classic dungeon procedure (B/X), with the d20 SRD's overland travel and hunger. */
export const expeditionNumbers = {
  wandering: { chance: '1 in 6', inDungeon: '2 turns', inDungeonCamp: '2h', inWilderness: '8h' },
  exploration: {
    knownGround: 3,
    paceInTheDark: 0.5,
    torchBurns: '6 turns',
    oilBurns: '24 turns',
    restEvery: '1h',
    restTakes: '1 turn',
    searchTakes: '1 turn',
    searchFinds: '1 in 6',
    encounterTakes: '1 turn',
    trapSprings: '2 in 6',
  },
  stocking: {
    monster: { faces: 2, treasure: '3 in 6' },
    trap: { faces: 1, treasure: '2 in 6' },
    special: { faces: 1, treasure: '0 in 6' },
    empty: { faces: 2, treasure: '1 in 6' },
  },
  travel: {
    milesPerDay: 24,
    atPace: 120,
    marchingDay: '8h',
    terrains: {
      road: { speed: 1 },
      plains: { speed: 0.75 },
      forest: { speed: 0.5 },
      hills: { speed: 0.5 },
      swamp: { speed: 0.5 },
      mountains: { speed: 0.5 },
    },
    beastPrice: '8 gp',
    litter: { bearers: 2, pace: 30 },
  },
  hunger: { afterDays: 3, dc: 10, dcPerDay: 1, damage: '1d6' },
  traps: {
    pit: { dc: 15, damage: '1d6' },
    darts: { dc: 14, damage: '2d4' },
    'falling-stones': { dc: 15, damage: '2d6' },
    'spiked-pit': { dc: 15, damage: '3d6' },
    'poison-needle': { save: 'fort', dc: 14, damage: '1d6', to: 'con' },
  },
  hoards: {
    'level-1': { holds: ['1d6x100 sp', '50% 1d6x10 gp', '5% 1d6 gems', '2% 1d6 jewellery'] },
    'level-2': { holds: ['1d12x100 sp', '50% 1d6x100 gp', '10% 1d6 gems', '5% 1d6 jewellery'] },
    'level-4': { holds: ['1d6x1000 sp', '1d6x200 gp', '20% 1d6 gems', '10% 1d6 jewellery'] },
    'small-lair': {
      holds: ['1d6x500 cp', '2d6x100 sp', '1d6x30 gp', '20% 1d4 gems', '15% 1 tapestry', '20% 1 potion'],
    },
    'great-lair': {
      holds: [
        '2d6x200 sp',
        '2d4x100 gp',
        '30% 1d6 gems',
        '10% 1d3 jewellery',
        '20% 1 bust',
        '20% 1 tapestry',
        '10% 1 statue',
        '30% 1 potion',
      ],
    },
  },
  encounterTables: {
    wilderness: { monsters: ['wolf', 'bandit', 'norker'] },
    'level-1': {
      monsters: ['dire-rat', 'norker', 'norker', 'bandit', 'skeleton', 'giant-spider'],
      ...shallow,
      unguarded: 'level-1',
      guarded: 'small-lair',
    },
    'level-2': {
      monsters: ['2d4 norkers', '2d4 bandits', '2d4 skeletons', 'zombie', 'ghoul', '1d3+1 giant-spiders'],
      ...deep,
      unguarded: 'level-2',
      guarded: 'great-lair',
    },
    'level-3': {
      monsters: ['3d4 norkers', '1d4+2 zombies', '1d4+1 ghouls', 'ogre', 'wight'],
      ...deep,
      unguarded: 'level-2',
      guarded: 'great-lair',
    },
    'level-4': {
      monsters: ['2d4 ghouls', '1d3 ogres', '1d3 wights'],
      ...deep,
      unguarded: 'level-4',
      guarded: 'level-4',
    },
  },
};

export const expeditionHouseFigures = [
  'wandering.inDungeonCamp',
  'wandering.inWilderness',
  'exploration.paceInTheDark',
  'travel.litter',
  'traps',
  'hoards.small-lair',
  'hoards.great-lair',
  'encounterTables',
];
