import { overlay, valueAt, Watches, writtenStack, type Rulebook, type Vocabulary } from '@tallystone/core';
import {
  closed,
  DAY,
  decode,
  LIMITS,
  list,
  Money,
  optional,
  parseDuration,
  problem,
  refined,
  Text,
  under,
  whole,
  withDefault,
  type Checked,
  type Site,
  type Stack,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as t from 'io-ts';
import { both } from '../../validation/all-problems.ts';
import { GeneratedDungeon, generateDungeon } from '../dungeon/generated.ts';
import { SetupDice } from '../dungeon/setup-dice.ts';
import { digDungeon, idIn, writtenDungeon, type Dungeon } from '../dungeon/written.ts';
import { readGoal } from './goal.ts';
import { readTactics, type ReadTactics } from './read-tactics.ts';
import { withPreset } from './tactics.ts';

/** A scenario's `expedition:` block, ready to be played. */
export interface ExpeditionPlan extends ReadTactics {
  readonly site: Site;
  /** What the party buys before each trip, besides replacing what its members have lost or used up. */
  readonly supplies: readonly Stack[];
  readonly trips: number;
  readonly downtimeDays: number;
  /** How many people of the roster go on each trip, or null for all. */
  readonly partySize: number | null;
  readonly roster: SetupDice;
  /** The day of a trip on which the party turns for home, whatever its tactics say. */
  readonly longestTripDays: number;
}

const Days = (most: number) =>
  refined(Text, (text) =>
    E.flatMap(parseDuration(/^\d+$/u.test(text) ? `${text}d` : text), (seconds) => {
      const days = seconds / DAY;
      return Number.isInteger(days) && days <= most
        ? E.right(days)
        : E.left(`"${text}" should be a whole number of days, ${most} at most`);
    }),
  );

export function writtenExpedition({ rules }: Vocabulary) {
  const journey = closed({
    teleport: optional(whole(-12, 12)),
    fare: withDefault(Money, 0),
    miles: withDefault(whole(0, LIMITS.journeyMiles), 0),
    terrain: withDefault(idIn(rules.travel.terrains), 'road'),
  });
  return closed({
    dungeon: t.UnknownRecord,
    journey: withDefault(journey, {}),
    supplies: withDefault(list(writtenStack(rules)), []),
    goal: optional(Text),
    tactics: t.unknown,
    trips: withDefault(whole(0, LIMITS.trips), 1),
    downtime: withDefault(Days(LIMITS.tripDays), 7),
    partySize: optional(whole(1, LIMITS.partySize)),
    longestTrip: withDefault(Days(LIMITS.tripDays), 30),
  });
}

function readDungeon(written: unknown, rules: Rulebook, seed: string): Checked<Dungeon> {
  const generated = ['roomsPerLevel', 'levels'].some((key) => valueAt(written, [key]) !== undefined);
  return generated
    ? E.flatMap(decode(GeneratedDungeon, written), (plan) => generateDungeon(plan, seed))
    : E.flatMap(decode(writtenDungeon(rules), written), (dungeon) => digDungeon(dungeon, rules));
}

/** The ids of the rooms of an `expedition:` block's dungeon, or null if it is faulty. */
export function roomsOf(block: unknown, rules: Rulebook, seed: string): readonly string[] | null {
  const dungeon = readDungeon(valueAt(block, ['dungeon']), rules, seed);
  return E.isRight(dungeon) ? dungeon.right.rooms.map(({ id }) => id) : null;
}

/** Each of these keys of a journey means nothing without the other. */
const JOURNEY_NEEDS = [
  ['fare', 'teleport'],
  ['terrain', 'miles'],
] as const;

function checkJourney(block: unknown): Checked<unknown> {
  const has = (key: string) => (valueAt(block, ['journey', key]) ?? null) !== null;
  const [idle, needed] = JOURNEY_NEEDS.find(([key, other]) => has(key) && !has(other)) ?? [];
  return idle
    ? problem(`"${idle}" has no effect on a journey with no "${needed}"`, 'journey', idle)
    : E.right(block);
}

/** With a `known` site, the block says only how the party goes on there. */
export function compileExpedition(
  block: unknown,
  vocabulary: Vocabulary,
  seed: string,
  watches: Watches,
  known: Site | null = null,
): Checked<ExpeditionPlan> {
  if (known && valueAt(block, ['journey']) !== undefined)
    return problem(
      'the way to the log’s own dungeon is settled; a journey goes with a new dungeon',
      'journey',
    );
  return pipe(
    decode(writtenExpedition(vocabulary), known ? overlay(block, { dungeon: {} }) : block),
    E.tap(() => checkJourney(block)),
    E.flatMap((written) =>
      both(
        pipe(
          known
            ? E.right<never, Dungeon>(known)
            : under('dungeon')(readDungeon(written.dungeon, vocabulary.rules, seed)),
          E.bind('goal', ({ rooms }) => under('goal')(readGoal(written.goal, rooms, vocabulary.rules))),
        ),
        under('tactics')(
          E.flatMap(withPreset(written.tactics), (tactics) => readTactics(tactics, vocabulary, watches)),
        ),
        (dungeon, tactics) => ({
          site: known ?? { ...dungeon, journey: written.journey },
          ...tactics,
          supplies: written.supplies,
          trips: written.trips,
          downtimeDays: written.downtime,
          partySize: written.partySize,
          roster: new SetupDice(seed, 'roster'),
          longestTripDays: written.longestTrip,
        }),
      ),
    ),
  );
}

/** What the party's tactics add to the ruleset, so that a log can be decided again without them. */
export function rulesFromTactics(block: unknown): unknown {
  const tactics = withPreset(valueAt(block, ['tactics']));
  return block !== null && E.isRight(tactics) ? { conduct: valueAt(tactics.right, ['conduct']) } : {};
}
