import { BatchGame, perform, type Plan } from '@tallystone/core';
import type { Scenario } from '../scenario/scenario.ts';
import type { Halt } from './halt.ts';
import { Player } from './player.ts';

/** What a batch needs of a player. `skips` and `read` tell of the latest run. */
export interface RunPlayer extends Pick<Player, 'scenario' | 'skips' | 'read'> {
  /** Roughly what its cache takes up, if it has one. */
  readonly bytes?: number;
  /** It may play ahead, as far as `lastRun`. */
  play(run: number, lastRun?: number): Halt | null;
}

/** Plays any number of runs in place, with no log. After each, `read` gives that run's measures. */
export class BatchPlayer extends Player<BatchGame> {
  constructor(scenario: Scenario, game = new BatchGame(scenario.setup, scenario.rules)) {
    super(scenario, game);
  }

  play(run: number): Halt | null {
    this.game.startRun(run);
    return this.playThrough(run);
  }

  protected act(plan: Plan): boolean {
    return perform(this.game, plan);
  }
}
