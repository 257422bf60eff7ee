import { flattened, type Grid } from './grid.tsx';

/** Keeps text from being read as markup, a link or a chat mention. */
export function escapeMarkdown(text: string): string {
  return text
    .replaceAll(/\p{Cc}+/gu, ' ')
    .replaceAll(/[\\`*_[\]|~]|<(?=[^\s=])|&(?=[\w#])|^[#>]/gu, '\\$&')
    .replaceAll('@', '@\u200B');
}

export function markdownTable(grid: Grid): string[] {
  const { columns, rows } = flattened(grid);
  const line = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;
  return [
    line(columns.map(({ heading }) => escapeMarkdown(heading))),
    line(columns.map(({ right }) => (right ? '---:' : '---'))),
    ...rows.map((row) => line(row.map((cell) => escapeMarkdown(cell.trimEnd())))),
  ];
}
