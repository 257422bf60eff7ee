import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import type * as Internal from 'boardgame.io/dist/types/packages/internal.js';
import { firstState, playDay, reduce, type State } from './event-model.ts';
import { DAYS } from './story.ts';

// boardgame.io has no export map, so only `require` finds its parts.
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  'boardgame.io/internal',
) as typeof Internal;

const rules: Game<State> = {
  disableUndo: true,
  setup: firstState,
  moves: {
    day({ G, random }) {
      playDay(
        () => G.ada,
        (sides) => random.Die(sides),
        (event) => reduce(G, event),
      );
    },
  },
};

const game = ProcessGameConfig(rules);
const nextState = CreateGameReducer({ game });
const ONE_DAY = {
  type: 'MAKE_MOVE',
  payload: { type: 'day', args: [], playerID: '0', credentials: undefined },
} as const;

/** A move for each day, on the bare reducer, with no client, server or undo. */
export function withBoardgame(run: number): boolean {
  game.seed = `run/${run}`;
  let state = InitializeGame({ game, numPlayers: 1 });
  for (let day = 0; day < DAYS; day++) state = nextState(state, ONE_DAY);
  return (state.G as State).ada.everAddicted;
}
