import { Chain, withoutKeys, type Edit, type Header, type LogLine } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { amendmentOf, undoOf } from '../campaign/log/corrections.ts';
import { Log, logLines } from '../campaign/log/log.ts';
import { parseCommand, parseFaces } from '../kernel/grammar/command.ts';
import { vocabularyOf } from '../kernel/grammar/vocabulary.ts';
import { planOf } from '../rules/index.ts';
import { given, type Given } from './test-table.ts';

export function right<A>(result: E.Either<unknown, A>): A {
  if (E.isRight(result)) return result.right;
  throw result.left instanceof Error ? result.left : new Error(JSON.stringify(result.left));
}

/** A log with a new chain, as anyone with the documentation could make one. */
export function resealed(text: string, change: (header: Header, lines: LogLine[]) => void): string {
  const [header, ...lines] = text
    .trimEnd()
    .split('\n')
    .map((line) => withoutKeys(JSON.parse(line), ['hash'])) as unknown as [Header, ...LogLine[]];
  change(header, lines);
  const chain = new Chain();
  return [chain.sealHeader(header), ...lines.map((line) => chain.seal(line))].join('');
}

/** A log for tests, kept as text and read afresh for every step, as separate commands would. */
export class TestLog {
  text: string;
  #read: { readonly text: string; readonly log: Log } | null = null;

  constructor(what: Given = {}) {
    this.text = [...logLines(given({ dice: 'seeded', ...what }).campaign)].join('');
  }

  get log(): Log {
    if (this.#read?.text !== this.text) this.#read = { text: this.text, log: right(Log.read(this.text)) };
    return this.#read.log;
  }

  /** Seals any line, sensible or not. */
  add(line: LogLine): this {
    this.text += new Chain(undefined, this.log.head).seal(line);
    return this;
  }

  do(...lines: readonly string[]): this {
    for (const line of lines) {
      const { campaign } = this.log;
      this.add(right(campaign.act(planOf(right(parseCommand(line, vocabularyOf(campaign)))))));
    }
    return this;
  }

  undo(): this {
    return this.add(right(undoOf(this.log.history, null)));
  }

  amend(at: number, how: Edit['how'], action: string | null = null, faces = ''): this {
    const { campaign } = this.log;
    const typed = right(parseFaces(faces, vocabularyOf(campaign)));
    return this.add(
      right(amendmentOf(campaign, { edit: { how, at, action }, changes: [], faces: typed, why: null })).line,
    );
  }

  /** Amends the start. */
  set(path: string, value: unknown): this {
    const correction = { edit: null, changes: [{ path, value }], faces: [], why: null };
    return this.add(right(amendmentOf(this.log.campaign, correction)).line);
  }
}
