import {
  changesAnything,
  meaningOf,
  point,
  rulingsOf,
  shownStatus,
  type Comparison,
  type Departure,
  type Difference,
  type Outcome,
  type Point,
  type Remark,
  type Side,
  type TriedReading,
  type Varied,
} from '@tallystone/core';
import { counted } from '@tallystone/events';
import type { OddsEachWay } from '@tallystone/sim';
import { accountOf, storyPoints, type Account, type AccountSection } from './account.ts';
import { driftSentences } from './releases.ts';

const MOST_OUTCOMES_OF_READING = 4;
const BY_RELEASE_ALONE = 'Today’s rules alone';

/** What the two sides of a comparison are called. */
interface Sides {
  readonly was: string;
  readonly now: string;
}

function capped(points: readonly Point[], most: number): readonly Point[] {
  if (points.length <= most) return points;
  return [
    ...points.slice(0, most),
    point(`And ${(points.length - most).toLocaleString('en-US')} more.`, [], 'roll'),
  ];
}

function differencePoint({ entry, was, now }: Difference, sides: Sides, most: number): Point {
  const sameAction = was?.text === now?.text;
  const side = (name: string, told: Side | null) => {
    if (told === null) return point(`${name}: no such action.`);
    const heading = sameAction ? `${name}:` : `${name}: ${told.text}`;
    return point(
      told.lines.length > 0 || !sameAction ? heading : `${name}: nothing more.`,
      capped(storyPoints(told.lines), most),
    );
  };
  return point(`Entry ${entry}${sameAction ? `: ${was?.text}` : ''}`, [
    side(sides.was, was),
    side(sides.now, now),
  ]);
}

function outcomeGrid(outcomes: readonly Outcome[], sides: Sides) {
  return {
    columns: [{ heading: '' }, { heading: sides.was }, { heading: sides.now }],
    rows: outcomes.map(({ path, was, now }) => [path, shownStatus(was), shownStatus(now)]),
  };
}

/** As it was played, as today's rules alone would have it, and with the change too. */
function threeWayGrid({ release, outcomes }: Comparison, sides: Sides) {
  const paths = new Set([...release.outcomes, ...outcomes].map(({ path }) => path));
  return {
    columns: ['', sides.was, BY_RELEASE_ALONE, sides.now].map((heading) => ({ heading })),
    rows: [...paths].map((path) => {
      const [byRelease, byChange] = [release.outcomes, outcomes].map((list) =>
        list.find((it) => it.path === path),
      );
      const [played, final] = [(byRelease ?? byChange)?.was, (byChange ?? byRelease)?.now];
      return [path, ...[played, byRelease ? byRelease.now : played, final].map(shownStatus)];
    }),
  };
}

/** How today's rules would decide one line of an earlier release. */
export function departurePoint({ line, refusal, differences, outcomes }: Departure, most: number): Point {
  const sides = { was: 'As recorded', now: 'By today’s rules' };
  const told = differences.map((difference) => differencePoint(difference, sides, most));
  const because = [
    ...(refusal === null ? [] : [point(`Today’s rules refuse it: ${refusal}.`)]),
    ...('command' in line ? told.flatMap((only) => only.because) : told),
    ...capped(outcomes.map(outcomePoint), most),
  ];
  return point(
    `Entry ${line.entry}: ${line.text}`,
    because.length > 0 ? because : [point('Only the form of the record differs.')],
  );
}

/** It starts at the first difference and ends with both outcomes. No list is longer than `most`. */
export function comparisonAccount(
  title: string,
  comparison: Comparison,
  asPlayed: Sides,
  most: number,
): Account {
  const { differences, differing, newRolls, unusedFaces, impossible, outcomes, release } = comparison;
  const sides = release.redecided.length > 0 ? { ...asPlayed, was: BY_RELEASE_ALONE } : asPlayed;
  const releaseSides = { was: asPlayed.was, now: BY_RELEASE_ALONE };
  const [first, ...later] = differences.map((difference) => differencePoint(difference, sides, most));
  const remarks = (list: readonly Remark[]) =>
    capped(
      list.map(({ entry, text }) => point(`Entry ${entry}: ${text}`)),
      most,
    );
  const releaseMatters = release.differences.length + release.outcomes.length > 0;
  const unchanged = releaseMatters
    ? 'The change itself makes no difference, but today’s rules do.'
    : 'Nothing goes differently.';
  const context =
    first || outcomes.length > 0
      ? `Every roll that still happens keeps its face. Differences in ${counted(differing, 'entry')}.`
      : unchanged;
  const ending =
    release.outcomes.length > 0 ? threeWayGrid(comparison, asPlayed) : outcomeGrid(outcomes, asPlayed);
  const same = (first || releaseMatters) && ending.rows.length === 0 ? [point('Both end the same way.')] : [];
  return accountOf(
    title,
    [context, ...driftSentences(release)],
    [
      {
        heading: 'What today’s rules change by themselves',
        points: release.differences.map((difference) => differencePoint(difference, releaseSides, most)),
        rank: 2,
      },
      { heading: 'The first difference', points: first ? [first] : [], rank: 1 },
      { heading: 'What follows', points: later, rank: 4 },
      { heading: 'Actions that are now impossible', points: remarks(impossible), rank: 2 },
      { heading: 'New rolls', points: remarks(newRolls), rank: 3 },
      { heading: 'Faces left unused', points: remarks(unusedFaces), rank: 5 },
      { heading: 'How it ends', points: same, grid: ending, rank: 0 },
    ],
  );
}

/** The odds on fresh dice, which tell a bad ruling from bad luck. */
export function oddsSection({ runs, from, measures }: OddsEachWay): AccountSection {
  const said = measures.map(({ label, isShare, was, now }) => {
    const [played, otherwise] = [was, now].map((mean) =>
      mean === null
        ? 'never measured'
        : shownStatus(isShare ? Math.round(100 * mean) : Number(mean.toFixed(1))),
    );
    return point(
      isShare
        ? `${label} ${played} times in 100 as played; with the change, ${otherwise}.`
        : `${label}: ${played} on average as played; with the change, ${otherwise}.`,
    );
  });
  return {
    heading: `The odds, in ${counted(runs, 'play')} each way on fresh dice${from === null ? '' : ` from entry ${from}`}`,
    points:
      said.length > 0
        ? said
        : [point('Lives, habits, fatigue, hit points and wealth come out alike both ways.')],
    rank: -1,
  };
}

/** What each ruling that a change touches said as it was played, and says instead. */
export function rulingSentences({ before, after }: Varied): string[] {
  const others = rulingsOf(after.firstRules);
  return rulingsOf(before.firstRules).flatMap((ruling, index) => {
    const { inForce } = ruling;
    const other = others[index]?.inForce ?? inForce;
    return other === inForce
      ? []
      : `The ruling as played: ${meaningOf(ruling, inForce)} The other reading: ${meaningOf(ruling, other)}`;
  });
}

function outcomePoint({ path, was, now }: Outcome): Point {
  return point(`${path} ends as ${shownStatus(now)}, not ${shownStatus(was)}`);
}

function readingPoint({ ruling, reading, from, outcomes }: TriedReading): Point {
  const since = from === null ? '' : ` The story differs from entry ${from}.`;
  return point(
    `${ruling.path}=${reading}: ${meaningOf(ruling, reading)}${since}`,
    capped(outcomes.map(outcomePoint), MOST_OUTCOMES_OF_READING),
  );
}

export function readingsAccount(tried: readonly TriedReading[]): Account {
  const changing = tried.filter(changesAnything);
  const ending = (differently: boolean) =>
    changing.filter(({ outcomes }) => outcomes.length > 0 === differently);
  return accountOf(
    'What if a ruling had been read the other way?',
    [
      `Of ${counted(tried.length, 'other reading')}, tried on the same dice, ${changing.length || 'none'} would have changed this campaign.`,
    ],
    [
      { heading: 'These change how it ends', points: ending(true).map(readingPoint), rank: 0 },
      {
        heading: 'These change its course, but it ends the same',
        points: ending(false).map(readingPoint),
        rank: 1,
      },
    ],
  );
}
