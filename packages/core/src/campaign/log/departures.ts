import type { LogLine } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type { Campaign } from '../games/campaign.ts';
import { Planner } from '../games/planner.ts';
import { differencesBetween, outcomesOf, type Difference, type Outcome } from '../whatif/compare.ts';
import { amendmentOf } from './corrections.ts';
import type { Log } from './log.ts';

/** How today's rules depart from one line of an earlier release, given all before it as it was recorded. */
export interface Departure {
  readonly line: LogLine;
  /** Why today's rules would not take the line at all, if they would not. */
  readonly refusal: string | null;
  readonly differences: readonly Difference[];
  readonly outcomes: readonly Outcome[];
}

export function departureOf(log: Log, line: LogLine): Departure {
  const recorded = log.campaignAfter(line.entry);
  const today = E.flatten(
    E.tryCatch(
      () => decidedToday(log.campaignAfter(line.entry - 1), line),
      (error) => E.toError(error).message,
    ),
  );
  if (E.isLeft(today)) return { line, refusal: today.left, differences: [], outcomes: [] };
  return {
    line,
    refusal: null,
    differences: differencesBetween({ before: recorded, after: today.right }, 1),
    outcomes: outcomesOf(recorded, today.right),
  };
}

function decidedToday(campaign: Campaign, line: LogLine): E.Either<string, Campaign> {
  campaign.nextEntry = line.entry;
  if ('undoes' in line) return E.left('it is an undo');
  if ('edit' in line) {
    const amended = amendmentOf(campaign, { ...line, changes: line.start?.changes ?? [] });
    return E.isRight(amended) ? E.right(amended.right.after) : amended;
  }
  const acted = E.flatMap(new Planner().plan(line, campaign), (plan) => campaign.act(plan));
  return E.isRight(acted) ? E.right(campaign) : E.left(acted.left.message);
}
