export const spellNumbers = {
  spells: { 'circadian-effector': { dc: 11, lastsPerLevel: '1m', zones: 1 } },
};

export const spellHouseFigures = ['spells.circadian-effector.zones'];
