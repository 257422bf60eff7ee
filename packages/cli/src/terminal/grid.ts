import { flattened, type Grid } from '@tallystone/views';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { colours, inert } from './output.ts';

/** In a wider table, headings are folded to the width of their columns. */
const WIDEST_UNFOLDED = 110;

const widest = (cells: readonly string[]) =>
  cells.reduce((most, cell) => Math.max(most, stringWidth(cell)), 0);

export function layOutGrid(grid: Grid): string[] {
  const { columns, rows } = flattened(grid);
  const body = rows.map((row) => row.map(inert));
  const bodyWidths = columns.map((_, column) => widest(body.map((row) => row[column] ?? '')));
  const whole = columns.map(({ heading }) => [inert(heading)]);
  const widthsUnder = (headings: string[][]) =>
    headings.map((lines, column) => Math.max(widest(lines), bodyWidths[column] ?? 0));
  const isWide = widthsUnder(whole).reduce((total, width) => total + width + 2, 0) > WIDEST_UNFOLDED;
  const headings = isWide
    ? whole.map(([heading = ''], column) =>
        wrapAnsi(heading, Math.max(bodyWidths[column] ?? 0, widest(heading.split(' ')), 1)).split('\n'),
      )
    : whole;
  const widths = widthsUnder(headings);
  const padded = (cell: string, column: number) => {
    const padding = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return columns[column]?.right ? padding + cell : cell + padding;
  };
  const line = (row: readonly string[]) => row.map(padded).join('  ').trimEnd();
  const depth = Math.max(...headings.map(({ length }) => length));
  const top = Array.from({ length: depth }, (_, row) =>
    line(headings.map((lines) => lines[row - depth + lines.length] ?? '')),
  );
  return [...top.filter((text) => text !== '').map((text) => colours.dim(text)), ...body.map(line)];
}
