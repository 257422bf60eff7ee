import type { Scenario } from '../../scenario/scenario.ts';
import { Halted } from '../halted.ts';
import { Batch } from './batch.ts';
import { chunkCount, chunkPlayer, runsInChunkFor } from './chunk.ts';

/** Plays variants of a scenario on the same dice, all on this thread. */
export function playBatch(cells: readonly Scenario[], runs: number): Batch {
  const cutting = { cells: cells.length, runs, runsInChunk: runsInChunkFor(cells) };
  const play = chunkPlayer(cutting, (cell) => cells[cell] as Scenario);
  const batch = new Batch(cells[0]?.measures ?? [], cells.length);
  for (let index = 0; index < chunkCount(cutting); index++) {
    const chunk = play(index);
    if (chunk.halt) throw new Halted(chunk.halt);
    batch.add(chunk);
  }
  return batch;
}
