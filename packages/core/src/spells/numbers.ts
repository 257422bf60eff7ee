export const spellNumbers = {
  spells: {
    'circadian-effector': { dc: 11, lastsPerLevel: '1m', zones: 1 },
    'share-the-load': { lasts: '1d4 hours', lastsPerLevel: '1h', largeItems: -1 },
    'burden-of-truth': { lasts: '1d4 turns', lastsPerLevel: '1 turn', largeItems: 2, dc: 12 },
  },
};

export const spellHouseFigures = ['spells.circadian-effector.zones', 'spells.burden-of-truth.dc'];
