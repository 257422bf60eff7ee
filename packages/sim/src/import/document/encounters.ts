import { valueAt, type Rulebook } from '@tallystone/core';
import { counted } from '@tallystone/events';
import type { MappedDungeon } from '../entries/dungeon.ts';

/** A whole bestiary may have been pasted, and its dragons do not belong on the first level. */
const MOST_HIT_DICE_ABOVE_LEVEL = 2;

/** Rules that put new monsters in the dungeon's encounter table, if its rooms have none of their own. */
export function encountersWith(ids: readonly string[], map: MappedDungeon, rules: Rulebook) {
  const { level, rooms, remark } = map;
  if (ids.length === 0 || rooms.some(({ contents }) => contents?.monsters.length)) return undefined;
  const most = level + MOST_HIT_DICE_ABOVE_LEVEL;
  const fitting = ids.filter((id) => (rules.monsters.get(id).hitDice ?? 1) <= most);
  if (fitting.length < ids.length)
    remark(
      'assumed',
      `with over ${most} Hit Dice, ${counted(ids.length - fitting.length, 'new monster')} will not be met on level ${level}`,
    );
  const table = Array.from({ length: level }, (_, above) => `level-${level - above}`).find((id) =>
    rules.encounterTables.find(id),
  );
  if (table === undefined || fitting.length === 0) return undefined;
  remark('assumed', `the encounter table ${table} gains ${counted(fitting.length, 'new monster')}`);
  const usual = valueAt(rules.document, ['encounterTables', table, 'monsters']);
  return { encounterTables: { [table]: { monsters: [usual ?? [], fitting].flat() } } };
}
