import {
  ROUND,
  type ActionOf,
  type encounterActions,
  type Refusal,
  type TypesIn,
  type Who,
} from '@tallystone/events';
import { unlessPresent } from '../characters/bars.ts';
import type { Game, View } from '../engine/game.ts';
import { instant, stage, type ActionRule, type ActionRules } from '../engine/stage.ts';
import { anyBarred, refusal, type Bar } from '../engine/targets.ts';
import { afterEncounter } from '../expedition/aftermath.ts';
import { beginFlight } from './chase.ts';
import { playRound, summon } from './engage.ts';
import { beginFight, drawSides } from './fight.ts';
import { isDown } from './fighter.ts';
import { parley } from './meet.ts';

type Engagement = ActionOf<'fight' | 'flee'>;

const unlessOnTheirFeet: Bar = (character, { rules }) =>
  character.presence === 'present' && !character.sheet.beast && !isDown(character, rules)
    ? null
    : 'cannot-flee';

function unlessAnswerable(view: View, { who, summons }: Engagement): Refusal | null {
  const facing = view.state.encounter !== null;
  if (facing === (summons !== null)) return refusal(facing ? 'facing-foes' : 'no-foes');
  return anyBarred(view, who, unlessPresent);
}

const ROUNDS = stage(
  (game) => {
    playRound(game);
    return ROUND;
  },
  ({ state }) => state.encounter?.outcome === null,
);

const CLOSE = stage((game) => {
  if (!game.state.encounter?.outcome) return 0;
  const seconds = game.state.expedition ? afterEncounter(game) : 0;
  game.emit({ type: 'encounter-closed' });
  return seconds;
});

function engagement(begin: (game: Game, who: Who) => void): ActionRule<Engagement>['stages'] {
  return ({ who, summons }) => [
    instant((game) => {
      if (summons) summon(game, summons);
      begin(game, who);
    }),
    ROUNDS,
    CLOSE,
  ];
}

function attack(game: Game, who: Who): void {
  drawSides(game, who);
  beginFight(game);
}

export const encounterActionRules: ActionRules<TypesIn<typeof encounterActions>> = {
  fight: { refusal: unlessAnswerable, stages: engagement(attack) },
  flee: {
    refusal(view, action) {
      const seats = action.who === 'party' ? [...view.state.characters.keys()] : action.who;
      const anyoneRuns = seats.some((who) => !unlessOnTheirFeet(view.character(who), view));
      return unlessAnswerable(view, action) ?? (anyoneRuns ? null : refusal('cannot-flee'));
    },
    stages: engagement(beginFlight),
  },
  talk: {
    refusal(view) {
      const { encounter } = view.state;
      if (encounter === null) return refusal('no-foes');
      return encounter.mood === 'attacks'
        ? refusal('past-talking')
        : anyBarred(view, 'party', unlessOnTheirFeet);
    },
    stages: () => [instant(parley), CLOSE],
  },
};
