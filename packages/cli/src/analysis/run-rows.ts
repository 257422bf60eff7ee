import type { Measure } from '@tallystone/core';
import type { Chunk } from '@tallystone/sim';
import { csvText } from '@tallystone/sim/csv';
import { runHeadings, runRows } from '@tallystone/views';
import { runsCsv } from '../files/csv-kinds.ts';
import { openOutput } from '../files/output-file.ts';

/** Writes a CSV file with a row for each run that `play` adds, unless `play` fails. With no path, it only plays. */
export async function withRunRows<A>(
  path: string | undefined,
  measures: readonly Measure[],
  play: (addRows: (chunk: Chunk) => void) => Promise<A>,
): Promise<A> {
  if (path === undefined) return play(() => {});
  const firstLine = csvText([runHeadings(measures)]);
  const output = openOutput(path, runsCsv(firstLine));
  try {
    output.write(firstLine);
    // Numbers need no quoting, and joining them is far faster.
    const played = await play((chunk) =>
      output.write(
        runRows(chunk, measures)
          .map((row) => `${row.join(',')}\n`)
          .join(''),
      ),
    );
    output.commit();
    return played;
  } finally {
    output.dispose();
  }
}
