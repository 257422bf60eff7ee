import { entriesOf, fieldOf, RuleChange, type Checked, type Problem } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as t from 'io-ts';
import { patchOf, valueAt } from './document.ts';
import { refuseAny, rulebookOf, type Rulebook, type Tables } from './rulebook.ts';

/** The rules that someone has just written over the defaults. Each figure has to have an effect. */
export function writtenRules(tables: Tables, patches: readonly unknown[]): Checked<Rulebook> {
  return pipe(
    rulebookOf(tables, tables.defaults, patches),
    E.tap(() => refuseAny(patches.flatMap((patch) => blankFigures(patch, tables.defaults)))),
    E.tap((rules) => refuseAny(faultsAsWritten(rules))),
  );
}

/** The rules with a change that someone has just written. What was idle before it is not held against it. */
export function amend(rules: Rulebook, change: RuleChange): Checked<Rulebook> {
  return amendWith(rules, [patchOf(change)]);
}

export function amendWith(rules: Rulebook, patches: readonly unknown[]): Checked<Rulebook> {
  const untouched = faultsAsWritten(rules).filter(({ path }) =>
    patches.every((patch) => valueAt(patch, path) === undefined),
  );
  const excused = new Set(untouched.map(({ path }) => path.join('.')));
  return pipe(
    rulebookOf(rules.tables, rules.document, patches),
    E.tap(() => refuseAny(patches.flatMap((patch) => blankFigures(patch, rules.document)))),
    E.tap((amended) =>
      refuseAny(faultsAsWritten(amended).filter(({ path }) => !excused.has(path.join('.')))),
    ),
  );
}

export function faultsAsWritten(rules: Rulebook): readonly Problem[] {
  return rules.hooks.faultsAsWritten?.(rules) ?? [];
}

/** The figures that a patch names and leaves empty, so that their defaults would stand. A section may be empty. */
function blankFigures(patch: unknown, usual: unknown, path: readonly string[] = []): Problem[] {
  if (usual === null) return [];
  if (t.UnknownRecord.is(usual))
    return entriesOf(patch).flatMap(([key, inner]) =>
      blankFigures(inner, fieldOf(usual, key) ?? null, [...path, key]),
    );
  const message = `"${path.at(-1)}" has no value; give it one, or take it out to keep ${JSON.stringify(usual)}`;
  return patch === null ? [{ path, message }] : [];
}
