import type { BatchPlayer } from '../../play/batch-player.ts';
import type { Halt } from '../../play/halt.ts';
import { quickestPlayer } from '../../play/trail/trail-player.ts';
import type { Scenario } from '../../scenario/scenario.ts';

export const RUNS_IN_CHUNK = 100;

/** What some consecutive runs of one cell showed, as plain data. */
export interface Chunk {
  readonly cell: number;
  readonly firstRun: number;
  readonly runs: number;
  /** Run by run, a value for each measure. */
  readonly values: Float64Array;
  /** For each run, how many of its actions the state ruled out. */
  readonly skips: Uint32Array;
  /** What stopped the run after the last one here. */
  readonly halt: Halt | null;
}

export function chunkCount(cells: number, runs: number): number {
  return cells * Math.ceil(runs / RUNS_IN_CHUNK);
}

/** Chunks are numbered across the cells first, so that all the cells advance together. */
export function chunkPlayer(
  cells: number,
  runs: number,
  scenarioOf: (cell: number) => Scenario,
): (index: number) => Chunk {
  const players: BatchPlayer[] = [];
  return (index) => {
    const cell = index % cells;
    const before = Math.floor(index / cells) * RUNS_IN_CHUNK;
    const player = (players[cell] ??= quickestPlayer(scenarioOf(cell), cells));
    return playChunk(player, cell, before + 1, Math.min(RUNS_IN_CHUNK, runs - before));
  };
}

function playChunk(player: BatchPlayer, cell: number, firstRun: number, runs: number): Chunk {
  const { measures } = player.scenario;
  const values = new Float64Array(runs * measures.length);
  const skips = new Uint32Array(runs);
  let next = 0;
  for (let played = 0; played < runs; played++) {
    const halt = player.play(firstRun + played);
    if (halt) return { cell, firstRun, runs: played, values, skips, halt };
    for (const measure of measures) values[next++] = player.read(measure);
    skips[played] = player.skips;
  }
  return { cell, firstRun, runs, values, skips, halt: null };
}
