import type { Measure } from '@tallystone/core';
import { USUAL_CONFIDENCE } from '../statistics/intervals.ts';
import { Pairing } from '../statistics/pairing.ts';
import { runsNeededFor } from '../statistics/precision.ts';
import type { Difference } from '../statistics/real-differences.ts';
import { Tally } from '../statistics/tally.ts';
import type { Chunk } from './chunk.ts';

export interface Column {
  readonly measure: Measure;
  readonly tally: Tally;
  /** Against the first cell. */
  readonly pairing: Pairing;
  /** From day 0, if days are followed. */
  readonly daily: readonly Tally[];
}

export interface Skips {
  actions: number;
  runs: number;
  firstRun: number | null;
}

export interface SampledCell {
  readonly columns: readonly Column[];
  readonly skips: Skips;
}

/** Folds chunks in the order of their numbers, run by run, so the result cannot depend on who played them. */
export class Batch {
  cells: readonly SampledCell[];
  /** The runs that every cell has finished. Only these are counted. */
  runs = 0;
  #round: Chunk[] = [];

  constructor(measures: readonly Measure[], cells: number, keepsHistograms: boolean, days = -1) {
    const column = (measure: Measure) => ({
      measure,
      tally: new Tally(measure.isShare, keepsHistograms),
      pairing: new Pairing(),
      daily: Array.from({ length: days + 1 }, () => new Tally(measure.isShare, keepsHistograms)),
    });
    this.cells = Array.from({ length: cells }, () => ({
      columns: measures.map(column),
      skips: { actions: 0, runs: 0, firstRun: null },
    }));
  }

  add(chunk: Chunk): void {
    if (this.#round.push(chunk) === this.cells.length) this.#foldRound();
  }

  /** If a batch is cancelled in its first round, the cells that have played it are better than none. */
  keepCellsSoFar(): void {
    if (this.runs > 0 || this.#round.length === 0) return;
    this.cells = this.cells.slice(0, this.#round.length);
    this.#foldRound();
  }

  #foldRound(): void {
    const chunks = this.#round;
    this.#round = [];
    for (const [index, cell] of this.cells.entries()) fold(cell, chunks[index] as Chunk, chunks[0] as Chunk);
    this.runs += chunks[0]?.runs ?? 0;
  }

  /** Estimates the runs needed for the first few measures and their differences to be within `width`. */
  runsNeededFor(width: number, measures: number): number {
    let needed = 0;
    for (const cell of this.cells) {
      for (const [index, { tally }] of cell.columns.slice(0, measures).entries()) {
        for (const estimate of [tally.estimate(), differenceIn(this.cells, cell, index)?.(USUAL_CONFIDENCE)])
          if (estimate) needed = Math.max(needed, runsNeededFor(estimate, width, this.runs));
      }
    }
    return needed;
  }
}

/** A measure's difference from the first cell, which itself has none. */
export function differenceIn(
  [first]: readonly SampledCell[],
  cell: SampledCell,
  column: number,
): Difference | undefined {
  const [baseline, own] = [first?.columns[column], cell.columns[column]];
  return baseline && own && cell !== first
    ? (confidence) => own.pairing.estimate(baseline.tally, own.tally, confidence)
    : undefined;
}

function fold({ columns, skips }: SampledCell, chunk: Chunk, baseline: Chunk): void {
  let next = 0;
  for (let played = 0; played < chunk.runs; played++) {
    const run = chunk.firstRun + played;
    for (const { tally, pairing } of columns) {
      const value = chunk.values[next] ?? NaN;
      tally.add(value, run);
      if (chunk !== baseline) pairing.add(baseline.values[next] ?? NaN, value);
      next++;
    }
    const days = columns[0]?.daily.length ?? 0;
    for (let day = 0, at = played * days * columns.length; day < days; day++)
      for (const { daily } of columns) daily[day]?.add(chunk.daily[at++] ?? NaN, run);
    const skipped = chunk.skips[played] ?? 0;
    if (skipped === 0) continue;
    skips.actions += skipped;
    skips.runs++;
    skips.firstRun ??= run;
  }
}
