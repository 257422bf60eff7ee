import { formatValue } from '@tallystone/core';
import { deepEqual, type RuleChange } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { Fraction } from 'fraction.js';
import { withChange } from '../../scenario/changes.ts';
import { compileScenario, type Scenario, type ScenarioDocument } from '../../scenario/scenario.ts';
import { differenceIn } from '../batch/batch.ts';
import type { Sample } from '../batch/driver.ts';
import type { Odds } from '../odds/odds.ts';
import { exactOf, type Exact } from '../odds/weight.ts';
import type { Estimate } from '../statistics/intervals.ts';

/** One variant of a scenario. */
export interface Cell {
  readonly changes: readonly RuleChange[];
  readonly scenario: Scenario;
}

/** An estimate. An exact one has a fraction, and an interval of no width. */
export interface Figure extends Estimate {
  readonly fraction?: string;
}

export interface CellFigure extends Figure {
  /** From the first cell. */
  readonly difference?: Figure;
  /** Whether anything at all came out otherwise than in the first cell. */
  readonly differs: boolean;
}

/** What a cell showed, measure by measure, whether sampled or exact. */
export interface CellResult {
  readonly changes: readonly RuleChange[];
  readonly figures: readonly CellFigure[];
  readonly skips?: { readonly actions: number; readonly runs: number };
}

export function writeChange({ path, value }: RuleChange): string {
  return `${path}=${formatValue(value)}`;
}

export function cellOf({ document }: Scenario, changes: readonly RuleChange[]): E.Either<string, Cell> {
  const unchanged: E.Either<string, { readonly document: ScenarioDocument }> = E.right({ document });
  return pipe(
    changes.reduce((so, change) => E.flatMap(so, (last) => withChange(last.document, change)), unchanged),
    E.flatMap((last) =>
      pipe(
        compileScenario(last.document),
        E.mapLeft(([first]) => first?.message ?? ''),
      ),
    ),
    E.map((scenario) => ({ changes, scenario })),
  );
}

export function sampledResults(cells: readonly Cell[], sample: Sample): CellResult[] {
  return sample.cells.map((cell, index) => ({
    changes: cells[index]?.changes ?? [],
    skips: cell.skips,
    figures: cell.columns.map(({ tally, pairing }, column) => {
      const difference = differenceIn(sample.cells, cell, column);
      return { ...tally.estimate(), differs: pairing.differs, ...(difference && { difference }) };
    }),
  }));
}

export function exactFigureOf(exact: Exact | null): Figure {
  return exact
    ? { mean: exact.decimal, low: exact.decimal, high: exact.decimal, fraction: exact.fraction }
    : { mean: NaN, low: NaN, high: NaN };
}

export function exactResults(cells: readonly Cell[], solved: readonly Odds[]): CellResult[] {
  return solved.map(({ measures }, cell) => ({
    changes: cells[cell]?.changes ?? [],
    figures: measures.map(({ mean }, column) => {
      const baseline = solved[0]?.measures[column]?.mean;
      const figure = { ...exactFigureOf(mean), differs: mean?.fraction !== baseline?.fraction };
      const gap = mean && baseline ? exactOf(new Fraction(mean.fraction).sub(baseline.fraction)) : null;
      return cell === 0 ? figure : { ...figure, difference: exactFigureOf(gap) };
    }),
  }));
}

/** The varied paths that made no difference to any measure, however the others were set. */
export function idlePaths(results: readonly CellResult[]): string[] {
  if (results.every(({ figures }) => figures.every(({ runs }) => runs === 0))) return [];
  const paths = results[0]?.changes.map(({ path }) => path) ?? [];
  return paths.filter((path) => {
    // Cells that differ only in this path share a key.
    const outcomes = new Map<string, unknown>();
    const isIdle = results.every(({ changes, figures }) => {
      const key = JSON.stringify(changes.filter((change) => change.path !== path));
      // NaN is no figure, and would not equal itself.
      const outcome = figures.map(({ mean, low, high, fraction, differs }) =>
        [mean, low, high, fraction, differs].map((part) => (Number.isNaN(part) ? null : part)),
      );
      if (!outcomes.has(key)) outcomes.set(key, outcome);
      return deepEqual(outcomes.get(key), outcome);
    });
    return isIdle && outcomes.size < results.length;
  });
}
