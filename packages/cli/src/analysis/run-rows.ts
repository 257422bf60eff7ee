import { writeFileSync } from 'node:fs';
import type { Chunk, Measure } from '@tallystone/sim';
import { fail } from '../failure.ts';
import { openOutput } from '../files/output-file.ts';
import { systemReason } from '../files/read-text.ts';
import { csvText } from './publish.ts';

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

  write(csvText([['run', ...measures.map(({ label }) => label)]]));
  return ({ firstRun, runs, values }) => {
    // A chunk may hold more measures than are shown. Numbers need no quoting, and joining them is far faster.
    const stride = values.length / runs;
    const rows = Array.from({ length: runs }, (_, row) => {
      const fields = measures.map((_, column) => values[row * stride + column]);
      return `${firstRun + row},${fields.map((value) => (Number.isNaN(value) ? '' : value)).join(',')}\n`;
    });
    write(rows.join(''));
  };
}
