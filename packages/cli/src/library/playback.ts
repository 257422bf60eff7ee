import {
  dayOf,
  Log,
  savesIn,
  statusOf,
  storyOf,
  timeOfDay,
  type Campaign,
  type StoryLine as Told,
} from '@tallystone/core';
import * as E from 'fp-ts/lib/Either.js';
import { measuresOf } from '../table/measures.ts';
import type { Play, StoryLine } from './play.ts';
import { refuse } from './refuse.ts';
import type { Status } from './status.ts';

export function logOf(text: string): Log {
  const read = Log.read(text);
  return E.isRight(read) ? read.right : refuse(`log:${read.left.entry + 1}`, read.left.reason);
}

export function storyLines(lines: readonly Told[]): StoryLine[] {
  return lines.map(({ entry, at, text }) => ({ entry, day: dayOf(at), time: timeOfDay(at), text }));
}

export function playOf(campaign: Campaign, measures: Play['measures']): Play {
  return {
    status: statusOf(campaign) as Status,
    measures,
    saves: savesIn(campaign.entries, campaign),
    story: () => storyLines(storyOf(campaign)),
  };
}

/** A log's campaign, or another that began as it did. */
export function playIn(log: Log, campaign = log.campaign): Play {
  return playOf(campaign, measuresOf(campaign, log.header.measures));
}
