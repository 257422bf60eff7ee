import { BatchPlayer, type RunPlayer } from '../../play/batch-player.ts';
import { CachingPlayer } from '../../play/caching-player.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { hasTypedDice } from '../../script/program.ts';

/** The most that one player's cache may take up. */
export const CACHE_BYTES = 60_000_000;

/** No two expeditions go the same way for long. */
export const canBeCached = (scenario: Scenario) => !hasTypedDice(scenario) && !scenario.expedition;

/** A player for a batch. */
export function quickestPlayer(scenario: Scenario, maxBytes = CACHE_BYTES): RunPlayer {
  return canBeCached(scenario) ? new CachingPlayer([scenario], maxBytes) : new BatchPlayer(scenario);
}
