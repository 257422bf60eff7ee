import type { Rulebook } from '@tallystone/core';
import { Drug, itemFields, nameKey, parseMoney, singular, Text, type Table } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { inWholeCopper, tidy } from './cells.ts';
import { plainId, soundValues, type Entry } from './entry.ts';

/** An item or a drug as a ruleset has it. */
export interface RuleRow {
  readonly id: string;
  readonly isNew: boolean;
  readonly figures: Readonly<Record<string, unknown>>;
  readonly entry: Entry;
}

const PACK =
  /^(.*[^\s,]),? ?(?:\((?:x ?|(?:bundle|pack|box|set) of )?([1-9]\d{0,5})\)| [x×] ?([1-9]\d{0,5}))$/iu;

/** The one published drug that gives a recovery threshold. */
const MODEL_DRUG = 'snakeweed';

/** A name that the rules know changes that row, and any other adds one. An `id` is used as it is written. */
function rowOf(entry: Entry, table: Table<unknown>, figures: Readonly<Record<string, unknown>>): RuleRow {
  const { name, values, remark } = entry;
  if (values.has('id')) {
    const known = table.find(name);
    const isNew = known === undefined || nameKey(known) !== nameKey(name);
    return { id: isNew ? name : known, isNew, figures, entry };
  }
  const { name: _, ...rest } = figures;
  const id = plainId(name);
  // Price lists put the noun first: `Mace, light`.
  const inverted = name.split(', ').toReversed().join(' ');
  const known = table.find(name) ?? table.find(id) ?? table.find(inverted);
  if (known === undefined) {
    const isSpeltById = name.toLowerCase() === id.replaceAll('-', ' ');
    return { id, isNew: true, figures: isSpeltById ? rest : { name, ...rest }, entry };
  }
  if (nameKey(singular(id)) !== nameKey(singular(known)))
    remark('assumed', `it is taken for the ${table.kind} "${known}", whose figures it changes`);
  return { id: known, isNew: false, figures: rest, entry };
}

export function itemRow(written: Entry, { items }: Rulebook): RuleRow | null {
  const entry = written.values.has('id') ? written : unpacked(written);
  const row = rowOf(entry, items, soundValues(entry, { ...itemFields, like: Text }));
  if (!row.isNew || 'lb' in row.figures || 'like' in row.figures) return row;
  entry.remark(
    'left-out',
    'it is left out, since a new item needs a weight; a dash or 0 is none to speak of',
  );
  return null;
}

/** `Arrows (20)` gives the weight and price of twenty, where the rules want those of one. */
function unpacked(entry: Entry): Entry {
  const [, plural, bracketed, times] = PACK.exec(entry.name) ?? [];
  if (plural === undefined) return entry;
  const count = Number(bracketed ?? times);
  const values = new Map(entry.values);
  entry.remark(
    'assumed',
    `it is taken for a pack of ${count}, so one has that share of its weight and price`,
  );
  for (const key of ['lb', 'stones']) {
    const weight = values.get(key);
    if (typeof weight === 'number') values.set(key, tidy(weight / count));
  }
  const price = parseMoney(String(values.get('value')));
  if (E.isRight(price)) values.set('value', inWholeCopper(price.right / count, entry.remark));
  return { ...entry, name: singular(plural), values };
}

export function drugRow(entry: Entry, { drugs }: Rulebook): RuleRow | null {
  const row = rowOf(entry, drugs, soundValues(entry, Drug.props));
  if (!row.isNew) return row;
  const { recoveryThreshold } = drugs.get(MODEL_DRUG);
  const figures = { ...row.figures, recoveryThreshold: row.figures.recoveryThreshold ?? recoveryThreshold };
  const missing = Object.entries(Drug.props).filter(
    ([key, codec]) => !(key in figures) && E.isLeft(codec.decode(undefined)),
  );
  if (missing.length > 0) {
    entry.remark(
      'left-out',
      `it is left out, since a new drug needs ${missing.map(([key]) => key).join(', ')}`,
    );
    return null;
  }
  if (!('recoveryThreshold' in row.figures))
    entry.remark(
      'assumed',
      `it has no recovery threshold, and is given ${recoveryThreshold}, as ${MODEL_DRUG} has`,
    );
  if (!('taken' in figures))
    entry.remark('assumed', 'it does not say how it is taken, and counts as ingested');
  return { ...row, figures };
}
