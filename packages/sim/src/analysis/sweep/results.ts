import { deepEqual } from '@tallystone/events';
import { Fraction } from 'fraction.js';
import { differenceIn } from '../batch/batch.ts';
import type { Sample } from '../batch/driver.ts';
import { exactByDay, exactFigureOf, sampledByDay, type DayFigure, type Figure } from './figures.ts';
import type { Odds } from '../odds/odds.ts';
import { exactOf } from '../odds/weight.ts';
import { USUAL_CONFIDENCE } from '../statistics/intervals.ts';
import { realAmong } from '../statistics/real-differences.ts';
import type { Cell, CellKey } from './cells.ts';

export interface DifferenceFigure extends Figure {
  /** Whether it is more than luck, allowing for all the differences that were worked out with it. */
  readonly real: boolean;
}

export interface CellFigure extends Figure {
  /** From the baseline, which has none. */
  readonly difference?: DifferenceFigure;
  /** Whether anything at all came out otherwise than in the baseline. */
  readonly differs: boolean;
  readonly byDay?: readonly DayFigure[] | undefined;
}

/** What a cell showed, measure by measure, whether sampled or exact. */
export interface CellResult extends CellKey {
  readonly isBaseline: boolean;
  /** Of its own measures, which placeholders can make differ from the baseline's. */
  readonly texts: readonly string[];
  readonly figures: readonly CellFigure[];
  readonly skips?: { readonly actions: number; readonly runs: number };
}

function keyOf(cells: readonly Cell[], index: number) {
  const texts = cells[index]?.scenario.measures.map(({ text }) => text) ?? [];
  return {
    texts,
    variant: cells[index]?.variant,
    changes: cells[index]?.changes ?? [],
    isBaseline: index === 0,
  };
}

/** The first cell is the baseline. */
export function sampledResults(cells: readonly Cell[], sample: Sample, risk?: number): CellResult[] {
  const differences = sample.cells.map((cell) =>
    cell.columns.map((_, column) => differenceIn(sample.cells, cell, column)),
  );
  const real = realAmong(
    differences.flat().filter((one) => one !== undefined),
    risk,
  );
  return sample.cells.map((cell, index) => ({
    ...keyOf(cells, index),
    skips: cell.skips,
    figures: cell.columns.map((column, place) => {
      const difference = differences[index]?.[place];
      return {
        ...column.tally.estimate(),
        differs: column.pairing.differs,
        byDay: sampledByDay(column),
        ...(difference && { difference: { ...difference(USUAL_CONFIDENCE), real: real.has(difference) } }),
      };
    }),
  }));
}

export function exactResults(cells: readonly Cell[], solved: readonly Odds[]): CellResult[] {
  return solved.map(({ measures }, cell) => ({
    ...keyOf(cells, cell),
    figures: measures.map((exact, column) => {
      const { mean } = exact;
      const baseline = solved[0]?.measures[column]?.mean;
      const differs = mean?.fraction !== baseline?.fraction;
      const figure = { ...exactFigureOf(mean), kept: exact.kept.decimal, differs, byDay: exactByDay(exact) };
      const gap = mean && baseline ? exactOf(new Fraction(mean.fraction).sub(baseline.fraction)) : null;
      return cell === 0
        ? figure
        : { ...figure, difference: { ...exactFigureOf(gap), real: differs && gap !== null } };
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
    const isIdle = results.every(({ variant, changes, figures }) => {
      const key = JSON.stringify([variant?.name, changes.filter((change) => change.path !== path)]);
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

/** In a sweep of variants alone, those that came out just as the baseline did. */
export function idleVariants(results: readonly CellResult[]): string[] {
  return results.flatMap(({ variant, changes, figures, isBaseline }) => {
    const isIdle = changes.length === 0 && !isBaseline && figures.every(({ differs }) => !differs);
    return variant && isIdle ? [variant.name] : [];
  });
}
