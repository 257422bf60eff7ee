import { faultsAsWritten, readRulebook, type Rulebook } from '@tallystone/core';
import { nameKey, withoutKeys } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { monsterId, plainId, type Entry } from '../entries/entry.ts';
import { itemRow } from './item-rows.ts';
import { drugRow, type RuleRow } from './rule-rows.ts';

/** A faulty `like` is reported alone, so each costs a reading of the whole ruleset. */
const MOST_READINGS = 10;

export interface ImportedRules {
  readonly rows: readonly RuleRow[];
  /** What they add to the rules that they build on. */
  readonly document: Readonly<Record<string, unknown>>;
  readonly rules: Rulebook;
}

/** An entry as a row of the rules. Null if it is a party member, or cannot stand. */
export function ruleRow(entry: Entry, base: Rulebook): RuleRow | null {
  if (entry.kind === 'party') return null;
  if (entry.kind === 'gear') return itemRow(entry, base);
  if (entry.kind === 'drugs') return drugRow(entry, base);
  const id = entry.kind === 'monsters' ? monsterId(entry.name) : plainId(entry.name);
  const known = base[entry.kind].find(id);
  return {
    id: known ?? id,
    isNew: !known,
    figures: Object.fromEntries(entry.values),
    entry,
  };
}

/** The rows that the rules will take, all together. It gives up, with the reason, if faults keep coming. */
export function rulesOf(
  written: readonly (RuleRow | null)[],
  base: Rulebook,
): E.Either<string, ImportedRules> {
  const of = (kind: Entry['kind']) => distinct(written.filter((row) => row?.entry.kind === kind));
  const sections = {
    races: of('races'),
    drugs: of('drugs'),
    items: of('gear'),
    monsters: of('monsters'),
    traps: of('traps'),
  };
  for (let readings = 1; ; readings++) {
    const filled = Object.entries(sections).filter(([, rows]) => rows.size > 0);
    const document = Object.fromEntries(filled.map(([section, rows]) => [section, byId(rows)]));
    const rules = readRulebook(base.document, document);
    if (E.isRight(rules)) {
      if (leaveOutIdleFigures(sections.items, rules.right)) continue;
      return E.right({
        rows: filled.flatMap(([, rows]) => [...rows.values()]),
        document,
        rules: rules.right,
      });
    }
    if (readings >= MOST_READINGS) return E.left(rules.left[0]?.message ?? '');
    for (const { path, message } of rules.left) {
      const [, rows] = filled.find(([section]) => section === path[0]) ?? [];
      const key = nameKey(path[1] ?? '');
      rows?.get(key)?.entry.remark('left-out', `it is left out: ${message}`);
      rows?.delete(key);
    }
  }
}

/** A ruleset with a figure that nothing reads would be refused. Gives true if there was any. */
function leaveOutIdleFigures(items: Map<string, RuleRow>, rules: Rulebook): boolean {
  let found = false;
  for (const { path, message } of faultsAsWritten(rules)) {
    const [section, id = '', key = ''] = path;
    const row = section === 'items' ? items.get(nameKey(id)) : undefined;
    if (row === undefined || !(key in row.figures)) continue;
    row.entry.remark('left-out', `its ${key} is left out: ${message}`);
    items.set(nameKey(id), { ...row, figures: withoutKeys(row.figures, [key]) });
    found = true;
  }
  return found;
}

function byId(rows: ReadonlyMap<string, RuleRow>): unknown {
  return Object.fromEntries([...rows.values()].map(({ id, figures }) => [id, figures]));
}

function distinct(rows: readonly (RuleRow | null)[]): Map<string, RuleRow> {
  const kept = new Map<string, RuleRow>();
  for (const row of rows) {
    if (row === null) continue;
    const earlier = kept.get(nameKey(row.id));
    if (earlier && JSON.stringify(earlier.figures) === JSON.stringify(row.figures))
      row.entry.remark('unused', 'it came earlier, with the same figures');
    else if (earlier) row.entry.remark('left-out', `it is left out, since "${row.id}" came earlier`);
    else if (Object.keys(row.figures).length > 0) kept.set(nameKey(row.id), row);
  }
  return kept;
}
