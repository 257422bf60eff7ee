import type { Scores } from '@tallystone/events';

const beast = (hitDice: number, abilities: Partial<Scores>) => ({
  beast: true,
  quadruped: true,
  size: 'large',
  abilities: { dex: 13, int: 2, wis: 11, ...abilities },
  hitDice,
  goodSaves: ['fort', 'reflex'],
});

/** The loads that the SRD prints for horses are those of a Strength 1 lower than their scores. */
const horse = (str: number) => ({
  ...beast(3, { str, con: 15, wis: 12, cha: 6 }),
  loadStrength: -1,
  jdims: { carries: 5 },
});

export const NPC_CLASSES = {
  adept: { hitDie: 6, attackPerLevel: 0.5, goodSaves: ['will'], castsWith: 'wis' },
  aristocrat: { hitDie: 8, attackPerLevel: 0.75, goodSaves: ['will'] },
  commoner: { hitDie: 4, attackPerLevel: 0.5, goodSaves: [] },
  expert: { hitDie: 6, attackPerLevel: 0.75, goodSaves: ['will'] },
  warrior: { hitDie: 8, attackPerLevel: 1, goodSaves: ['fort'] },
};

/** From the d20 SRD, with the classic paces of OD&D and the figures of JDIMS. */
export const characterNumbers = {
  characters: { deathAtHp: -10, disabledPace: 0.5, defaultHitDie: 8, nonlethalHealsPerLevel: 1 },
  races: {
    human: { size: 'medium', speed: 30 },
    elf: { size: 'medium', speed: 30, rests: 'trance', jdims: { smallPerLarge: 4, slight: true } },
    dwarf: { size: 'medium', speed: 20, poisonSave: 2, steady: true, jdims: { extraLarge: 1 } },
    halfling: { size: 'small', speed: 20, jdims: { extraLarge: -1 } },
    gnome: { size: 'small', speed: 20 },
    'half-elf': { size: 'medium', speed: 30 },
    'half-orc': { size: 'medium', speed: 30 },
    donkey: { ...beast(2, { str: 10, con: 12, cha: 4 }), size: 'medium', speed: 30, jdims: { carries: 3 } },
    pony: { ...beast(2, { str: 13, con: 12, cha: 4 }), size: 'medium', speed: 40, jdims: { carries: 3 } },
    mule: { ...beast(3, { str: 16, con: 17, cha: 6 }), speed: 30, jdims: { carries: 6 } },
    horse: { ...horse(16), speed: 50 },
    'light-horse': { ...horse(14), speed: 60, classicPace: 240 },
    'medium-horse': { ...horse(15), speed: 50, classicPace: 180 },
    'heavy-horse': { ...horse(16), speed: 50 },
    'draft-horse': { ...horse(16), speed: 50 },
  },
  classes: {
    barbarian: { hitDie: 12, attackPerLevel: 1, goodSaves: ['fort'] },
    bard: { hitDie: 6, attackPerLevel: 0.75, goodSaves: ['reflex', 'will'], castsWith: 'cha' },
    cleric: { hitDie: 8, attackPerLevel: 0.75, goodSaves: ['fort', 'will'], castsWith: 'wis' },
    druid: { hitDie: 8, attackPerLevel: 0.75, goodSaves: ['fort', 'will'], castsWith: 'wis' },
    fighter: { hitDie: 10, attackPerLevel: 1, goodSaves: ['fort'] },
    monk: { hitDie: 8, attackPerLevel: 0.75, goodSaves: ['fort', 'reflex', 'will'] },
    paladin: { hitDie: 10, attackPerLevel: 1, goodSaves: ['fort'], castsWith: 'wis' },
    ranger: { hitDie: 8, attackPerLevel: 1, goodSaves: ['fort', 'reflex'], castsWith: 'wis' },
    rogue: { hitDie: 6, attackPerLevel: 0.75, goodSaves: ['reflex'] },
    sorcerer: { hitDie: 4, attackPerLevel: 0.5, goodSaves: ['will'], castsWith: 'cha' },
    wizard: { hitDie: 4, attackPerLevel: 0.5, goodSaves: ['will'], castsWith: 'int' },
    ...NPC_CLASSES,
  },
};

export const characterHouseFigures = [
  'characters.defaultHitDie',
  // The SRD has only a light and a heavy horse.
  ...['horse', 'medium-horse', 'draft-horse'].flatMap((race) =>
    ['speed', 'abilities', 'hitDice', 'goodSaves', 'loadStrength'].map((key) => `races.${race}.${key}`),
  ),
];
