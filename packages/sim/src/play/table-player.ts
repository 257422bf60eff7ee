import { Campaign, type Plan } from '@tallystone/core';
import * as E from 'fp-ts/lib/Either.js';
import type { Scenario } from '../scenario/scenario.ts';
import type { Halt } from './halt.ts';
import { Player } from './player.ts';

/** Plays one run with frozen states and a log. It meets the same dice as that run of a batch. */
export class TablePlayer extends Player<Campaign> {
  constructor(
    scenario: Scenario,
    run = 1,
    campaign = new Campaign({ ...scenario.setup, run }, scenario.rules),
  ) {
    super(scenario, campaign);
  }

  play(): Halt | null {
    return this.playThrough(this.game.setup.run);
  }

  protected act(plan: Plan): boolean {
    const result = this.game.act(plan);
    if (E.isLeft(result)) throw result.left;
    return result.right.events[0]?.type !== 'skipped';
  }
}
