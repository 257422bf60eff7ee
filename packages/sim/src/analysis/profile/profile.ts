import { quoted } from '@tallystone/core';
import { inGold, type Drug, type RulesetDocument } from '@tallystone/events';
import { pipe } from 'fp-ts/lib/function.js';
import * as TE from 'fp-ts/lib/TaskEither.js';
import { sample } from '../batch/driver.ts';
import { pathOf } from '../default-measures.ts';
import { oddsOf, type NoOdds } from '../odds/odds.ts';
import { UNKNOWN, type Estimate } from '../statistics/intervals.ts';
import { recompiled } from '../study.ts';

/** Who is dosed, and for how long. Every ability is 10, so the base save is the whole bonus. */
export const PROFILE = {
  fortitudes: [0, 2, 4, 6, 8, 10],
  doses: [1, 2, 3, 5, 7, 10, 14, 21, 30],
  user: { name: 'User', level: 3, hp: 20 },
  withdrawalDays: 365,
} as const;

export interface ProfileRow {
  readonly fortitude: number;
  /** The exact chance of addiction by each of `PROFILE.doses`, at one a day. */
  readonly addicted: readonly number[];
  /** Of an addict who stops. The days are of those who recover. */
  readonly recovers: Estimate;
  readonly daysToRecover: Estimate;
  readonly dies: Estimate;
}

export interface DrugProfile {
  readonly drug: Drug;
  /** At a dose a day. */
  readonly goldAWeek: number;
  readonly rows: readonly ProfileRow[];
}

export interface ProfileOptions {
  readonly rules: RulesetDocument;
  readonly seed: string;
  readonly runs: number;
  readonly onProgress?: (done: number, total: number) => void;
}

/** A drug's report card, from two scenarios that nobody has to write: a dose a day, and stopping for good. */
export function profileOf(
  drug: Drug,
  { rules, seed, runs, onProgress }: ProfileOptions,
): TE.TaskEither<NoOdds, DrugProfile> {
  const habit = (key: string) => pathOf(PROFILE.user.name, 'drugs', drug.id, key);
  const alive = pathOf(PROFILE.user.name, 'alive');
  const hooked = `${habit('timesAddicted')} >= 1`;

  function rowFor(index: number, fortitude: number): TE.TaskEither<NoOdds, ProfileRow> {
    const user = { ...PROFILE.user, saves: { fort: fortitude } };
    const using = recompiled({
      seed,
      rules,
      party: [user],
      script: [
        {
          repeat: Math.max(...PROFILE.doses),
          until: hooked,
          do: [`dose party ${quoted(drug.id)}`, 'downtime 1d'],
        },
      ],
      measure: PROFILE.doses.map((doses) => `${hooked} and clock.hours <= ${24 * doses}`),
    });
    const stopping = recompiled({
      seed,
      rules,
      party: [{ ...user, addictedTo: [drug.id] }],
      script: [
        {
          repeat: PROFILE.withdrawalDays,
          until: `${habit('recovering')} or not ${alive}`,
          do: ['downtime 1d'],
        },
      ],
      measure: [habit('recovering'), `clock.day given ${habit('recovering')}`, `not ${alive}`],
    });
    return pipe(
      TE.fromIO(() => onProgress?.(index, PROFILE.fortitudes.length)),
      TE.chainEitherK(() => oddsOf(using)),
      TE.bindTo('odds'),
      TE.bindW('withdrawal', () => () => sample([stopping], { runs })),
      TE.map(({ odds, withdrawal }) => {
        const [recovers = UNKNOWN, lastDay = UNKNOWN, dies = UNKNOWN] = withdrawal.cells[0].columns.map(
          ({ tally }) => tally.estimate(),
        );
        // The campaign starts on day 1.
        const daysToRecover = {
          ...lastDay,
          mean: lastDay.mean - 1,
          low: lastDay.low - 1,
          high: lastDay.high - 1,
        };
        const addicted = odds.measures.map(({ mean }) => mean?.decimal ?? NaN);
        return { fortitude, addicted, recovers, daysToRecover, dies };
      }),
    );
  }

  return pipe(
    PROFILE.fortitudes,
    TE.traverseSeqArrayWithIndex(rowFor),
    TE.map((rows) => ({ drug, goldAWeek: inGold(7 * drug.price), rows })),
  );
}
