import { changes } from '@tallystone/core';
import { BatchPlayer, type RunPlayer } from '../../play/batch-player.ts';
import { DailyPlayer } from '../../play/daily-player.ts';
import type { Halt } from '../../play/halt.ts';
import type { Scenario, ScenarioDocument } from '../../scenario/scenario.ts';
import { CellPlayers } from './cell-players.ts';

export const SHORT_CHUNK = 100;
const LONGEST_CHUNK = 20_000;
/** Limits of about 0.1 s and 10 s of work, since Ctrl-C waits for a chunk and keeps only whole rounds of them. */
const MOST_EVENTS = { inChunk: 1_000_000, inRound: 100_000_000 };
/** A round is held in memory until all its chunks have come. */
const MOST_VALUES_IN_ROUND = 2_000_000;

/** How a batch is cut up. A round is one chunk of each cell. */
interface ChunkPlan {
  readonly cells: number;
  readonly runs: number;
  readonly runsInChunk?: number | undefined;
  /** For how many days to read the measures, besides at the end. */
  readonly days?: number | undefined;
}

/** What some consecutive runs of one cell showed, as plain data. */
export interface Chunk {
  readonly cell: number;
  readonly firstRun: number;
  readonly runs: number;
  /** Run by run, a value for each measure. */
  readonly values: Float64Array;
  /** Run by run and then day by day, a value for each measure. It is empty unless days are followed. */
  readonly daily: Float64Array;
  /** For each run, how many of its actions the state ruled out. */
  readonly skips: Uint32Array;
  /** What stopped the run after the last one here. */
  readonly halt: Halt | null;
}

/** Long chunks mean fewer messages, and a thread is far faster if it stays with one cell, whose transition cache is then warm. */
export function runsInChunkFor(cells: readonly Scenario[], days?: number): number {
  const [first] = cells;
  if (first === undefined || first.expedition || days !== undefined) return SHORT_CHUNK;
  const player = new BatchPlayer(first);
  const before = changes.count;
  player.play(1);
  const events = changes.count - before;
  const most = Math.min(
    LONGEST_CHUNK,
    MOST_EVENTS.inChunk / events,
    MOST_EVENTS.inRound / (events * cells.length),
    MOST_VALUES_IN_ROUND / (cells.length * (first.measures.length + 1)),
  );
  return Math.max(SHORT_CHUNK, Math.floor(most));
}

/** If there are several rounds, the first is short, so that Ctrl-C soon has something to show. */
function runsInFirstChunk({ runs, runsInChunk = SHORT_CHUNK }: ChunkPlan): number {
  return runs <= runsInChunk ? runs : Math.min(SHORT_CHUNK, runsInChunk);
}

export function chunkCount(plan: ChunkPlan): number {
  const { cells, runs, runsInChunk = SHORT_CHUNK } = plan;
  return cells * (1 + Math.ceil((runs - runsInFirstChunk(plan)) / runsInChunk));
}

/** Chunks are numbered across the cells first, so that all the cells advance together. */
export function chunkPlayer(
  plan: ChunkPlan,
  documents: readonly ScenarioDocument[],
  scenarioOf: (cell: number) => Scenario,
): (index: number) => Chunk {
  const { cells, runs, runsInChunk = SHORT_CHUNK, days } = plan;
  const players = new CellPlayers(documents, scenarioOf, {
    runs,
    days,
    areShort: runsInChunk <= SHORT_CHUNK,
  });
  const runsBefore = (round: number) =>
    round === 0 ? 0 : Math.min(runs, runsInFirstChunk(plan) + (round - 1) * runsInChunk);
  return (index) => {
    const cell = index % cells;
    const round = Math.floor(index / cells);
    const [before, after] = [runsBefore(round), runsBefore(round + 1)];
    return players.with(cell, after === runs, (player) =>
      playChunk(player, cell, before + 1, after - before),
    );
  };
}

function playChunk(player: RunPlayer, cell: number, firstRun: number, runs: number): Chunk {
  const { measures } = player.scenario;
  const values = new Float64Array(runs * measures.length);
  const ofRun = player instanceof DailyPlayer ? player.daily : null;
  const daily = new Float64Array(runs * (ofRun?.length ?? 0));
  const skips = new Uint32Array(runs);
  let next = 0;
  for (let played = 0; played < runs; played++) {
    const halt = player.play(firstRun + played, firstRun + runs - 1);
    if (halt) return { cell, firstRun, runs: played, values, daily, skips, halt };
    for (const measure of measures) values[next++] = player.read(measure);
    if (ofRun) daily.set(ofRun, played * ofRun.length);
    skips[played] = player.skips;
  }
  return { cell, firstRun, runs, values, daily, skips, halt: null };
}
