import { BatchPlayer, type RunPlayer } from '../../play/batch-player.ts';
import { CachingPlayer } from '../../play/caching-player.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { conditionOf, hasRounds, hasTypedDice } from '../../script/program.ts';

/** The most that one player's cache may take up. */
export const CACHE_BYTES = 60_000_000;

/** No two plays of a dungeon or a fight go the same way for long. */
export function canBeCached(scenario: Scenario): boolean {
  const { program, expedition, setup } = scenario;
  const alwaysFights =
    !program.some(conditionOf) && program.some((step) => step.op === 'act' && hasRounds(step.plan));
  return !hasTypedDice(scenario) && !expedition && !setup.site && !alwaysFights;
}

/** A player for a batch. */
export function quickestPlayer(scenario: Scenario, maxBytes = CACHE_BYTES, runs = Infinity): RunPlayer {
  return canBeCached(scenario) ? new CachingPlayer([scenario], maxBytes, runs) : new BatchPlayer(scenario);
}
