import { copyState, Objection, passTime, refusalOf, takeStage } from '@tallystone/core';
import type { Scenario } from '../../scenario/scenario.ts';
import { hasTypedDice, nextStep, startOfProgram } from '../../script/program.ts';
import { BatchPlayer } from '../batch-player.ts';
import type { Halt } from '../halt.ts';
import { RecordingDice } from './recording-dice.ts';
import { TransitionCache, UNKNOWN, type Snapshot, type NodeId } from './transition-cache.ts';

/** The bytes of cache that one thread may keep. */
const CACHE_BYTES = 40_000_000;

/** A player for a batch. `among` is how many such players the thread has at once. */
export function quickestPlayer(scenario: Scenario, among = 1): BatchPlayer {
  // No two expeditions go the same way for long.
  return !hasTypedDice(scenario) && !scenario.expedition
    ? new CachingPlayer(scenario, CACHE_BYTES / among)
    : new BatchPlayer(scenario);
}

/**
 * Runs of a small story pass through the same few thousand snapshots again and again. This player remembers which
 * dice the rules asked for at each and where the answers led, so that it has only to roll. On a cache
 * miss the rules decide, until the run reaches a cached snapshot or ends.
 */
export class CachingPlayer extends BatchPlayer {
  readonly #cache: TransitionCache;
  #place = startOfProgram();
  #stage: number | null = null;

  constructor(scenario: Scenario, maxBytes: number) {
    super(scenario);
    this.seen = scenario.watches.start(this.game);
    this.#cache = new TransitionCache(this.#snapshot(false), maxBytes);
  }

  override play(run: number): Halt | null {
    const { game } = this;
    game.seeded.run = run;
    try {
      const cache = this.#cache;
      let at = cache.start;
      while (at !== UNKNOWN && !cache.isEnd(at)) at = cache.follow(at, game.seeded) || this.#record(at);
      if (at !== UNKNOWN) this.#arriveAt(cache.snapshotAt(at));
      else while (this.#advance());
      return null;
    } catch (error) {
      if (!(error instanceof Objection)) throw error;
      // A run that stops short is played again in the ordinary way, which says where and why.
      game.dice = game.seeded;
      return super.play(run);
    }
  }

  /** Plays the rules until they roll, and caches that transition. Gives its last node if that was cached already. */
  #record(from: NodeId): NodeId {
    const { game } = this;
    const dice = new RecordingDice(game.seeded, this.#cache.results);
    this.#resumeAt(this.#cache.snapshotAt(from));
    game.dice = dice;
    let more = true;
    while (more && dice.requests.length === 0) more = this.#advance();
    game.dice = game.seeded;
    return this.#cache.canTake(dice.requests)
      ? this.#cache.extend(from, dice.requests, this.#snapshot(!more))
      : UNKNOWN;
  }

  /** Takes one stage of an action, or moves on to the next step. Gives false at the end of the script. */
  #advance(): boolean {
    const { game, scenario } = this;
    const current = scenario.program[this.#place.next - 1];
    const stage =
      this.#stage !== null && current?.op === 'act' ? current.plan.stages[this.#stage] : undefined;
    if (this.#stage !== null && current?.op === 'act' && stage) {
      const isTaken = stage.repeatsWhile?.(game) ?? true;
      if (isTaken) passTime(game, takeStage(game, current.plan.command, stage));
      if (!isTaken || stage.repeatsWhile === null) this.#stage++;
      return true;
    }

    const step = nextStep(scenario.program, this.#place, game, this.seen);
    if (step?.op === 'expect' && !this.read(step.measure)) throw new Objection(step.measure.text);
    const isRefused = step?.op === 'act' && refusalOf(game, step.plan) !== null;
    if (isRefused) this.skips++;
    this.#stage = step?.op === 'act' && !isRefused ? 0 : null;
    return step !== null;
  }

  #snapshot(isEnd: boolean): Snapshot {
    const place = { next: this.#place.next, passes: this.#place.passes.slice() };
    const { game, skips } = this;
    return { state: copyState(game.state), seen: this.seen.slice(), skips, place, stage: this.#stage, isEnd };
  }

  #resumeAt({ state, seen, skips, place, stage }: Snapshot): void {
    this.game.show(copyState(state));
    this.seen = seen.slice();
    this.skips = skips;
    this.#place = { next: place.next, passes: place.passes.slice() };
    this.#stage = stage;
  }

  /** Measures only read the end of a run, so it needs no copy. */
  #arriveAt({ state, seen, skips }: Snapshot): void {
    this.game.show(state);
    this.seen = seen;
    this.skips = skips;
  }
}
