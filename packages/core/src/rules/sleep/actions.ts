import { DAY, type Seat, type sleepActions, type TypesIn } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { instant, lasting, stage, unlinked, type ActionRules } from '../../kernel/game/stage.ts';
import { forEach, refusalForAny, toEach, type Precondition } from '../../kernel/game/targets.ts';
import { requirePerson, requirePresent } from '../characters/preconditions.ts';
import { liftExhaustion } from './fatigue.ts';
import { healNaturally, interrupt, lieDown, wake } from './night.ts';

declare module '../../kernel/ruleset/rulebook.ts' {
  interface Hooks {
    /** The morning and the evening of a day of downtime, for each person who is awake. */
    idleMoment(game: Game, who: Seat): void;
  }
}

export const requireNotAsleep: Precondition = (view, who) => (view.character(who).night ? 'asleep' : null);
export const requireAwake: Precondition = (view, who) =>
  requirePerson(view, who) ?? requireNotAsleep(view, who);
const requireAsleep: Precondition = (view, who) =>
  requirePerson(view, who) ?? (view.character(who).night ? null : 'awake');

const idle = (game: Game, who: Seat) => game.rules.hooks.idleMoment?.(game, who);
const downtimeNight = (game: Game) => Math.min(DAY, game.rules.sleep.downtimeNight);
const everyoneWakes = (game: Game) => forEach(game, 'party', requireAsleep, wake);

const DOWNTIME_DAY = [
  stage((game) => {
    everyoneWakes(game);
    forEach(game, 'party', requireAwake, idle);
    return DAY - downtimeNight(game);
  }),
  stage((game) => {
    forEach(game, 'party', requireAwake, idle);
    forEach(game, 'party', requireAwake, lieDown);
    // Beasts keep no nights, so their day's healing comes here.
    forEach(game, 'party', requirePresent, (_, who) => {
      if (game.character(who).sheet.beast) healNaturally(game, who);
    });
    return downtimeNight(game);
  }),
];

export const sleepActionRules: ActionRules<TypesIn<typeof sleepActions>> = {
  sleep: unlinked({
    refusal: (view, { who }) => refusalForAny(view, who, requireAwake),
    stages({ who, seconds, interruptions, bedding }) {
      const goToBed = (game: Game, seat: Seat) => {
        lieDown(game, seat, bedding);
        if (interruptions > 0) interrupt(game, seat, interruptions, 0);
      };
      const night = lasting(seconds ?? 0, (game) => forEach(game, who, requireAwake, goToBed));
      return seconds === null ? [night] : [night, instant((game) => forEach(game, who, requireAsleep, wake))];
    },
  }),
  interrupt: unlinked({
    refusal: (view, { who }) => refusalForAny(view, who, requireAsleep),
    stages: ({ who, seconds }) => [
      lasting(seconds, (game) =>
        forEach(game, who, requireAsleep, (_, seat) => interrupt(game, seat, 1, seconds)),
      ),
    ],
  }),
  wake: unlinked(toEach(requireAsleep, wake)),
  rest: unlinked({
    refusal: (view, { who }) => refusalForAny(view, who, requireAwake),
    stages: ({ who, seconds }) => [
      lasting(seconds),
      instant((game) => {
        if (seconds >= game.rules.sleep.liftsExhaustion) forEach(game, who, requireAwake, liftExhaustion);
      }),
    ],
  }),
  downtime: unlinked({
    stages: ({ days }) => [
      ...Array.from({ length: days }, () => DOWNTIME_DAY).flat(),
      instant(everyoneWakes),
    ],
  }),
};
