import { valueAt } from '@tallystone/core';
import { entriesOf, type RuleChange } from '@tallystone/events';

/** The tables whose rows a dungeon can name. A row may name one of an earlier table. */
const TABLES_OF_A_DUNGEON = ['items', 'traps', 'hoards', 'monsters'];

export interface DungeonFile {
  /** The keys that lead to the dungeon in the file. */
  readonly path: readonly string[];
  readonly dungeon: unknown;
  readonly journey: unknown;
  readonly rows: readonly RuleChange[];
}

/** The file holds a dungeon alone, or is a scenario with one. Its journey, monsters and treasure then come too. */
export function dungeonFileOf(value: unknown): DungeonFile {
  const path = valueAt(value, ['expedition']) === undefined ? [] : ['expedition', 'dungeon'];
  return {
    path,
    dungeon: valueAt(value, path),
    journey: valueAt(value, ['expedition', 'journey']),
    rows: TABLES_OF_A_DUNGEON.flatMap((table) =>
      entriesOf(valueAt(value, ['rules', table])).map(([name, row]) => ({
        path: `${table}.${name}`,
        value: row,
      })),
    ),
  };
}
