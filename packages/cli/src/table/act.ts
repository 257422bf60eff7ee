import {
  Narrator,
  readAction,
  rehearse,
  type Campaign,
  type Objection,
  type StoryLine,
} from '@tallystone/core';
import type { Command, Entry } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { fail } from '../terminal/failure.ts';

export interface Acted {
  readonly line: Entry;
  readonly story: readonly StoryLine[];
}

export function refuse(text: string, reason: string): never {
  return fail(`"${text.length > 80 ? `${text.slice(0, 80)}…` : text}" is refused`, reason);
}

export function commandOf(campaign: Campaign, text: string): Command {
  return pipe(
    readAction(campaign, text),
    E.getOrElseW((reason) => refuse(text, reason)),
  );
}

/** The entry that the text of an action makes, or a failure that says why it is refused. */
export function acted(campaign: Campaign, text: string): Acted {
  const result = rehearsed(campaign, commandOf(campaign, text));
  return E.isRight(result) ? result.right : refuse(text, result.left.message);
}

/** The entry that an action would make, with its story. */
export function rehearsed(campaign: Campaign, command: Command): E.Either<Objection, Acted> {
  return pipe(
    rehearse(campaign, command),
    E.map((line) => ({
      line,
      story: new Narrator(campaign.state, campaign.firstRules).tell(line),
    })),
  );
}
