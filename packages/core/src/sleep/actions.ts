import { DAY, type Seat, type sleepActions, type TypesIn } from '@tallystone/events';
import { unlessPerson } from '../characters/bars.ts';
import { temptInDowntime } from '../drugs/compulsion.ts';
import type { Game } from '../engine/game.ts';
import { instant, lasting, stage, type ActionRules } from '../engine/stage.ts';
import { anyBarred, forEach, toEach, type Bar } from '../engine/targets.ts';
import { liftExhaustion } from './fatigue.ts';
import { interrupt, lieDown, wake } from './night.ts';

export const unlessAwake: Bar = (character, view) =>
  unlessPerson(character, view) ?? (character.night ? 'asleep' : null);
const unlessAsleep: Bar = (character, view) =>
  unlessPerson(character, view) ?? (character.night ? null : 'awake');

const downtimeNight = (game: Game) => Math.min(DAY, game.rules.sleep.downtimeNight);
const everyoneWakes = (game: Game) => forEach(game, 'party', unlessAsleep, wake);

const DOWNTIME_DAY = [
  stage((game) => {
    everyoneWakes(game);
    forEach(game, 'party', unlessAwake, temptInDowntime);
    return DAY - downtimeNight(game);
  }),
  stage((game) => {
    forEach(game, 'party', unlessAwake, temptInDowntime);
    forEach(game, 'party', unlessAwake, lieDown);
    return downtimeNight(game);
  }),
];

export const sleepActionRules: ActionRules<TypesIn<typeof sleepActions>> = {
  sleep: {
    refusal: (view, { who }) => anyBarred(view, who, unlessAwake),
    stages({ who, seconds, interruptions, bedding }) {
      const goToBed = (game: Game, seat: Seat) => {
        lieDown(game, seat, bedding);
        if (interruptions > 0) interrupt(game, seat, interruptions, 0);
      };
      const night = lasting(seconds ?? 0, (game) => forEach(game, who, unlessAwake, goToBed));
      return seconds === null ? [night] : [night, instant((game) => forEach(game, who, unlessAsleep, wake))];
    },
  },
  interrupt: {
    refusal: (view, { who }) => anyBarred(view, who, unlessAsleep),
    stages: ({ who, seconds }) => [
      lasting(seconds, (game) =>
        forEach(game, who, unlessAsleep, (_, seat) => interrupt(game, seat, 1, seconds)),
      ),
    ],
  },
  wake: toEach(unlessAsleep, wake),
  rest: {
    refusal: (view, { who }) => anyBarred(view, who, unlessAwake),
    stages: ({ who, seconds }) => [
      lasting(seconds),
      instant((game) => {
        if (seconds >= game.rules.sleep.liftsExhaustion) forEach(game, who, unlessAwake, liftExhaustion);
      }),
    ],
  },
  downtime: {
    stages: ({ days }) => [
      ...Array.from({ length: days }, () => DOWNTIME_DAY).flat(),
      instant(everyoneWakes),
    ],
  },
};
