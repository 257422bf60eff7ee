import type { Amendment, Entry, LogLine, NewStart, Undo } from '@tallystone/events';

interface Standing {
  readonly entries: Entry[];
  readonly start: NewStart | null;
}

/** A log's lines, and the entries that stand once its corrections are applied. */
export class History {
  readonly lines: LogLine[] = [];
  #standing: Standing = { entries: [], start: null };
  readonly #corrections = new Map<number, readonly (Undo | Amendment)[]>();
  /** The lines that an undo can take back. An amendment keeps what stood before it. */
  readonly #undoable: { readonly line: Entry | Amendment; readonly before: Standing | null }[] = [];

  /** The history that these lines of a sound log make. */
  static of(lines: readonly LogLine[]): History {
    const history = new History();
    for (const line of lines) history.add(line);
    return history;
  }

  /** In the order in which they happen in the campaign. */
  get standing(): readonly Entry[] {
    return this.#standing.entries;
  }

  /** The start as amendments have made it, with all their changes, or null if it is the header's. */
  get start(): NewStart | null {
    return this.#standing.start;
  }

  get nextEntry(): number {
    return this.lines.length + 1;
  }

  /** What an undo would take back. */
  get latest(): Entry | Amendment | undefined {
    return this.#undoable.at(-1)?.line;
  }

  /** The undo that took an entry back, or else the amendments that replaced or dropped it and still stand. */
  correctionsOf(entry: number): (Undo | Amendment)[] {
    return this.#corrections.get(entry)?.filter((line) => !this.#isUndone(line.entry)) ?? [];
  }

  #isUndone(entry: number): boolean {
    return this.#corrections.get(entry)?.some((line) => 'undoes' in line) ?? false;
  }

  #noteCorrection(entry: number, line: Undo | Amendment): void {
    this.#corrections.set(entry, [...(this.#corrections.get(entry) ?? []), line]);
  }

  /** Why a line cannot come next, or null if it can. */
  objectionTo(line: LogLine): string | null {
    if ('undoes' in line && line.undoes !== this.latest?.entry)
      return `it undoes entry ${line.undoes}, which is not the latest that stands`;
    const edit = 'edit' in line ? line.edit : null;
    if (edit && !this.standing.some(({ entry }) => entry === edit.at))
      return `it amends entry ${edit.at}, which does not stand`;
    return null;
  }

  add(line: LogLine): void {
    this.lines.push(line);
    if ('undoes' in line) {
      this.#noteCorrection(line.undoes, line);
      const before = this.#undoable.pop()?.before;
      if (before) this.#standing = before;
      else this.#standing.entries.pop();
    } else if ('edit' in line) {
      if (line.edit && line.edit.how !== 'insert') this.#noteCorrection(line.edit.at, line);
      this.#undoable.push({ line, before: this.#standing });
      this.#standing = amended(this.#standing, line);
    } else {
      this.#undoable.push({ line, before: null });
      this.#standing.entries.push(line);
    }
  }
}

function amended({ entries, start }: Standing, line: Amendment): Standing {
  const { edit } = line;
  const byNumber = new Map(line.redecided.map((entry) => [entry.entry, entry]));
  const inserted = byNumber.get(line.entry);
  return {
    entries: entries.flatMap((old) => {
      const entry = byNumber.get(old.entry) ?? old;
      if (old.entry !== edit?.at) return [entry];
      if (edit.how === 'drop') return [];
      return inserted ? [inserted, entry] : [entry];
    }),
    start: line.start
      ? { ...line.start, changes: [...(start?.changes ?? []), ...line.start.changes] }
      : start,
  };
}
