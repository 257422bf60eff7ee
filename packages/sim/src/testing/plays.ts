import { statusOf, storyOf, valueAt } from '@tallystone/core';
import { BatchPlayer } from '../play/batch-player.ts';
import { TablePlayer } from '../play/table-player.ts';
import { scenarioOf } from './scenarios.ts';

/** One run of a scenario at the table. Throws if its script stops short. */
export function played(written: unknown, run = 1) {
  const player = new TablePlayer(scenarioOf(written), run);
  const halt = player.play();
  if (halt) throw new Error(`${halt.path.join('.')}: ${halt.message}`);
  const { game } = player;
  const status = statusOf(game);
  return {
    game,
    skips: player.skips,
    actions: game.entries.map(({ text }) => text),
    events: game.entries.flatMap(({ events }) => events),
    story: () => storyOf(game).map(({ text }) => text),
    read: (path: string) => valueAt(status.characters, path.split('.')) ?? valueAt(status, path.split('.')),
  };
}

/** The mean of each of a scenario's measures over a batch. */
export function meansOf(written: unknown, runs: number): number[] {
  const scenario = scenarioOf(written);
  const player = new BatchPlayer(scenario);
  let sums = scenario.measures.map(() => 0);
  for (let run = 1; run <= runs; run++) {
    player.play(run);
    sums = scenario.measures.map((measure, index) => (sums[index] ?? 0) + player.read(measure));
  }
  return sums.map((sum) => sum / runs);
}
