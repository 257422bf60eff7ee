import type { Scenario } from '../../scenario/scenario.ts';
import { hasTypedDice } from '../../script/program.ts';
import { BatchPlayer, type RunPlayer } from '../../play/batch-player.ts';
import { CachingPlayer } from '../../play/caching-player.ts';
import { groupsOf } from '../../play/groups/links.ts';
import { SplitScript } from '../../play/groups/split-script.ts';
import { AbridgedGame } from '../../play/transition-cache/abridged-game.ts';
import { CachedScript } from '../../play/transition-cache/cached-script.ts';

/** The most that one player's cache may take up. */
export const CACHE_BYTES = 60_000_000;
/** Each group's play passes over the rest of the party, which in a crowd costs more than the caches save. */
const MOST_GROUPS = 12;

/** A player for a batch. */
export function quickestPlayer(scenario: Scenario, maxBytes = CACHE_BYTES): RunPlayer {
  // No two expeditions go the same way for long.
  if (hasTypedDice(scenario) || scenario.expedition) return new BatchPlayer(scenario);
  const groups = groupsOf(scenario);
  return new CachingPlayer(scenario, (stats) =>
    groups.length > 1 && groups.length <= MOST_GROUPS
      ? new SplitScript(scenario, groups, stats, maxBytes)
      : new CachedScript(scenario, new AbridgedGame(scenario, stats), maxBytes),
  );
}
