import { valueAt, type Rulebook } from '@tallystone/core';
import { entriesOf, formatPrice, idOf, Money, usualKey } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { csvText } from '../csv.ts';
import { COLUMNS } from './entries/columns.ts';

const SECTIONS = { gear: 'items', drugs: 'drugs' } as const;

export type RuleTable = keyof typeof SECTIONS;

/**
 * Tables of the rules in force, one below another, which `importFiles` reads back as they were. With `lastHeading`,
 * the first table ends in an empty column under it.
 */
export function rulesCsv(rules: Rulebook, tables: readonly RuleTable[], lastHeading?: string): string {
  const [first = [], ...others] = tables.map((table) => rowsOf(rules, table));
  if (lastHeading !== undefined)
    for (const [index, row] of first.entries()) row.push(index === 0 ? lastHeading : '');
  return csvText([...first, ...others.flatMap((rows) => [[], ...rows])]);
}

function rowsOf({ document, items }: Rulebook, table: RuleTable): (string | number)[][] {
  const keys = COLUMNS[table].map(({ key }) => key);
  const rows = entriesOf(valueAt(document, [SECTIONS[table]])).map(([id, row]) => {
    const figures = new Map(entriesOf(row).map(([key, value]) => [usualKey(key), value]));
    figures.set('id', id);
    if (figures.get('kg')) figures.set('lb', items.get(idOf(id)).lb);
    for (const key of ['price', 'value']) figures.set(key, asPrice(figures.get(key)));
    return keys.map((key) => cellOf(figures.get(usualKey(key))));
  });
  return [keys, ...rows];
}

/** With its coin, however it was written. */
function asPrice(written: unknown): string | null {
  const copper = Money.decode(written);
  return E.isRight(copper) ? formatPrice(copper.right) : null;
}

function cellOf(value: unknown): string | number {
  if (typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return cellOf(listText(value.map(String)));
  if (typeof value === 'object' && value !== null) return JSON.stringify(value);
  // Text that looks guarded against being a formula already needs a second guard, since import takes one off.
  return typeof value === 'string' ? value.replace(/^(?='+[=+\-@＝＋－＠])/u, "'") : '';
}

function listText(elements: readonly string[]): string {
  if (elements.length === 0) return 'none';
  return elements.some((element) => /[,;()[]/u.test(element))
    ? JSON.stringify(elements)
    : elements.join('; ');
}
