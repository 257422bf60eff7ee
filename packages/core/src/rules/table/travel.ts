import { DAY, decimal, LIMITS, MINUTE, refined, Text, type ActionOf } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { takeWithin } from '../../kernel/game/plan.ts';
import { instant, lasting, type ActionRule } from '../../kernel/game/stage.ts';
import { refusal } from '../../kernel/game/targets.ts';
import { quoted } from '../../kernel/grammar/tokens.ts';
import type { Verb } from '../../kernel/grammar/verb.ts';
import { expeditionActionRules } from '../expedition/actions.ts';
import { FEET_IN_MILE, marchingSpeed } from '../expedition/journey.ts';
import { marchStages, whyNotMarching } from '../expedition/marching.ts';
import { isAfield } from '../expedition/preconditions.ts';
import { campRule } from './camp.ts';

type Travel = ActionOf<'travel'>;

/** What fits between two nights is walked in one go. A longer way is cut into marching days. */
function travel(game: Game, { feet, terrain, camping }: Travel): void {
  const { marchingDay } = game.rules.travel;
  const wakingDay = Math.max(marchingDay, DAY - game.rules.sleep.downtimeNight);
  const isOnRoad = isAfield(game);
  const secondsFor = (distance: number) => Math.max(1, Math.round(distance / marchingSpeed(game, terrain)));
  const longestMarch = camping || secondsFor(feet) > wakingDay ? marchingDay : wakingDay;
  const canGoOn = () => !whyNotMarching(game) && isAfield(game) === isOnRoad;

  for (let left = feet, days = 0; days < LIMITS.tripDays; days++) {
    const seconds = Math.min(longestMarch, secondsFor(left));
    const isLast = seconds === secondsFor(left);
    left -= seconds * marchingSpeed(game, terrain);
    takeWithin(game, marchStages(seconds, terrain));
    if (isLast || !canGoOn()) return;
    passEvening(game, wakingDay - seconds);
    takeWithin(
      game,
      campRule.stages({ type: 'camp', watches: [{ who: null, seconds: Math.max(MINUTE, DAY - wakingDay) }] }),
    );
    if (!canGoOn()) return;
  }
}

function passEvening(game: Game, seconds: number): void {
  takeWithin(
    game,
    isAfield(game)
      ? expeditionActionRules.halt.stages({ type: 'halt', seconds, watch: null })
      : [lasting(seconds)],
  );
}

export const travelRule: ActionRule<Travel> = {
  refusal: (view, { terrain }) =>
    whyNotMarching(view) ?? (terrain !== null && isAfield(view) ? refusal('own-terrain') : null),
  stages: (action) => [instant((game) => travel(game, action))],
};

export const travelVerb: Verb<Travel> = {
  usage: 'travel N miles [terrain=T] [camping]',
  summary:
    'Walks that far at the party’s pace, with its meals, and with camps if it is more than a day’s walk.',
  flags: ['camping'],
  read(words) {
    const { terrains } = words.vocabulary.rules.travel;
    const camping = words.flag('camping');
    const miles = words.value('the miles', decimal(0.01, LIMITS.journeyMiles));
    if (!words.match((text) => /^(?:miles?|mi)$/iu.test(text) || undefined))
      words.missing('the word "miles"', ['miles']);
    const option = words.option(
      'terrain',
      refined(Text, (text) => terrains.lookUp(text)),
    );
    const named =
      option?.id ??
      words.match((text) =>
        terrains.find(text.replace(/^(?:(?:through|over|across|on|by|along|in|the) )+/iu, '')),
      );
    return { type: 'travel', feet: Math.round(miles * FEET_IN_MILE), terrain: named ?? null, camping };
  },
  write: ({ feet, terrain, camping }) => [
    `${Number((feet / FEET_IN_MILE).toFixed(4))} miles`,
    terrain !== null && `terrain=${quoted(terrain)}`,
    camping && 'camping',
  ],
};
