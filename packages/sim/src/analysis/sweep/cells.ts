import { formatValue } from '@tallystone/core';
import { counted, LIMITS, NameIndex, nameKey, unknownName, type RuleChange } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { parseChange } from '../../scenario/changes.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { compileChanged, variantsOf, type Variant } from '../../scenario/variants.ts';
import { combinationsOf, type Axis } from './axis.ts';

/** Where a cell stands in a sweep. */
export interface CellKey {
  /** Its named variant, if the scenario has any. */
  readonly variant?: Variant | undefined;
  /** Its value of each varied path. They are laid over the variant. */
  readonly changes: readonly RuleChange[];
}

/** One version of a scenario. */
export interface Cell extends CellKey {
  readonly scenario: Scenario;
}

export function writeChange({ path, value }: RuleChange): string {
  return `${path}=${formatValue(value)}`;
}

export function changesIn({ variant, changes }: CellKey): RuleChange[] {
  return [...(variant?.changes ?? []), ...changes];
}

/** Such as `gentler, sleep.dc=14`. */
export function cellName({ variant, changes }: CellKey): string {
  return [...(variant ? [variant.name] : []), ...changes.map(writeChange)].join(', ');
}

export function cellOf(
  { document, measures }: Scenario,
  changes: readonly RuleChange[],
  variant?: Variant,
): E.Either<string, Cell> {
  const compiled = compileChanged(document, changesIn({ variant, changes }));
  if (E.isLeft(compiled)) return E.left(compiled.left[0]?.message ?? '');
  const unlike = compiled.right.measures.find(({ isShare }, index) => isShare !== measures[index]?.isShare);
  return unlike
    ? E.left(`"${unlike.label}" has to be a chance in every cell, or a number in every cell`)
    : E.right({ variant, changes, scenario: compiled.right });
}

/** `at` is the cell that cannot be played, if it is one cell's fault. */
export interface CellFault {
  readonly at?: CellKey;
  readonly message: string;
}

/** Each variant with every combination of the axes. Every cell is checked before any is played. */
export function cellsOf(
  scenario: Scenario,
  axes: readonly Axis[],
  variants: readonly Variant[] = variantsOf(scenario.document),
): E.Either<CellFault, readonly Cell[]> {
  const combinations = combinationsOf(axes);
  if (E.isLeft(combinations)) return E.left({ message: combinations.left });
  if (variants.length * combinations.right.length > LIMITS.sweepCells)
    return E.left({ message: `a sweep can have ${counted(LIMITS.sweepCells, 'cell')} at most` });
  const keys = (variants.length > 0 ? variants : [undefined]).flatMap((variant) =>
    combinations.right.map((changes): CellKey => ({ variant, changes })),
  );
  return E.traverseArray((at: CellKey) =>
    E.mapLeft((message: string): CellFault => ({ at, message }))(cellOf(scenario, at.changes, at.variant)),
  )(keys);
}

/** The index of the first cell that fits all that is written: a variant's name, `PATH=VALUE`, or a value alone. */
export function findCell(cells: readonly CellKey[], written: readonly string[]): E.Either<string, number> {
  let fitting = cells;
  for (const text of written) {
    const fits = testFor(text, cells);
    if (E.isLeft(fits)) return fits;
    fitting = fitting.filter(fits.right);
  }
  return fitting[0] ? E.right(cells.indexOf(fitting[0])) : E.left(`no cell is ${written.join(' and ')}`);
}

function testFor(text: string, cells: readonly CellKey[]): E.Either<string, (cell: CellKey) => boolean> {
  const names = [...new Set(cells.flatMap(({ variant }) => variant?.name ?? []))];
  const name = names.includes(text) ? text : new NameIndex(names).find(text);
  if (name !== undefined) return E.right(({ variant }) => variant?.name === name);

  const parsed = parseChange(text);
  const fits = ({ path, value }: RuleChange) =>
    E.isRight(parsed)
      ? nameKey(path) === nameKey(parsed.right.path) && formatValue(value) === formatValue(parsed.right.value)
      : formatValue(value) === text.trim();
  if (cells.some(({ changes }) => changes.some(fits))) return E.right(({ changes }) => changes.some(fits));
  if (E.isLeft(parsed) && names.length > 0) return E.left(unknownName('variant', text, names));
  const example = cells.at(-1)?.changes[0];
  return E.left(
    `no cell has ${text}${example ? `; name one that is varied, as in ${writeChange(example)}` : ''}`,
  );
}
