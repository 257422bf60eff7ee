import { importFiles, type Imported, type ImportOptions } from '../import/import.ts';
import { orThrow } from './scenarios.ts';

/** Imports texts as the files `1`, `2` and so on. `said` has each remark as a line. Throws its complaints. */
export function imported(
  texts: string | readonly string[],
  options?: ImportOptions,
): Imported & { said: string[] } {
  const files = [texts].flat().map((text, index) => ({ name: String(index + 1), text }));
  const result = orThrow(importFiles(files, options));
  return {
    ...result,
    said: result.remarks.map(({ kind, place, message }) => `${kind} ${place}: ${message}`),
  };
}
