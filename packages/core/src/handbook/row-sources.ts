import { DEFAULT_RULESET } from '../ruleset/defaults.ts';
import { pathsUnder, valueAt } from '../ruleset/document.ts';

/** Sections for a table whose rows mix several sources: each of these keys, in every row that has it. */
export function sourcesInRows(
  table: string,
  byKey: Readonly<Record<string, string>>,
): Record<string, string> {
  return Object.fromEntries(
    pathsUnder(valueAt(DEFAULT_RULESET, [table]), table).flatMap((path) => {
      const [, row, key = ''] = path.split('.');
      const source = byKey[key];
      return source === undefined ? [] : [[`${table}.${row}.${key}`, source]];
    }),
  );
}
