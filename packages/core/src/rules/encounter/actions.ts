import {
  ROUND,
  type ActionOf,
  type encounterActions,
  type Refusal,
  type TypesIn,
  type Who,
} from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { instant, stage, type ActionRule, type ActionRules } from '../../kernel/game/stage.ts';
import { refusal, refusalForAny, type Precondition } from '../../kernel/game/targets.ts';
import { isDown } from '../characters/health.ts';
import { requirePerson, requirePresent } from '../characters/preconditions.ts';
import { beginFlight, chaseRound } from './chase.ts';
import { playRound, summon } from './engage.ts';
import { isDying } from './dying.ts';
import { beginFight, drawSides, writeOffMissiles } from './fight.ts';
import { parley, recoverFromSurprise } from './meet.ts';
import { announceToParty, membersOf } from './muster.ts';

type Engagement = ActionOf<'fight' | 'flee'>;

const requireOnTheirFeet: Precondition = (view, who) =>
  requirePerson(view, who) || isDown(view, who) ? 'cannot-flee' : null;

function requireAnswerable(view: View, { who, summons }: Engagement): Refusal | null {
  const facing = view.state.encounter !== null;
  if (facing === (summons !== null)) return refusal(facing ? 'facing-foes' : 'no-foes');
  return refusalForAny(view, who, requirePresent);
}

const ROUNDS = stage(
  (game) => {
    playRound(game);
    return ROUND;
  },
  ({ state }) => state.encounter?.outcome === null,
);

const ROUNDS_OF_RUNNING = stage(
  (game) => {
    game.emit({ type: 'round-began' });
    chaseRound(game, true);
    return ROUND;
  },
  ({ state: { encounter } }) => encounter?.outcome === null && encounter.phase !== 'fight',
);

/** Nobody is left to bleed: the action goes on until each of the dying is stable or dead. */
const TENDING = stage(
  () => ROUND,
  (view) => view.state.encounter?.fighters.some((who) => isDying(view, who)) ?? false,
);

const CLOSE = stage((game) => {
  if (!game.state.encounter?.outcome) return 0;
  writeOffMissiles(game);
  const seconds = game.rules.hooks.afterEncounter?.(game) ?? 0;
  game.emit({ type: 'encounter-closed' });
  announceToParty(game, 'encounter-end');
  return seconds;
});

function engagement(
  begin: (game: Game, who: Who) => void,
  rounds = ROUNDS,
): ActionRule<Engagement>['stages'] {
  return ({ who, summons }) => [
    instant((game) => {
      if (summons) summon(game, summons);
      recoverFromSurprise(game);
      begin(game, who);
    }),
    rounds,
    TENDING,
    CLOSE,
  ];
}

function attack(game: Game, who: Who): void {
  drawSides(game, who);
  beginFight(game);
}

export const encounterActionRules: ActionRules<TypesIn<typeof encounterActions>> = {
  fight: { refusal: requireAnswerable, stages: engagement(attack) },
  flee: {
    refusal(view, action) {
      const seats = action.who === 'party' ? membersOf(view) : action.who;
      const anyoneRuns = seats.some((who) => !requireOnTheirFeet(view, who));
      return requireAnswerable(view, action) ?? (anyoneRuns ? null : refusal('cannot-flee'));
    },
    stages: (action) =>
      engagement(beginFlight, action.manner === 'only' ? ROUNDS_OF_RUNNING : ROUNDS)(action),
  },
  talk: {
    refusal(view) {
      const { encounter } = view.state;
      if (encounter === null) return refusal('no-foes');
      return encounter.mood === 'attacks' ? refusal('past-talking') : null;
    },
    stages: () => [instant(parley), CLOSE],
  },
};
