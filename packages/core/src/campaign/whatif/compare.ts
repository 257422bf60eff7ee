import { deepEqual, type Entry, type Event } from '@tallystone/events';
import * as t from 'io-ts';
import type { View } from '../../kernel/game/game.ts';
import { statusOf } from '../../kernel/status/status.ts';
import { refusalText, rollPurpose } from '../../kernel/story/phrases.ts';
import { Scene } from '../../kernel/story/scene.ts';
import { Chronicle } from '../story/chronicle.ts';
import type { StoryLine } from '../story/narrate.ts';
import { facesOf } from '../story/wording.ts';
import type { Drift } from './drift.ts';
import type { PlacedRoll } from './roll-memory.ts';
import { underTodaysRules, type Varied } from './vary.ts';

/** Events can differ in ways that no story shows, such as a timer that never falls due. */
const MOST_UNTOLD = 100;

/** One side of a difference: the action, and the lines of its story that the other side lacks. */
export interface Side {
  readonly text: string;
  readonly lines: readonly StoryLine[];
}

export interface Difference {
  readonly entry: number;
  readonly was: Side | null;
  readonly now: Side | null;
}

export interface Outcome {
  readonly path: string;
  readonly was: unknown;
  readonly now: unknown;
}

export interface Remark {
  readonly entry: number;
  readonly text: string;
}

export interface Comparison {
  /** The characters of either course. */
  readonly names: readonly string[];
  /** The first difference, and after it those in which something else came about. */
  readonly differences: readonly Difference[];
  /** How many entries go differently in any way. */
  readonly differing: number;
  readonly newRolls: readonly Remark[];
  readonly unusedFaces: readonly Remark[];
  readonly impossible: readonly Remark[];
  /** The values of the status that end differently. */
  readonly outcomes: readonly Outcome[];
  /**
   * What the change of release does, apart from the variation. If today's rules decide any such entry, all the
   * above is held against the campaign as they alone would have it, and not as it was played.
   */
  readonly release: Drift & Pick<Comparison, 'differences' | 'outcomes'>;
}

/** Two courses of one campaign. */
type Courses = Pick<Varied, 'before' | 'after'>;

type Pair = readonly [Entry | undefined, Entry | undefined];

export function compare(varied: Varied, mostDifferences: number): Comparison {
  const { before, after, drift } = varied;
  const control = drift.redecided.length > 0 ? underTodaysRules(varied).after : before;
  const [byRelease, byVariation] = [
    { before, after: control },
    { before: control, after },
  ];
  const pairs = differingPairs(byVariation);
  const scene = new Scene(after.state, after.firstRules);
  const impossible = pairs.flatMap(([was, now]): Remark[] => {
    const first = now?.events.find((event) => event.type === 'skipped');
    if (!now || !first || was?.events.some(({ type }) => type === 'skipped')) return [];
    return [{ entry: now.entry, text: `${now.text}: ${refusalText(first.refusal, scene)}` }];
  });
  return {
    names: [
      ...new Set([before, after].flatMap(({ state }) => state.characters.map(({ sheet }) => sheet.name))),
    ],
    differences: differencesOf(byVariation, pairs, mostDifferences),
    differing: pairs.length,
    newRolls: described(varied.newRolls, after),
    unusedFaces: [
      ...described(varied.unusedRolls, before),
      ...varied.objections.map(({ entry, message }) => ({ entry, text: message })),
    ],
    impossible,
    outcomes: outcomesOf(control, after),
    release: {
      ...drift,
      differences: control === before ? [] : differencesBetween(byRelease, mostDifferences),
      outcomes: control === before ? [] : outcomesOf(before, control),
    },
  };
}

/** The entries whose stories differ between two courses of a campaign. */
export function differencesBetween(courses: Courses, most: number): Difference[] {
  return differencesOf(courses, differingPairs(courses), most);
}

/** In the campaign's order. An entry is missing on one side if it was dropped or inserted. */
function differingPairs({ before, after }: Courses): Pair[] {
  const [oldNumbers, newNumbers] = [before, after].map(
    ({ entries }) => new Set(entries.map(({ entry }) => entry)),
  );
  const pairs: Pair[] = [];
  for (let old = 0, next = 0; old < before.entries.length || next < after.entries.length;) {
    const [was, now] = [before.entries[old], after.entries[next]];
    if (now && !oldNumbers?.has(now.entry)) pairs.push([undefined, after.entries[next++]]);
    else if (was && !newNumbers?.has(was.entry)) pairs.push([before.entries[old++], undefined]);
    else if (!deepEqual(before.entries[old++], after.entries[next++])) pairs.push([was, now]);
  }
  return pairs;
}

/** What came of an entry, without the dice and the times. */
function upshot(entry: Entry | undefined): string {
  const brief = (event: Event) =>
    `${event.type} ${'success' in event && event.success} ${'amount' in event && event.amount}`;
  return `${entry?.text} ${entry?.events.map(brief).join()}`;
}

function differencesOf({ before, after }: Courses, pairs: readonly Pair[], most: number): Difference[] {
  const [then, otherwise] = [new Chronicle(before), new Chronicle(after)];
  const differences: Difference[] = [];
  let untold = 0;
  for (const [was, now] of pairs) {
    if (differences.length >= most) break;
    const mayBeFirst = differences.length === 0 && untold < MOST_UNTOLD;
    if (!mayBeFirst && upshot(was) === upshot(now)) continue;
    const [oldStory, newStory] = [was ? then.tell(was) : [], now ? otherwise.tell(now) : []];
    const difference = {
      entry: was?.entry ?? now?.entry ?? 0,
      was: was ? { text: was.text, lines: linesNotIn(newStory, oldStory) } : null,
      now: now ? { text: now.text, lines: linesNotIn(oldStory, newStory) } : null,
    };
    if (deepEqual(difference.was, difference.now)) untold++;
    else differences.push(difference);
  }
  return differences;
}

export function linesNotIn(other: readonly StoryLine[], story: readonly StoryLine[]): StoryLine[] {
  const left = new Map<string, number>();
  for (const { text } of other) left.set(text, (left.get(text) ?? 0) + 1);
  return story.filter(({ text }) => {
    const count = left.get(text) ?? 0;
    left.set(text, count - 1);
    return count <= 0;
  });
}

function described(rolls: readonly PlacedRoll[], { state, firstRules }: View): Remark[] {
  const scene = new Scene(state, firstRules);
  return rolls.map(({ entry, roll }) => ({
    entry,
    text: `${scene.name(roll.who)}, ${rollPurpose(roll, scene)}: ${facesOf(roll)}`,
  }));
}

export function outcomesOf(before: View, after: View): Outcome[] {
  const [was, now] = [flatStatus(before), flatStatus(after)];
  return [...new Set([...was.keys(), ...now.keys()])]
    .map((path) => ({ path, was: was.get(path) ?? null, now: now.get(path) ?? null }))
    .filter((outcome) => !deepEqual(outcome.was, outcome.now));
}

/** Every value of the status, by the path that a measure would use. */
function flatStatus(view: View): Map<string, unknown> {
  const { characters, ...rest } = statusOf(view);
  const flat = (node: unknown, path: string): [string, unknown][] =>
    t.UnknownRecord.is(node)
      ? Object.entries(node).flatMap(([key, inner]) => flat(inner, path ? `${path}.${key}` : key))
      : [[path, node]];
  return new Map([...flat(characters, ''), ...flat(rest, '')]);
}
