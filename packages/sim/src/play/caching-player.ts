import type { Measure } from '@tallystone/core';
import type { Scenario } from '../scenario/scenario.ts';
import type { Instruction } from '../script/program.ts';
import { ReadStats, StatNeeded } from './short-cuts/read-stats.ts';
import { BatchPlayer, type RunPlayer } from './batch-player.ts';
import type { Halt } from './halt.ts';
import { LANES } from './transition-cache/lanes.ts';

/** A quick way through a block of consecutive runs, which are then known by their indexes in it. */
export interface ShortCut {
  readonly bytes: number;
  playBlock(firstRun: number, runs: number): void;
  /** Whether it cannot be sure of the rules' own result. */
  hasFailed(index: number): boolean;
  skipsIn(index: number): number;
  read(measure: Measure, index: number): number;
}

const hasRounds = (step: Instruction) =>
  step.op === 'act' && step.plan.stages.some(({ repeatsWhile }) => repeatsWhile);

/** Takes runs by a short cut with a cache, and plays in the ordinary way any that it fails. */
export class CachingPlayer implements RunPlayer {
  readonly scenario: Scenario;
  skips = 0;
  readonly #stats: ReadStats | null;
  readonly #open: (stats: ReadStats | null) => ShortCut;
  #shortCut: ShortCut;
  #plain: BatchPlayer | undefined;
  #block = { first: 0, runs: 0 };
  #run = 0;
  #isPlain = false;

  constructor(scenario: Scenario, open: (stats: ReadStats | null) => ShortCut) {
    this.scenario = scenario;
    // The rules of a dungeon do not say what they read, and a fight reads so much that watching it only costs time.
    this.#stats = scenario.setup.site || scenario.program.some(hasRounds) ? null : new ReadStats();
    this.#open = open;
    this.#shortCut = open(this.#stats);
  }

  get bytes(): number {
    return this.#shortCut.bytes;
  }

  play(run: number, lastRun = Infinity): Halt | null {
    this.#run = run;
    while (run < this.#block.first || run >= this.#block.first + this.#block.runs) {
      this.#block = { first: run, runs: Math.min(LANES, lastRun - run + 1) };
      try {
        this.#shortCut.playBlock(run, this.#block.runs);
      } catch (error) {
        this.#startAgain(error);
      }
    }
    const index = run - this.#block.first;
    if (this.#shortCut.hasFailed(index)) return this.#playInFull();
    this.#isPlain = false;
    this.skips = this.#shortCut.skipsIn(index);
    return null;
  }

  read(measure: Measure): number {
    if (this.#isPlain) return (this.#plain as BatchPlayer).read(measure);
    try {
      return this.#shortCut.read(measure, this.#run - this.#block.first);
    } catch (error) {
      this.#startAgain(error);
      this.#playInFull();
      return this.read(measure);
    }
  }

  #startAgain(cause: unknown): void {
    if (!(cause instanceof StatNeeded)) throw cause;
    this.#shortCut = this.#open(this.#stats);
    this.#block = { first: 0, runs: 0 };
  }

  /** For a run that stops short, this also says where and why. */
  #playInFull(): Halt | null {
    const plain = (this.#plain ??= new BatchPlayer(this.scenario));
    const halt = plain.play(this.#run);
    this.#isPlain = true;
    this.skips = plain.skips;
    return halt;
  }
}
