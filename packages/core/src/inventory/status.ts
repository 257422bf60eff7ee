import type { Seat } from '@tallystone/events';
import type { Rulebook } from '../ruleset/rulebook.ts';
import type { Fields } from '../status/field.ts';

export function inventoryFields(_who: Seat, _rules: Rulebook): Fields {
  return {};
}
