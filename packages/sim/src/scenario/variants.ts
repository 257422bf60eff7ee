import { valueAt } from '@tallystone/core';
import {
  entriesOf,
  LIMITS,
  NameIndex,
  problem,
  unknownName,
  withoutKeys,
  type Checked,
  type Problem,
  type RuleChange,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { withChange } from './changes.ts';
import { compileScenario, type Scenario, type ScenarioDocument } from './scenario.ts';

/** A named set of changes, by the paths that `--set` takes. */
export interface Variant {
  readonly name: string;
  readonly changes: readonly RuleChange[];
}

export function variantsOf(document: ScenarioDocument): Variant[] {
  return entriesOf(valueAt(document, ['variants']) ?? {}).map(([name, written]) => ({
    name,
    changes: entriesOf(written ?? {}).map(([path, value]) => ({ path, value })),
  }));
}

/** The document with each change made in turn, and no variants of its own. A problem's path is that of its change. */
function changedBy(document: ScenarioDocument, changes: readonly RuleChange[]): Checked<ScenarioDocument> {
  return changes.reduce<Checked<ScenarioDocument>>(
    (so, change) =>
      E.flatMap(so, (last) => {
        if (change.value === null) return problem(`${change.path} needs a value`, change.path);
        const changed = withChange(last, change);
        return E.isRight(changed) ? E.right(changed.right.document) : problem(changed.left, change.path);
      }),
    E.right(withoutKeys(document, ['variants'])),
  );
}

export function compileChanged(
  document: ScenarioDocument,
  changes: readonly RuleChange[],
): Checked<Scenario> {
  return E.flatMap(changedBy(document, changes), compileScenario);
}

/** The document as one of its variants has it. */
export function asVariant(document: ScenarioDocument, name: string): E.Either<string, ScenarioDocument> {
  const variants = variantsOf(document);
  const names = variants.map((variant) => variant.name);
  const known = new NameIndex(names).find(name);
  const variant = variants.find((other) => other.name === known);
  if (!variant)
    return E.left(names.length > 0 ? unknownName('variant', name, names) : 'the scenario has no variants');
  return E.mapLeft(([first]: readonly Problem[]) => first?.message ?? '')(
    changedBy(document, variant.changes),
  );
}

/** What is wrong with the variants of a document that is otherwise sound. */
export function variantProblems(document: ScenarioDocument): Problem[] {
  const variants = variantsOf(document);
  if (variants.length > LIMITS.sweepCells)
    return [{ path: ['variants'], message: `a scenario can have ${LIMITS.sweepCells} variants at most` }];
  const written = new Map(entriesOf(valueAt(document, ['variants']) ?? {}));
  return variants.flatMap(({ name, changes }): Problem[] => {
    if (!t.UnknownRecord.is(written.get(name) ?? {})) {
      const message = 'a variant is a set of changes, such as { drugs.shadebane.dc: 14 }, or {} for none';
      return [{ path: ['variants', name], message }];
    }
    const compiled = compileChanged(document, changes);
    if (E.isRight(compiled)) return [];
    // The change to blame is the one after which it never compiles again.
    const sound = changes.findLastIndex((_, count) =>
      E.isRight(compileChanged(document, changes.slice(0, count))),
    );
    const path = ['variants', name, changes[sound]?.path ?? ''];
    return compiled.left.map(({ message }) => ({ path, message: `in the variant "${name}": ${message}` }));
  });
}
