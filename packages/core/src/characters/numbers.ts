const beast = { beast: true, quadruped: true, size: 'large' };

/** From the d20 SRD. */
export const characterNumbers = {
  characters: { deathAtHp: -10, defaultHitDie: 8 },
  races: {
    human: { size: 'medium', speed: 30 },
    elf: { size: 'medium', speed: 30, rests: 'trance' },
    dwarf: { size: 'medium', speed: 20, poisonSave: 2 },
    halfling: { size: 'small', speed: 20 },
    mule: { ...beast, speed: 30 },
    'light-horse': { ...beast, speed: 60 },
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
  },
};

export const characterHouseFigures = ['characters.defaultHitDie'];
