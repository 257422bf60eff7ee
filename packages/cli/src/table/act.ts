import {
  Narrator,
  parseCommand,
  planOf,
  refusalOf,
  refusalText,
  Scene,
  vocabularyOf,
  type Campaign,
  type Objection,
  type StoryLine,
} from '@tallystone/core';
import type { Command, Entry } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { fail } from '../failure.ts';

export interface Acted {
  readonly line: Entry;
  readonly story: readonly StoryLine[];
}

export function refuse(text: string, reason: string): never {
  return fail(`"${text.length > 80 ? `${text.slice(0, 80)}…` : text}" is refused`, reason);
}

/** Reads an action. At the table one that the state rules out is refused, where a script would skip it. */
export function readAction(campaign: Campaign, text: string): Command {
  const command = parseCommand(text, vocabularyOf(campaign));
  if (E.isLeft(command)) return refuse(text, command.left.message);
  const refusal = refusalOf(campaign, planOf(command.right));
  return refusal
    ? refuse(text, refusalText(refusal, new Scene(campaign.state, campaign.firstRules)))
    : command.right;
}

/** Decides an action, but leaves the campaign as it was: only what is on disk moves it on. */
export function rehearse(campaign: Campaign, command: Command): E.Either<Objection, Acted> {
  const rewind = campaign.bookmark();
  const decided = campaign.act(planOf(command));
  rewind();
  return E.map((line: Entry) => ({
    line,
    story: new Narrator(campaign.state, campaign.firstRules).tell(line),
  }))(decided);
}
