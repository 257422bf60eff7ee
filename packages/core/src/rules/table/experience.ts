import { decode, LIMITS, problemsText, whole, type ActionOf, type Seat } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { instant, type ActionRule } from '../../kernel/game/stage.ts';
import { forEach, refusalForAny } from '../../kernel/game/targets.ts';
import type { Verb } from '../../kernel/grammar/verb.ts';
import { writeWho } from '../../kernel/grammar/vocabulary.ts';
import { requirePerson } from '../characters/preconditions.ts';
import { setter } from '../characters/setters.ts';

declare module '../../kernel/state/state.ts' {
  interface CharacterDraft {
    xp: number;
  }
}

const Points = whole(0, LIMITS.quantity);

export const xpSetter = setter(Points, (game, who, total) =>
  game.emit({ type: 'experience-gained', who, points: total - game.character(who).xp }),
);

export const xpRule: ActionRule<ActionOf<'xp'>> = {
  refusal: (view, { who }) => refusalForAny(view, who, requirePerson),
  stages: ({ who, points, shared }) => [
    instant((game) => {
      const earners: Seat[] = [];
      forEach(game, who, requirePerson, (_, seat) => earners.push(seat));
      const each = shared ? Math.floor(points / earners.length) : points;
      for (const seat of earners) game.emit({ type: 'experience-gained', who: seat, points: each });
    }),
  ],
};

export const xpVerb: Verb<ActionOf<'xp'>> = {
  usage: 'xp WHO POINTS [shared]',
  summary: 'Awards experience: that much to each, or shared among them. It raises no level by itself.',
  flags: ['shared', 'each'],
  read(words) {
    const who = words.who();
    const [shared, each] = [words.flag('shared'), words.flag('each')];
    if (shared && each) words.fail('it is for each, or shared, but not both');
    const points = words.unwrap(
      E.mapLeft(problemsText)(decode(Points, words.word('the points').replaceAll(',', ''))),
    );
    return { type: 'xp', who, points, shared };
  },
  write: ({ who, points, shared }, vocabulary) => [
    writeWho(who, vocabulary),
    String(points),
    shared && 'shared',
  ],
};
