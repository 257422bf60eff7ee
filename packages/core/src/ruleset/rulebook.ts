import {
  decode,
  Ruleset,
  sure,
  type Checked,
  type Problem,
  type RuleChange,
  type RulesetDocument,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { dungeonTables } from '../expedition/tables.ts';
import { withMovedRules } from '../releases/upgrade.ts';
import { DEFAULT_RULESET, HOUSE_FIGURES } from './defaults.ts';
import { overlay, patchOf, valueAt } from './document.ts';
import { blankFigures, idleFigures } from './idle-figures.ts';

/** A decoded ruleset, with the whole document that it came from. */
export interface Rulebook extends Ruleset {
  readonly document: RulesetDocument;
  /** The rules after changes that have already been checked. */
  readonly amendedBy: (changes: readonly RuleChange[]) => Rulebook;
}

/** The default rules, with each of `patches` laid over them in turn. */
export function readRulebook(...patches: readonly unknown[]): Checked<Rulebook> {
  return rulebookOf(patches.reduce(patched, DEFAULT_RULESET));
}

/** As `readRulebook`, for rules that someone has just written: each figure has to have an effect. */
export function readWrittenRules(...patches: readonly unknown[]): Checked<Rulebook> {
  return E.flatMap(readRulebook(...patches), (rules) => {
    const blanks = patches.flatMap((patch) => blankFigures(patch));
    return blanks.length > 0 ? E.left(blanks) : unlessIdle(rules, []);
  });
}

/** The rules with a change that someone has just written. */
export function amend(rules: Rulebook, change: RuleChange): Checked<Rulebook> {
  return E.flatMap(amendAsRecorded(rules, change), (amended) => {
    const others = idleFigures(rules).filter(({ path }) => valueAt(patchOf(change), path) === undefined);
    return unlessIdle(amended, others);
  });
}

/** The rules with a change that a log holds, whether or not it has an effect. */
export function amendAsRecorded(rules: Rulebook, change: RuleChange): Checked<Rulebook> {
  return rulebookOf(patched(rules.document, patchOf(change)));
}

function unlessIdle(rules: Rulebook, excused: readonly Problem[]): Checked<Rulebook> {
  const paths = new Set(excused.map(({ path }) => path.join('.')));
  const idle = idleFigures(rules).filter(({ path }) => !paths.has(path.join('.')));
  return idle.length > 0 ? E.left(idle) : E.right(rules);
}

function patched(document: unknown, patch: unknown): unknown {
  return overlay(document, withMovedRules(patch));
}

/** The rules of a whole document. */
export function rulebookOf(document: unknown): Checked<Rulebook> {
  return E.map((ruleset: Ruleset) => {
    // Decoding takes far longer than a run, so a script's `rule` lines must not do it in every run.
    const amendments = new Map<string, Rulebook>();
    // A spread would give each rulebook a hidden class of its own, and slow every rule in a sweep.
    const rulebook: Rulebook = Object.assign(ruleset, {
      document: document as RulesetDocument,
      amendedBy(changes: readonly RuleChange[]) {
        if (changes.length === 0) return rulebook;
        const key = JSON.stringify(changes);
        const amended =
          amendments.get(key) ?? sure(rulebookOf(changes.map(patchOf).reduce(patched, document)));
        amendments.set(key, amended);
        return amended;
      },
    });
    return rulebook;
  })(E.tap(decode(Ruleset, document), dungeonTables));
}

/** Whether the figure at `path` is one that Tallystone supplied, and the user has left as it was. */
export function isHouseFigure(rules: Rulebook, path: string): boolean {
  const written = (document: unknown) => JSON.stringify(valueAt(document, path.split('.')));
  const listed = HOUSE_FIGURES.some((house) => path === house || path.startsWith(`${house}.`));
  return listed && written(rules.document) === written(DEFAULT_RULESET);
}
