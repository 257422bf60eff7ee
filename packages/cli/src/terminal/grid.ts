import type { Grid } from '@tallystone/views';
import stringWidth from 'string-width';
import { colours, inert } from './output.ts';

export function layOutGrid({ columns, rows }: Grid): string[] {
  const lines = [columns.map(({ heading }) => heading), ...rows].map((row) => row.map(inert));
  const widths = columns.map((_, column) =>
    lines.reduce((most, row) => Math.max(most, stringWidth(row[column] ?? '')), 0),
  );
  const padded = (cell: string, column: number) => {
    const padding = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return columns[column]?.right ? padding + cell : cell + padding;
  };
  const [headings = '', ...body] = lines.map((row) => row.map(padded).join('  ').trimEnd());
  return headings === '' ? body : [colours.dim(headings), ...body];
}
