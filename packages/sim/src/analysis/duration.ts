import { DAY, LIMITS } from '@tallystone/events';
import { BatchPlayer } from '../play/batch-player.ts';
import type { Scenario } from '../scenario/scenario.ts';

/** Shared among the scenarios, though each has at least one. */
const TRIAL_RUNS = 100;
const RUNS_FOR_MEDIAN = 9;

/** The seconds of game time that each of the first few runs lasts. */
function durationsOf(scenario: Scenario, runs: number): number[] {
  const player = new BatchPlayer(scenario);
  const start = player.game.state.now;
  return Array.from({ length: runs }, (_, run) => {
    player.play(run + 1);
    return player.game.state.now - start;
  });
}

/** In seconds, the median of some trial runs. */
export function usualDuration(scenario: Scenario): number {
  const durations = durationsOf(scenario, RUNS_FOR_MEDIAN).toSorted((a, b) => a - b);
  return durations[Math.floor(RUNS_FOR_MEDIAN / 2)] ?? 0;
}

/** The days that the longest of some trial runs lasts. */
export function daysSpanned(scenarios: readonly Scenario[]): number {
  const runs = Math.ceil(TRIAL_RUNS / scenarios.length);
  const longest = Math.max(...scenarios.flatMap((scenario) => durationsOf(scenario, runs)));
  return Math.min(LIMITS.daysFollowed, Math.max(1, Math.ceil(longest / DAY)));
}
