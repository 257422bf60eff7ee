import type { Measure } from '../../measures/measure.ts';
import { Pairing } from '../statistics/pairing.ts';
import { runsNeededFor } from '../statistics/precision.ts';
import { Tally } from '../statistics/tally.ts';
import type { Chunk } from './chunk.ts';

export interface Column {
  readonly measure: Measure;
  readonly tally: Tally;
  /** Against the first cell. */
  readonly pairing: Pairing;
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
  readonly cells: readonly SampledCell[];
  /** The runs that every cell has finished. Only these are counted. */
  runs = 0;
  #round: Chunk[] = [];

  constructor(measures: readonly Measure[], cells = 1) {
    const column = (measure: Measure) => ({
      measure,
      tally: new Tally(measure.isShare, cells === 1),
      pairing: new Pairing(),
    });
    this.cells = Array.from({ length: cells }, () => ({
      columns: measures.map(column),
      skips: { actions: 0, runs: 0, firstRun: null },
    }));
  }

  get first(): SampledCell {
    return this.cells[0] as SampledCell;
  }

  add(chunk: Chunk): void {
    if (this.#round.push(chunk) < this.cells.length) return;
    const chunks = this.#round;
    this.#round = [];
    for (const [index, cell] of this.cells.entries()) fold(cell, chunks[index] as Chunk, chunks[0] as Chunk);
    this.runs += chunk.runs;
  }

  /**
   * The runs so far, if the intervals of the first few measures are no wider than `width`. Otherwise more: a
   * guess at how many it will take.
   */
  runsNeededFor(width: number, measures: number): number {
    const estimates = this.first.columns.slice(0, measures).map(({ tally }) => tally.estimate());
    return Math.max(...estimates.map((estimate) => runsNeededFor(estimate, width, this.runs)));
  }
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
    const skipped = chunk.skips[played] ?? 0;
    if (skipped === 0) continue;
    skips.actions += skipped;
    skips.runs++;
    skips.firstRun ??= run;
  }
}
