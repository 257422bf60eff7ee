import { armour, otherWeapons, weapons } from './arms.ts';
import { bodies, coins, containers, gear, otherGear, treasure } from './goods.ts';

const unweighed = { ...otherWeapons, ...otherGear, ...treasure, ...bodies };

export const gearNumbers = {
  items: { ...armour, ...weapons, ...gear, ...containers, ...coins, ...unweighed },
};

export const gearHouseFigures: readonly string[] = [
  ...Object.keys(unweighed).flatMap((id) => [`items.${id}.lb`, `items.${id}.value`]),
  ...Object.keys(containers).map((id) => `items.${id}.holds`),
  ...['large-backpack', 'loot-sack', 'medium-chest', 'large-chest', 'hand-cart'].map(
    (id) => `items.${id}.lb`,
  ),
  'items.potion.perLoad',
  'items.scroll.perLoad',
];
