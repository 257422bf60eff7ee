import {
  compact,
  decode,
  deepEqual,
  perKey,
  RuleChange,
  Ruleset,
  unwrap,
  type Checked,
  type Problem,
  type RulesetDocument,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { overlay, patchOf, valueAt, withMovedKeys, without } from './document.ts';

/**
 * The moments and questions by which a higher system joins a lower one. Each is declared by the module that calls
 * it. Its handlers run in the order of the systems, and their answers are put together: numbers add, lists join,
 * sets of keys merge, and otherwise the first that is not null or false stands.
 */
export interface Hooks {
  /** The patches that a patch stands for, if it has a short form such as `use`. */
  spellOut(patch: unknown, base: unknown): readonly unknown[];
  /** What is wrong with a ruleset that decodes, such as a name that leads nowhere. */
  problems(rules: Ruleset): readonly Problem[];
  /** What is wrong with rules that someone has just written, such as a figure that no rule would read. A log is not held to it. */
  faultsAsWritten(rules: Rulebook): readonly Problem[];
  /** The paths at which a patch takes the place of what is there, instead of being laid over it. */
  replacedBy(patch: unknown): readonly (readonly string[])[];
}

/** All that the rule systems bring, put together. The modules that look things up add their own tables. */
export interface Tables {
  readonly defaults: RulesetDocument;
  /** The paths of figures that the published rules lack and Tallystone supplies. A path covers all that is under it. */
  readonly houseFigures: readonly string[];
  /** By its old path, the new path of each key that has been renamed. */
  readonly movedRules: Readonly<Record<string, string>>;
  readonly hooks: Readonly<Partial<Hooks>>;
}

/** A decoded ruleset, with the whole document that it came from and the code that plays it. */
export interface Rulebook extends Ruleset {
  readonly document: RulesetDocument;
  readonly tables: Tables;
  readonly hooks: Tables['hooks'];
  /** The rules after changes that have already been checked. */
  readonly amendedBy: (changes: readonly RuleChange[]) => Rulebook;
}

/** The rules of a whole document, with each of `patches` laid over it in turn. */
export function rulebookOf(
  tables: Tables,
  base: unknown,
  patches: readonly unknown[] = [],
): Checked<Rulebook> {
  const document = patches.reduce((so, patch) => {
    const moved = withMovedKeys(patch, tables.movedRules);
    const kept = (tables.hooks.replacedBy?.(patch) ?? []).reduce(without, so);
    return (tables.hooks.spellOut?.(moved, kept) ?? [moved]).reduce(overlay, kept);
  }, base);
  return pipe(
    decode(Ruleset, document),
    E.tap((ruleset) => refuseAny(tables.hooks.problems?.(ruleset) ?? [])),
    E.map((ruleset) => {
      // Decoding takes far longer than a run, so a script's `rule` lines must not do it in every run.
      const amendments = new Map<string, Rulebook>();
      const rulebook: Rulebook = compact({
        ...ruleset,
        document: document as RulesetDocument,
        tables,
        hooks: tables.hooks,
        amendedBy(changes: readonly RuleChange[]) {
          if (changes.length === 0) return rulebook;
          const key = JSON.stringify(changes);
          const amended = amendments.get(key) ?? unwrap(rulebookOf(tables, document, changes.map(patchOf)));
          amendments.set(key, amended);
          return amended;
        },
      });
      return rulebook;
    }),
  );
}

export function refuseAny(problems: readonly Problem[]): Checked<null> {
  return problems.length > 0 ? E.left(problems) : E.right(null);
}

const houseFiguresIn = perKey(({ houseFigures }: Tables) => new Set(houseFigures));

/** Whether the figure at `path` is one that Tallystone supplied, and the user has left as it was. */
export function isHouseFigure({ document, tables }: Rulebook, path: string): boolean {
  const keys = path.split('.');
  const listed = keys.some((_, last) => houseFiguresIn(tables).has(keys.slice(0, last + 1).join('.')));
  return listed && deepEqual(valueAt(document, keys), valueAt(tables.defaults, keys));
}
