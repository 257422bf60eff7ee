import { DATE, type BatchGame, type Dice, type FaceSource, type Purpose } from '@tallystone/core';
import type { Roll } from '@tallystone/events';
import { BRANCHES, COUNT, ROLL_BEFORE, SLOT_BEFORE, SUM, TARGET, UNKNOWN, type Graph } from './graph.ts';
import type { Lane, Lanes } from './lanes.ts';

/** The dice of one lane's move. They first give back what it has rolled already, and then roll more. */
export class RecordingDice implements Dice {
  given: FaceSource | null = null;
  /** Whether every roll so far has been added to the graph. */
  isRecording = false;
  readonly #game: BatchGame;
  readonly #graph: Graph;
  readonly #lanes: Lanes;
  /** The next is last. */
  readonly #results: number[] = [];
  #lane: Lane = 0;

  constructor(game: BatchGame, graph: Graph, lanes: Lanes) {
    this.#game = game;
    this.#graph = graph;
    this.#lanes = lanes;
  }

  begin(lane: Lane, isRecording: boolean): void {
    const { cells } = this.#graph;
    this.#lane = lane;
    // A move that threw may have left some.
    if (this.#results.length > 0) this.#results.length = 0;
    this.isRecording = isRecording;
    let slot = this.#lanes.slot[lane] as number;
    for (
      let roll = this.#lanes.roll[lane] as number;
      roll !== UNKNOWN;
      roll = cells[roll + ROLL_BEFORE] as number
    ) {
      this.#results.push(
        resultOf(cells[roll + COUNT] as number, cells[roll + TARGET] as number, slot - roll - BRANCHES),
      );
      slot = cells[roll + SLOT_BEFORE] as number;
    }
  }

  against(purpose: Purpose, count: number, sides: number, target: number): number {
    return (
      this.#results.pop() ??
      this.#roll(purpose, count, sides, Math.max(1, Math.min(sides + 1, Math.ceil(target))))
    );
  }

  sum(purpose: Purpose, count: number, sides: number): number {
    return this.#results.pop() ?? this.#roll(purpose, count, sides, SUM);
  }

  latest(): Roll {
    return this.#game.seeded.latest();
  }

  #roll(purpose: Purpose, count: number, sides: number, target: number): number {
    // There is no telling what any other occasion would be on another day.
    if (!purpose.isDaily) this.#game.onRead?.(DATE);
    const graph = this.#graph;
    const lanes = this.#lanes;
    const lane = this.#lane;
    const stream = lanes.numberOf(this.#game.seeded.streamOf(purpose));
    const branch = lanes.branch(lane, stream, purpose.occasion, count, sides, target);
    const branches = target === SUM ? count * (sides - 1) + 1 : 2;
    this.isRecording &&= graph.hasRoomFor(branches);
    if (this.isRecording) {
      const slot = lanes.slot[lane] as number;
      const node = graph.add(
        [stream, purpose.occasion, count, sides, target, lanes.roll[lane] as number, slot],
        branches,
      );
      graph.cells[slot] = lanes.roll[lane] = node;
      lanes.slot[lane] = node + BRANCHES + branch;
    }
    return resultOf(count, target, branch);
  }
}

/** What the dice showed, for all that the rule can tell. */
function resultOf(count: number, target: number, branch: number): number {
  return branch + (target === SUM ? count : target - 1);
}
