import type { Measure } from '@tallystone/core';
import { underRules, type Scenario } from '../scenario/scenario.ts';
import { BatchPlayer, type RunPlayer } from './batch-player.ts';
import { groupsOf } from './groups/links.ts';
import { SplitScript } from './groups/split-script.ts';
import type { Halt } from './halt.ts';
import { NoPayoff, Payoff } from './short-cuts/payoff.ts';
import { ReadStats, StatNeeded } from './short-cuts/read-stats.ts';
import { AbridgedGame, type Abridging } from './transition-cache/abridged-game.ts';
import { CachedScript } from './transition-cache/cached-script.ts';
import { LANES } from './transition-cache/lanes.ts';
import { NotShareable, VariedRules } from './varied-rules/varied-rules.ts';

/** A quick way through a block of consecutive runs, which are then known by their indexes in it. */
interface ShortCut {
  readonly bytes: number;
  playBlock(firstRun: number, runs: number): void;
  /** Whether it cannot be sure of the rules' own result. */
  hasFailed(index: number): boolean;
  skipsIn(index: number): number;
  read(measure: Measure, index: number): number;
}

/** Each group's play passes over the rest of the party, which in a crowd costs more than the caches save. */
const MOST_GROUPS = 12;
const NO_BLOCK = { first: 0, runs: 0 };

/** Takes runs by a short cut with a cache, and plays in the ordinary way any that it fails. */
export class CachingPlayer implements RunPlayer {
  scenario: Scenario;
  skips = 0;
  readonly #cells: readonly Scenario[];
  /** What the cache plays, whichever the cell. */
  readonly #common: Scenario;
  readonly #abridging: Abridging;
  readonly #maxBytes: number;
  /** Null once it has been given up. */
  #shortCut: ShortCut | null;
  /** For each measure of the cell, the common one. */
  #measures = new Map<Measure, Measure | undefined>();
  #plain: BatchPlayer | null = null;
  #block = NO_BLOCK;
  #run = 0;
  #isPlain = false;

  /** Several `cells` may differ only in their rules. Any method may then throw NotShareable. */
  constructor(cells: readonly Scenario[], maxBytes: number, runsOfEach = Infinity) {
    const first = cells[0] as Scenario;
    const varied = new VariedRules(cells.map(({ rules }) => rules));
    this.scenario = first;
    this.#cells = cells;
    this.#common = varied.common === first.rules ? first : underRules(varied.common, first.document);
    this.#abridging = { stats: new ReadStats(), varied, payoff: new Payoff(runsOfEach * cells.length) };
    this.#maxBytes = maxBytes;
    this.#shortCut = this.#open();
    this.turnTo(0);
  }

  turnTo(cell: number): void {
    const scenario = this.#cells[cell] as Scenario;
    if (scenario !== this.scenario) {
      this.#plain = null;
      this.#block = NO_BLOCK;
      // The later cells would find no room for their own figures.
      if (this.bytes > this.#maxBytes / 2) throw new NotShareable();
    }
    this.scenario = scenario;
    this.#abridging.varied.cell = cell;
    this.#measures = new Map(scenario.measures.map((own, index) => [own, this.#common.measures[index]]));
  }

  get bytes(): number {
    return this.#shortCut?.bytes ?? 0;
  }

  play(run: number, lastRun = Infinity): Halt | null {
    this.#run = run;
    while (this.#shortCut && (run < this.#block.first || run >= this.#block.first + this.#block.runs)) {
      this.#block = { first: run, runs: Math.min(LANES, lastRun - run + 1) };
      this.#abridging.payoff.noteRuns(this.#block.runs);
      try {
        this.#shortCut.playBlock(run, this.#block.runs);
      } catch (error) {
        this.#startAgain(error);
      }
    }
    const index = run - this.#block.first;
    if (!this.#shortCut || this.#shortCut.hasFailed(index)) return this.#playInFull();
    this.#isPlain = false;
    this.skips = this.#shortCut.skipsIn(index);
    return null;
  }

  read(measure: Measure): number {
    if (this.#isPlain || !this.#shortCut) return (this.#plain as BatchPlayer).read(measure);
    try {
      return this.#shortCut.read(this.#measures.get(measure) ?? measure, this.#run - this.#block.first);
    } catch (error) {
      this.#startAgain(error);
      this.#playInFull();
      return this.read(measure);
    }
  }

  #open(): ShortCut {
    const scenario = this.#common;
    const groups = groupsOf(scenario);
    return groups.length > 1 && groups.length <= MOST_GROUPS
      ? new SplitScript(scenario, groups, this.#abridging, this.#maxBytes)
      : new CachedScript(scenario, new AbridgedGame(scenario, this.#abridging), this.#maxBytes);
  }

  #startAgain(cause: unknown): void {
    if (!(cause instanceof StatNeeded || cause instanceof NoPayoff)) throw cause;
    this.#shortCut = cause instanceof StatNeeded ? this.#open() : null;
    this.#block = NO_BLOCK;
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
