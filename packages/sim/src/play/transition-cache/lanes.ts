import { faceAt, takePlaces, type Stream } from '@tallystone/core';
import type { VariedRules } from '../varied-rules/varied-rules.ts';
import {
  BRANCHES,
  COUNT,
  DAYS_BACK,
  FIGURE,
  isRoll,
  OCCASION,
  SIDES,
  SNAPSHOT,
  STREAM,
  SUM,
  TARGET,
  UNKNOWN,
  type Graph,
} from './graph.ts';

/** How many runs are played in step. */
export const LANES = 250;

const BYTES_IN_STREAM = 80;

/** One of the runs that are played in step, from 0. */
export type Lane = number;

/**
 * Where each run of a block stands in the graph and in its dice. They go in step, in short loops with no calls and few
 * branches, so that the processor can work on several at once.
 */
export class Lanes {
  #firstRun = 1;
  /** The node of its latest snapshot. */
  readonly at = new Int32Array(LANES);
  /** How many days later it is than its state shows. */
  readonly daysBack = new Int32Array(LANES);
  /** Its latest roll in the move under way, or UNKNOWN. */
  readonly roll = new Int32Array(LANES);
  /** The slot that it is to follow. */
  readonly slot = new Int32Array(LANES);
  /** How many actions the state has ruled out. */
  readonly skips = new Int32Array(LANES);
  /** A bit for each axis whose figures it has read. */
  readonly axesRead = new Int32Array(LANES);
  /** For each stream, a copy for each lane. */
  readonly #streams: Stream[] = [];
  readonly #firstCopies = new Map<Stream, number>();
  readonly #graph: Graph;
  readonly #varied: VariedRules;
  readonly #rolling = new Int32Array(LANES);

  constructor(graph: Graph, varied: VariedRules) {
    this.#varied = varied;
    this.#graph = graph;
  }

  start(firstRun: number, lanes: readonly Lane[], arrival: number): void {
    // If a run is played again, a stream could still stand where its last play left it.
    if (firstRun <= this.#firstRun) for (const stream of this.#streams) stream.used = 0;
    this.#firstRun = firstRun;
    const { at, daysBack, skips, axesRead } = this;
    const { cells } = this.#graph;
    for (const lane of lanes) {
      at[lane] = cells[arrival + SNAPSHOT] as number;
      daysBack[lane] = cells[arrival + DAYS_BACK] as number;
      skips[lane] = axesRead[lane] = 0;
    }
  }

  /** Takes lanes from this slot of their snapshots as far as the graph goes, and gives those that do not arrive. */
  follow(slot: number, lanes: readonly Lane[]): readonly Lane[] {
    const first = this.#arriveAtOnce(slot, lanes);
    for (let left = this.#begin(slot, lanes, first); left > 0;) left = this.#rollOnce(left);
    return this.#arrive(lanes, first);
  }

  /** The same for one lane that is on its way. Gives whether it arrives. */
  goOn(lane: Lane): boolean {
    this.#rolling[0] = lane;
    while (isRoll(this.#graph.cells[this.slot[lane] as number] as number)) this.#rollOnce(1);
    return this.#arrive([lane], 0).length === 0;
  }

  /** Whether this slot of each lane's snapshot holds the same value. */
  allHold(slot: number, value: number, lanes: readonly Lane[]): boolean {
    const { at } = this;
    const { cells } = this.#graph;
    for (let index = 0; index < lanes.length; index++)
      if (cells[(at[lanes[index] as Lane] as number) + slot] !== value) return false;
    return true;
  }

  /** Many moves need no dice. Gives the index of the first lane that does not arrive without them. */
  #arriveAtOnce(slot: number, lanes: readonly Lane[]): number {
    const { at, daysBack } = this;
    const { cells } = this.#graph;
    for (let index = 0; index < lanes.length; index++) {
      const lane = lanes[index] as Lane;
      const next = cells[(at[lane] as number) + slot] as number;
      if (next >= 0) return index;
      at[lane] = cells[SNAPSHOT - next] as number;
      (daysBack[lane] as number) += cells[DAYS_BACK - next] as number;
    }
    return lanes.length;
  }

  /** Lists the lanes that have to roll, and gives their count. */
  #begin(first: number, lanes: readonly Lane[], from: number): number {
    const { at, roll, slot } = this;
    const { cells } = this.#graph;
    const rolling = this.#rolling;
    let count = 0;
    for (let index = from; index < lanes.length; index++) {
      const lane = lanes[index] as Lane;
      const own = (at[lane] as number) + first;
      roll[lane] = UNKNOWN;
      slot[lane] = own;
      rolling[count] = lane;
      count += isRoll(cells[own] as number);
    }
    return count;
  }

  /** Takes the listed lanes through one roll each. Keeps those that come to another, and gives their count. */
  #rollOnce(count: number): number {
    const { roll, slot } = this;
    const { cells } = this.#graph;
    const rolling = this.#rolling;
    let left = 0;
    for (let index = 0; index < count; index++) {
      const lane = rolling[index] as Lane;
      const node = cells[slot[lane] as number] as number;
      const next =
        node +
        BRANCHES +
        this.branch(
          lane,
          cells[node + STREAM] as number,
          cells[node + OCCASION] as number,
          cells[node + COUNT] as number,
          cells[node + SIDES] as number,
          cells[node + TARGET] as number,
        );
      roll[lane] = node;
      slot[lane] = next;
      rolling[left] = lane;
      left += isRoll(cells[next] as number);
    }
    return left;
  }

  #arrive(lanes: readonly Lane[], from: number): readonly Lane[] {
    const { at, daysBack, slot } = this;
    const { cells } = this.#graph;
    const missed: Lane[] = [];
    for (let index = from; index < lanes.length; index++) {
      const lane = lanes[index] as Lane;
      const next = cells[slot[lane] as number] as number;
      if (next === UNKNOWN) missed.push(lane);
      else {
        at[lane] = cells[SNAPSHOT - next] as number;
        (daysBack[lane] as number) += cells[DAYS_BACK - next] as number;
      }
    }
    return missed;
  }

  /** What a roll's STREAM cell holds. */
  numberOf(stream: Stream): number {
    let first = this.#firstCopies.get(stream);
    if (first === undefined) {
      this.#firstCopies.set(stream, (first = this.#streams.length));
      const { about, key0, key1 } = stream;
      for (let lane = 0; lane < LANES; lane++)
        this.#streams.push({ about, key0, key1, run: 0, occasion: 0, used: 0 });
      this.#graph.bytes += LANES * BYTES_IN_STREAM;
    }
    return first;
  }

  /** Rolls a lane's dice, as a roll's cells give them. The branches are the totals from the least, or a miss and a hit. */
  branch(lane: Lane, number: number, occasion: number, count: number, sides: number, target: number): number {
    if (target === FIGURE) {
      (this.axesRead[lane] as number) |= 1 << number;
      return this.#varied.choiceOn(number);
    }
    const stream = this.#streams[number + lane] as Stream;
    const first = takePlaces(
      stream,
      this.#firstRun + lane,
      occasion + (this.daysBack[lane] as number),
      count,
    );
    if (target === 1) return 1;
    let total = 0;
    let misses = 0;
    for (let place = first; place < first + count; place++) {
      const face = faceAt(stream, place, sides);
      total += face;
      // The sign bit, since a comparison would be a branch that the processor cannot predict.
      misses |= (face - target) >>> 31;
    }
    return target === SUM ? total - count : 1 - misses;
  }
}
