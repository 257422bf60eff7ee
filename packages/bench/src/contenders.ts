import { BatchPlayer, quickestPlayer, TablePlayer } from '@tallystone/sim';
import { firstMeasure, scenarioAt, type Overrides } from './scenarios.ts';

/** Plays one run, and gives the value of its measure. True counts as 1. */
type Play = (run: number) => number | boolean;

const PEERS = {
  loop: async () => (await import('./peers/bare-loop.ts')).bareLoop,
  immer: async () => (await import('./peers/with-immer.ts')).withImmer,
  boardgame: async () => (await import('./peers/with-boardgame.ts')).withBoardgame,
};

/** Plain data, which can go to a thread. */
export type Contender =
  | { readonly peer: keyof typeof PEERS }
  /**
   * `batch` is as `simulate` plays; `in-place` is the same with no transition cache, so that the rules decide every run; `frozen`
   * keeps every state and entry, as `run` does.
   */
  | ({ readonly path: 'batch' | 'in-place' | 'frozen'; readonly scenario: string } & Overrides);

export async function playFor(contender: Contender): Promise<Play> {
  if ('peer' in contender) return PEERS[contender.peer]();
  const scenario = scenarioAt(contender.scenario, contender);
  const measure = firstMeasure(scenario);
  if (contender.path === 'frozen') {
    return (run) => {
      const player = new TablePlayer(scenario, run);
      player.play();
      return player.read(measure);
    };
  }
  const player = contender.path === 'batch' ? quickestPlayer(scenario) : new BatchPlayer(scenario);
  return (run) => {
    player.play(run);
    return player.read(measure);
  };
}
