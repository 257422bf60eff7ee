import * as E from 'fp-ts/lib/Either.js';
import { importFiles, type Imported, type ImportOptions } from '../import/import.ts';

/** Imports texts as the files `1`, `2` and so on. `said` has each remark as a line. Throws its complaints. */
export function imported(
  texts: string | readonly string[],
  options?: ImportOptions,
): Imported & { said: string[] } {
  const files = [texts].flat().map((text, index) => ({ name: String(index + 1), text }));
  const result = importFiles(files, options);
  if (E.isLeft(result))
    throw new Error(result.left.map(({ place, message }) => `${place}: ${message}`).join('\n'));
  const said = result.right.remarks.map(({ kind, place, message }) => `${kind} ${place}: ${message}`);
  return { ...result.right, said };
}
