const classicStones = {
  armour: { light: 1, medium: 3, heavy: 5 },
  shield: 1,
  weapon: 1,
  containers: { 'belt-pouch': 0.5, 'small-sack': 1, 'large-sack': 2, backpack: 3, 'large-backpack': 5 },
};

const everyStone = {
  heavyOver: 10,
  bundle: 20,
  bundlesPerUnit: 5,
  looseChange: 20,
  bodies: { tiny: 1, small: 2, medium: 12, large: 100, huge: 800, gargantuan: 6400 },
};

const aboveMedium = { large: 2, huge: 4, gargantuan: 8, colossal: 16 };
const mediumLoad = { slowed: true, maxDex: 3, checkPenalty: -3, run: 4 };
const heavyLoad = { slowed: true, maxDex: 1, checkPenalty: -6, run: 3 };

export const loadNumbers = {
  system: 'stone-odd',
  movement: {
    classicPace: 120,
    pacePerSpeed: 4,
    slowed: { times: 2, dividedBy: 3, roundedUpTo: 5 },
    runInHeavyArmour: 3,
  },

  // The three stone systems are Justin Alexander's.
  'stone-odd': {
    steps: {
      unburdened: { limit: 5, pace: 120 },
      light: { limit: 7, pace: 90 },
      medium: { limit: 10, pace: 60 },
      heavy: { limit: 20, pace: 30 },
    },
    beast: 3,
    coinsPerUnit: 150,
    poundsPerUnit: 15,
    ...classicStones,
    ...everyStone,
  },
  'stone-3e': {
    steps: {
      light: { limit: 3, perStrength: 0.5, least: 0.5, leastForSize: 0.25 },
      medium: { limit: 5, perStrength: 1, least: 1, leastForSize: 0.5, ...mediumLoad },
      heavy: { limit: 10, perStrength: 2, least: 2, leastForSize: 1, ...heavyLoad },
    },
    roundLimits: 'up',
    onTheLimit: 'heavier',
    sizes: { fine: 0.0625, diminutive: 0.125, tiny: 0.25, small: 0.5, ...aboveMedium },
    quadruped: 1.5,
    leastArmour: 0.5,
    armourSlows: true,
    coinsPerUnit: 500,
    poundsPerUnit: 10,
    ...classicStones,
    ...everyStone,
  },
  'stone-5e': {
    steps: {
      unburdened: { limit: 10, perStrength: 1, dividedBy: 3 },
      encumbered: { limit: 20, perStrength: 2, dividedBy: 3, speedLoss: 10 },
      'heavily-encumbered': { limit: 10, perStrength: 1, speedLoss: 20, disadvantage: true },
    },
    roundLimits: 'down',
    sizes: { fine: 0.5, diminutive: 0.5, tiny: 0.5, ...aboveMedium },
    quadruped: 2,
    armour: { light: 1, medium: 2, heavy: 4 },
    shield: 0.5,
    weapon: 0.5,
    coinsPerUnit: 750,
    poundsPerUnit: 15,
    containers: { 'belt-pouch': 0.5, 'small-sack': 1, 'large-sack': 1, backpack: 2, 'large-backpack': 4 },
    ...everyStone,
  },

  'stow-and-load': {
    steps: {
      'not-encumbered': { pace: 120, stealth: 1, encounterRange: -1 },
      'lightly-encumbered': { pace: 90 },
      'moderately-encumbered': { pace: 60, stealth: -1, encounterRange: 1 },
      'greatly-encumbered': { pace: 30, stealth: -2, encounterRange: 2, losesFirstRound: true },
    },
    perStep: 8,
    stow: 4,
    digging: '1d4-1',
    bxModifiers: [
      { from: 0, adds: -3 },
      { from: 4, adds: -2 },
      { from: 6, adds: -1 },
      { from: 9, adds: 0 },
      { from: 13, adds: 1 },
      { from: 16, adds: 2 },
      { from: 18, adds: 3 },
    ],
    dice: [4, 6, 8, 10, 12],
    thrownBundle: 3,
    ammunitionBundle: 20,
    coinsPerUnit: 100,
    armour: { light: 2, medium: 4, heavy: 6 },
    shield: 2,
    bodies: { small: 3, medium: 6 },
    freeUnder: 1,
    poundsPerUnit: 5,
    packsAs: 'stone-odd',
  },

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

  // The d20 SRD's carrying capacity.
  pounds: {
    steps: {
      light: { share: 1, dividedBy: 3 },
      medium: { share: 2, dividedBy: 3, ...mediumLoad },
      heavy: { share: 1, ...heavyLoad },
    },
    maximum: [
      10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 115, 130, 150, 175, 200, 230, 260, 300, 350, 400, 460, 520,
      600, 700, 800, 920, 1040, 1200, 1400,
    ],
    tremendous: { every: 10, times: 4 },
    biped: { fine: 0.125, diminutive: 0.25, tiny: 0.5, small: 0.75, medium: 1, ...aboveMedium },
    quadruped: {
      fine: 0.25,
      diminutive: 0.5,
      tiny: 0.75,
      small: 1,
      medium: 1.5,
      large: 3,
      huge: 6,
      gargantuan: 12,
      colossal: 24,
    },
    stagger: 2,
    drag: 5,
    coinsPerUnit: 50,
    packsAs: 'stone-3e',
  },
};

export const loadReadings = {
  partialStones: 'round-up',
  looseChange: false,
  containers: 'enforced',
  encounterRange: 'chance',
  stowCounts: 'load',
  stowModifiers: 'd20',
  extraLargeItems: 'one-step',
};

const under = (system: string, ...keys: readonly string[]) => keys.map((key) => `load.${system}.${key}`);

export const loadHouseFigures = [
  ...under('stone-odd', 'bodies.tiny', 'bodies.large', 'bodies.huge', 'bodies.gargantuan'),
  ...under('stone-3e', 'armour', 'shield', 'weapon', 'coinsPerUnit', 'containers', 'bodies'),
  ...under('stone-5e', 'bodies'),
  ...under('stow-and-load', 'armour', 'shield', 'freeUnder', 'poundsPerUnit', 'packsAs'),
  ...under(
    'stow-and-load',
    ...Object.keys(loadNumbers['stow-and-load'].steps).map((step) => `steps.${step}.pace`),
  ),
  ...under('jdims', 'pounds', 'bags.hand-cart.countsAs', 'bags.flying-disc'),
  ...under('pounds', 'packsAs'),
  'spells.burden-of-truth.dc',
];

export const loadSpellNumbers = {
  'share-the-load': { lasts: '1d4 hours', lastsPerLevel: '1h', largeItems: -1 },
  'burden-of-truth': { lasts: '1d4 turns', lastsPerLevel: '1 turn', largeItems: 2, dc: 12 },
};
