import { DATE, type Dice, type FaceSource, type Purpose, type Rulebook } from '@tallystone/core';
import type { Roll } from '@tallystone/events';
import type { Axis } from '../varied-rules/differences.ts';
import type { AbridgedGame } from './abridged-game.ts';
import {
  BRANCHES,
  COUNT,
  FIGURE,
  ROLL_BEFORE,
  SLOT_BEFORE,
  STREAM,
  SUM,
  TARGET,
  UNKNOWN,
  type Graph,
} from './graph.ts';
import type { Lane, Lanes } from './lanes.ts';

/** The dice of one lane's move. They first give back what it has rolled already, and then roll more. */
export class RecordingDice implements Dice {
  given: FaceSource | null = null;
  /** Whether every roll so far has been added to the graph. */
  isRecording = false;
  readonly #game: AbridgedGame;
  readonly #graph: Graph;
  readonly #lanes: Lanes;
  /** The next is last. */
  #results: number[] = [];
  /** The axes whose figures the path so far goes by. */
  #axes: number[] = [];
  #lane: Lane = 0;

  constructor(game: AbridgedGame, graph: Graph, lanes: Lanes) {
    this.#game = game;
    this.#graph = graph;
    this.#lanes = lanes;
  }

  /** Gives the rules to play the move by. */
  begin(lane: Lane, isRecording: boolean): Rulebook {
    const { cells } = this.#graph;
    const { varied } = this.#game;
    this.isRecording = isRecording;
    this.#lane = lane;
    this.#results = [];
    this.#axes = [];
    let slot = this.#lanes.slot[lane] as number;
    for (
      let roll = this.#lanes.roll[lane] as number;
      roll !== UNKNOWN;
      roll = cells[roll + ROLL_BEFORE] as number
    ) {
      const target = cells[roll + TARGET] as number;
      if (target === FIGURE) this.#axes.push(cells[roll + STREAM] as number);
      else this.#results.push(resultOf(cells[roll + COUNT] as number, target, slot - roll - BRANCHES));
      slot = cells[roll + SLOT_BEFORE] as number;
    }
    return isRecording ? varied.watched(this.#axes, this.#onFigure) : varied.own;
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
    const stream = this.#lanes.numberOf(this.#game.seeded.streamOf(purpose));
    const branch = this.#lanes.branch(this.#lane, stream, purpose.occasion, count, sides, target);
    const branches = target === SUM ? count * (sides - 1) + 1 : 2;
    if (this.isRecording) this.#add([stream, purpose.occasion, count, sides, target], branch, branches);
    return resultOf(count, target, branch);
  }

  readonly #onFigure = (axis: number): void => {
    if (this.#axes.includes(axis) || !this.isRecording) return;
    this.#axes.push(axis);
    const branch = this.#lanes.branch(this.#lane, axis, 0, 0, 0, FIGURE);
    this.#add([axis, 0, 0, 0, FIGURE], branch, (this.#game.varied.axes[axis] as Axis).count);
  };

  /** Puts a node at the end of the lane's path, if there is room, and moves the lane to one of its branches. */
  #add(request: number[], branch: number, branches: number): void {
    const graph = this.#graph;
    const { roll, slot } = this.#lanes;
    const lane = this.#lane;
    this.isRecording = graph.hasRoomFor(branches);
    if (!this.isRecording) return;
    request.push(roll[lane] as number, slot[lane] as number);
    const node = graph.add(request, branches);
    graph.cells[slot[lane] as number] = roll[lane] = node;
    slot[lane] = node + BRANCHES + branch;
  }
}

/** What the dice showed, for all that the rule can tell. */
function resultOf(count: number, target: number, branch: number): number {
  return branch + (target === SUM ? count : target - 1);
}
