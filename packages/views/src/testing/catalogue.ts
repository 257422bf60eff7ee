import { figureText, type Rulebook } from '@tallystone/core';
import { formatMoney } from '@tallystone/events';
import type { Grid } from '../layout/grid.tsx';
import { houseMark } from '../sheet/section.ts';

/** Every item of a ruleset, with the other names that it answers to. */
export function catalogueGrid(rules: Rulebook): Grid {
  return {
    columns: [
      { heading: 'Item' },
      { heading: 'Kind' },
      { heading: 'lb', right: true },
      { heading: 'Price', right: true },
      { heading: 'Also' },
    ],
    rows: rules.items.rows.map(({ id, kind, lb, value, aliases }) => [
      id,
      kind,
      houseMark(rules, `items.${id}.lb`) + figureText(lb),
      value === 0 ? '' : houseMark(rules, `items.${id}.value`) + formatMoney(value),
      aliases.join(', '),
    ]),
  };
}
