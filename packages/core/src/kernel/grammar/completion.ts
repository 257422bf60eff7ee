import { nameKey } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { readCommand, unlessMisread } from './command.ts';
import { quoted } from './tokens.ts';
import type { Vocabulary } from './vocabulary.ts';
import { Words } from './words.ts';

/** The words that could stand where a line's last word is being typed, and what there is of that word. */
export function completions(line: string, vocabulary: Vocabulary): { words: string[]; begun: string } {
  const [begun = ''] =
    /"[^"]*$|[^\s,]*$/u.exec(line.replaceAll(/"[^"]*"/gu, (done) => '_'.repeat(done.length))) ?? [];
  const start = nameKey(begun.replace(/^"/u, ''));
  const words = [...new Set(candidatesAfter(line.slice(0, line.length - begun.length), vocabulary))]
    .filter((word) => nameKey(word).startsWith(start))
    .map((word) => (word.endsWith('=') ? word : `${quoted(word)} `));
  return { words, begun };
}

/** The grammar itself says what it would read next, so a new verb completes with no more said. */
function candidatesAfter(line: string, vocabulary: Vocabulary): readonly string[] {
  const offered = unlessMisread(() => {
    const words = new Words(line, vocabulary);
    readCommand(words);
    return words.offered;
  });
  if (E.isRight(offered)) return offered.right;
  // After a count comes what would have come without it: `pickup Ada 6 ` wants an item.
  const uncounted = line.replace(/\s[\d,]+\s+(?:stowed\s+)?$/u, ' ');
  const { candidates } = offered.left;
  return candidates.length > 0 || uncounted === line ? candidates : candidatesAfter(uncounted, vocabulary);
}
