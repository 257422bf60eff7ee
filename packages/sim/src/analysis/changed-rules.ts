import { DEFAULT_RULESET, formatValue, valueAt, withSetsUsedBy } from '@tallystone/core';
import * as t from 'io-ts';

/** How written rules differ from the defaults, each as `PATH=VALUE`. A new drug is one change, and so is `use`. */
export function changedRules(rules: unknown): string[] {
  return changesUnder([], rules, withSetsUsedBy(rules, DEFAULT_RULESET));
}

function changesUnder(path: readonly string[], written: unknown, usual: unknown): string[] {
  if (written === undefined || written === null) return [];
  if (!t.UnknownRecord.is(written))
    return formatValue(written) === formatValue(usual) ? [] : [`${path.join('.')}=${formatValue(written)}`];
  if (usual === undefined) return [`${path.join('.')} (new)`];
  return Object.entries(written).flatMap(([key, value]) =>
    changesUnder([...path, key], value, valueAt(usual, [key])),
  );
}
