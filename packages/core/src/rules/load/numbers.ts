import { FIRST_SYSTEMS, OTHER_SYSTEMS, SYSTEM_NOTES } from './shipped.ts';

// The order here is that of a comparison.
const { pounds, ...countedFirst } = FIRST_SYSTEMS;

export const loadNumbers = {
  system: 'stone-odd',
  movement: {
    classicPace: 120,
    pacePerSpeed: 4,
    slowed: { times: 2, dividedBy: 3, roundedUpTo: 5 },
    runInHeavyArmour: 3,
  },

  ...countedFirst,
  jdims: {
    normalRules: 'stone-odd',
    pacesOf: 'stone-odd',
    coinsPerUnit: 100,
    smallPerLarge: 5,
    twoManShare: 2,
    pounds: { freeUnder: 1, small: 10, large: 60 },
    limit: 2,
    strength: [
      { from: 0, adds: -1 },
      { from: 6, adds: 0 },
      { from: 15, adds: 1 },
      { from: 18, adds: 2 },
    ],
    underLimit: { steps: 1 },
    atLimit: { steps: 2, attack: -2, ac: -2 },
    naked: 3,
    endsNakedness: ['clothes', 'cold-weather-outfit', 'backpack', 'large-backpack'],
    tooLongForBags: [
      'glaive',
      'guisarme',
      'halberd',
      'ranseur',
      'polearm',
      'scythe',
      'lance',
      'longspear',
      'spear',
      'quarterstaff',
      'pole',
      'ladder',
    ],
    bags: {
      'small-sack': { holds: 3, countsAs: 'small' },
      'large-sack': { holds: 10, countsAs: 'large' },
      'small-chest': { holds: 10, countsAs: 'large' },
      'medium-chest': { holds: 25, countsAs: 'double' },
      'large-chest': { holds: 50, countsAs: 'two-man' },
      'hand-cart': { holds: 50, countsAs: 'large', wheeled: true },
      'potion-belt': { holds: 5, countsAs: 'small', only: 'potion' },
      'scroll-belt': { holds: 5, countsAs: 'small', only: 'scroll' },
      'bag-of-holding': { holds: 200, countsAs: 'large' },
      'flying-disc': { holds: 50, countsAs: 'free' },
    },
  },
  pounds,
  ...OTHER_SYSTEMS,
};

export const loadReadings = {
  partialStones: 'round-up',
  looseChange: false,
  containers: 'enforced',
  magicBags: 'loot-first',
  encounterRange: 'chance',
  stowCounts: 'load',
  stowModifiers: 'd20',
  extraLargeItems: 'one-step',
};

const under = (system: string, ...keys: readonly string[]) => keys.map((key) => `load.${system}.${key}`);

export const loadHouseFigures = [
  ...Object.entries(SYSTEM_NOTES).flatMap(([id, { house = [] }]) => under(id, ...house)),
  ...under('jdims', 'pounds', 'tooLongForBags', 'bags.hand-cart.countsAs', 'bags.flying-disc'),
  'spells.burden-of-truth.dc',
];

export const loadSpellNumbers = {
  'share-the-load': { lasts: '1d4 hours', lastsPerLevel: '1h', largeItems: -1 },
  'burden-of-truth': { lasts: '1d4 turns', lastsPerLevel: '1 turn', largeItems: 2, dc: 12 },
};
