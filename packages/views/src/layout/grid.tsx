/** A table of text, which the terminal, Markdown and HTML each lay out in their own way. */
export interface Grid {
  readonly columns: readonly { readonly heading: string; readonly right?: boolean }[];
  readonly rows: readonly (readonly string[])[];
}

export function GridTable({ columns, rows }: Grid) {
  const alignment = (column: number) => (columns[column]?.right ? 'right' : undefined);
  return (
    <table>
      <thead>
        <tr>
          {columns.map(({ heading }, column) => (
            <th class={alignment(column)}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((cell, column) => (
              <td class={alignment(column)}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
