import { loadHouseFigures, loadNumbers } from '../load/numbers.ts';
import { armour, otherWeapons, weapons } from './catalogue/arms.ts';
import { bodies, coins, containers, gear, otherGear, treasure } from './catalogue/goods.ts';

export { loadReadings as inventoryReadings } from '../load/numbers.ts';

const unweighed = { ...otherWeapons, ...otherGear, ...treasure, ...bodies };

export const inventoryNumbers = {
  load: loadNumbers,
  items: { ...armour, ...weapons, ...gear, ...containers, ...coins, ...unweighed },
};

export const inventoryHouseFigures: readonly string[] = [
  ...loadHouseFigures,
  ...Object.keys(unweighed).flatMap((id) => [`items.${id}.lb`, `items.${id}.value`]),
  ...Object.keys(containers).map((id) => `items.${id}.holds`),
  ...['large-backpack', 'loot-sack', 'medium-chest', 'large-chest', 'hand-cart'].map(
    (id) => `items.${id}.lb`,
  ),
  'items.potion.perLoad',
  'items.scroll.perLoad',
];
