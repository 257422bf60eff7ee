// Actions as effects: `dose self ale`.
import { Action, Command, perKey, Seat } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { Game } from '../../kernel/game/game.ts';
import { Objection } from '../../kernel/game/objection.ts';
import { commandOf, planWith, refusalOf } from '../../kernel/game/plan.ts';
import { parseCommand } from '../../kernel/grammar/command.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';

const plansUnder = perKey((_rules: Rulebook) => new Map<string, E.Either<string, Command>>());

/** A rule can take an action that is done to one character, and takes no time. */
export function ownAction(rules: Rulebook, line: string): E.Either<string, Command> {
  const known = plansUnder(rules).get(line);
  if (known) return known;
  const command = pipe(
    parseCommand(line, { names: ['self'], rules }),
    E.mapLeft(({ message }) => message),
    E.filterOrElse(
      ({ action, faces, override }) =>
        'who' in action &&
        !('seconds' in action && action.seconds) &&
        planWith(rules.tables, commandOf(action)).rule.links?.(action).length === 0 &&
        faces.length === 0 &&
        override === null,
      () =>
        `a rule cannot "${line}": it can only do something to self that takes no time, with no faces or dc=`,
    ),
  );
  plansUnder(rules).set(line, command);
  return command;
}

/** One that the state rules out is passed over. */
export function act(game: Game, who: Seat, line: string): void {
  const command = ownAction(game.rules, line);
  if (E.isLeft(command)) throw new Objection(command.left);
  const plan = planWith(game.rules.tables, commandOf({ ...command.right.action, who: [who] } as Action));
  if (!refusalOf(game, plan)) for (const { step } of plan.stages) step(game);
}
