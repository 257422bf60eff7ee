// Small files in other tools' formats, written for these tests.
const item = (type: string, name: string, system: object = {}) => ({ _id: name, name, type, system });
const lb = (value: number, units = 'lb') => ({ weight: { value, units } });
const hitPoints = (value: object) => ({ advancement: [{ type: 'HitPoints', value }] });
const scores = (values: Readonly<Record<string, number>>) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, { value }]));

export const FIFTH_EDITION_ACTOR = {
  _id: 'tamsin',
  name: 'Tamsin (Halfling Fighter)',
  type: 'character',
  system: {
    abilities: {
      ...scores({ str: 15, dex: 12, int: 8, wis: 10, cha: 13 }),
      con: { value: 14, proficient: 1 },
    },
    attributes: { hp: { value: 20, max: null }, movement: { walk: null } },
    details: { race: 'a1b2c3d4e5f6g7h8' },
    traits: { size: 'sm' },
    currency: { gp: 10, ep: 4, cp: 0 },
  },
  items: [
    item('race', 'Lightfoot Halfling', { movement: { walk: '25' } }),
    item('class', 'Warlock', { levels: 2, hd: { denomination: 'd8' }, ...hitPoints({ 1: 'avg', 2: 'avg' }) }),
    item('class', 'Fighter', { levels: 3, hitDice: 'd10', ...hitPoints({ 1: 'max', 2: 'avg', 3: 3 }) }),
    item('feat', 'Lucky', { effects: [], price: { value: 0 } }),
    item('equipment', 'Chain Mail', { ...lb(55), type: { value: 'heavy' }, armor: { value: 16, dex: 0 } }),
    item('equipment', 'Shield', { ...lb(6), type: { value: 'shield' }, armor: { value: 2 } }),
    item('weapon', 'Longsword', { ...lb(3), equipped: true, magicalBonus: 1, armor: { value: 10 } }),
    item('weapon', 'Dagger', { ...lb(1), container: 'Backpack' }),
    item('container', 'Backpack', { ...lb(5), capacity: { type: 'weight', value: 30 }, currency: { gp: 2 } }),
    item('consumable', 'Hempen Rope (50 ft.)', lb(10)),
    item('consumable', 'Rations', { ...lb(1, 'kg'), quantity: 4 }),
    item('consumable', 'Torch', { ...lb(1), quantity: 0 }),
    item('tool', 'Tin Whistle', { ...lb(0.25), price: { value: 3, denomination: 'sp' } }),
  ],
};

export const THIRD_EDITION_ACTOR = {
  name: 'Odo',
  type: 'character',
  system: {
    abilities: { str: { value: 12, total: 9, damage: 1 }, con: { value: 12, total: 14, damage: null } },
    attributes: {
      hp: { value: 4, max: 15 },
      bab: { value: 0, total: 1 },
      savingThrows: { fort: { base: 3, total: 5 }, ref: { base: 0, total: 1 }, will: { base: 3, total: 6 } },
      speed: { land: { base: 30, total: 15 } },
    },
    currency: { gp: 5, sp: 2 },
    altCurrency: { gp: 2 },
  },
  items: [
    item('race', 'Gnome, Rock', { changes: [['-10', 'speed', 'allSpeeds', 'racial']] }),
    item('class', 'Cleric', { levels: 2, classType: 'base' }),
    item('equipment', 'Chainmail', {
      weight: 40,
      equipmentType: 'armor',
      equipmentSubtype: 'mediumArmor',
      armor: { value: 5, dex: 2, acp: 5 },
      containerId: 'none',
    }),
    item('weapon', 'Mace, heavy +1', { weight: 8, enh: 1, weaponData: { damageRoll: '1d8' } }),
    item('attack', 'Mace, heavy +1'),
    item('loot', 'Tent', { weight: 20, carried: false }),
  ],
};

export const PATHFINDER_ACTOR = {
  name: 'Sedge',
  type: 'npc',
  data: { abilities: scores({ dex: 14, con: 12 }), attributes: {} },
  items: [
    item('race', 'Mossling', { changes: [{ formula: '2', subTarget: 'dex', target: 'ability' }] }),
    item('class', 'Plant', {
      level: 2,
      hp: 9,
      bab: 'high',
      classType: 'racial',
      savingThrows: { fort: { value: 'high' } },
    }),
    item('class', 'Rogue (Unchained)', {
      level: 4,
      hp: 20,
      bab: 'med',
      savingThrows: { ref: { value: 'high' } },
    }),
    item('loot', 'Javelins (3)'),
    item('equipment', 'Mwk Chain Shirt', { weight: 25, armor: { value: 4, dex: 4, acp: 1 } }),
    item('container', 'Coin Purse: 21 Gp', {
      currency: { gp: 21 },
      inventoryItems: [item('loot', 'Candle', { quantity: 2 })],
    }),
    item('loot', 'Sling With 5 Bullets'),
    item('loot', 'Smoke Pots (2)', { weight: 3 }),
    item('attack', 'Rapier'),
    item('attack', 'Bite'),
  ],
};
