import { writeFileSync } from 'node:fs';
import type { Chunk, Measure } from '@tallystone/sim';
import { csvText } from '@tallystone/sim/csv';
import { runHeadings, runRows } from '@tallystone/views';
import { fail } from '../failure.ts';
import { openOutput } from '../files/output-file.ts';
import { systemReason } from '../files/read-text.ts';

/** Starts a CSV file with a row for each run, and gives the function that adds a chunk's rows. */
export function openRunRows(path: string, measures: readonly Measure[]): (chunk: Chunk) => void {
  const descriptor = openOutput(path);
  function write(text: string): void {
    try {
      writeFileSync(descriptor, text);
    } catch (error) {
      fail(path, `cannot be written: ${systemReason(error)}`);
    }
  }

  write(csvText([runHeadings(measures)]));
  // Numbers need no quoting, and joining them is far faster.
  return (chunk) =>
    write(
      runRows(chunk, measures)
        .map((row) => `${row.join(',')}\n`)
        .join(''),
    );
}
