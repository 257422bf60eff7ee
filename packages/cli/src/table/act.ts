import {
  cautionAbout,
  Narrator,
  readAction,
  rehearse,
  type Campaign,
  type Objection,
  type StoryLine,
  type Vocabulary,
} from '@tallystone/core';
import type { Command, Entry } from '@tallystone/events';
import { loadDungeon } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { openBeside } from '../files/scenario-file.ts';
import { fail } from '../terminal/failure.ts';

export interface Acted {
  readonly line: Entry;
  readonly story: readonly StoryLine[];
  readonly caution: string | null;
}

export function refuse(text: string, reason: string): never {
  return fail(`"${text.length > 80 ? `${text.slice(0, 80)}…` : text}" is refused`, reason);
}

function dungeonOpener(seed: string): NonNullable<Vocabulary['openDungeon']> {
  return (file, journey, rules) =>
    pipe(
      openBeside(file, ''),
      E.mapLeft((reason) => [{ place: file, message: `cannot be read: ${reason}` }]),
      E.flatMap((source) => loadDungeon(source, journey, rules, seed)),
      E.mapLeft((complaints) => complaints.map(({ place, message }) => `${place}: ${message}`).join('; ')),
    );
}

export function commandOf(campaign: Campaign, text: string): Command {
  return pipe(
    readAction(campaign, text, { openDungeon: dungeonOpener(campaign.setup.seed) }),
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
      caution: cautionAbout(line, campaign),
    })),
  );
}
