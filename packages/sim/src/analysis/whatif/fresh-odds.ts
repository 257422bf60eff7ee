import {
  Objection,
  planOf,
  statusOf,
  valueAt,
  type Campaign,
  type Plan,
  type Varied,
} from '@tallystone/core';
import { deepEqual, type Checked, type Edit, type Entry } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { BatchPlayer } from '../../play/batch-player.ts';
import { both } from '../../validation/all-problems.ts';
import { pathOf } from '../default-measures.ts';
import { entriesKept, forecastFrom } from './afresh.ts';

export interface OddsAsked {
  readonly runs: number;
  readonly edit: Edit | null;
  /** Whether tactics choose what follows the change, in place of the log's actions. */
  readonly afresh: boolean;
  /** With none, those of the usual questions that come out differently. */
  readonly measures: readonly string[];
}

export interface OddsEachWay {
  readonly runs: number;
  /** The first entry that is played again. */
  readonly from: number | null;
  /** A share is from 0 to 1. A mean over no runs is null. */
  readonly measures: readonly {
    readonly label: string;
    readonly isShare: boolean;
    readonly was: number | null;
    readonly now: number | null;
  }[];
}

interface Question {
  readonly label: string;
  readonly measure: string;
}

const MOST_QUESTIONS = 5;

/** On other dice the GM's word may find no save to overrule. What the action did then stands. */
class Replayer extends BatchPlayer {
  protected override act(plan: Plan): boolean {
    try {
      return super.act(plan);
    } catch (error) {
      if (error instanceof Objection) return true;
      throw error;
    }
  }
}

/** The gravest first. */
function usualQuestions(start: Campaign, byTactics: boolean): Question[] {
  const members = start.state.characters.flatMap(({ sheet, presence }) =>
    presence === 'dead' ? [] : sheet.name,
  );
  const each = (said: string, keys: readonly string[], test = '') =>
    members.map((name) => ({ label: `${name}${said}`, measure: pathOf(name, ...keys) + test }));
  const escapes = Number(valueAt(statusOf(start), ['fights', 'escaped']) ?? 0);
  return [
    // Over a whole trip, an escape says only that there was a chase.
    ...(byTactics ? [] : [{ label: 'The party gets away', measure: `fights.escaped > ${escapes}` }]),
    ...each(' lives', ['alive']),
    ...(start.state.expedition ? [{ label: 'The gold brought home', measure: 'expedition.gold' }] : []),
    ...start.rules.drugs.ids.flatMap((drug) =>
      each(` ends addicted to ${drug.replaceAll('-', ' ')}`, ['drugs', drug, 'addicted']),
    ),
    ...each(' ends tired', ['fatigue'], ' != none'),
    ...each('’s hit points', ['hp']),
    ...each('’s wealth in gp', ['wealth']),
  ];
}

const lacksNames = ({ events: [first] }: Entry) =>
  first?.type === 'skipped' && first.refusal.reason === 'unknown-name';

function meansOf(
  course: Campaign,
  from: number,
  until: number,
  questions: readonly Question[],
  { runs, afresh }: OddsAsked,
) {
  return pipe(
    forecastFrom(
      course.cutAt(from),
      afresh,
      questions.map(({ measure }) => measure),
    ),
    E.map((scenario) => {
      const program = course.entries
        .slice(from, until)
        .filter((entry) => !lacksNames(entry))
        .map(({ command }) => ({ op: 'act', plan: planOf({ ...command, faces: [] }), path: [] }) as const);
      const player = new Replayer({ ...scenario, program });
      const totals = scenario.measures.map((measure) => ({ measure, sum: 0, count: 0 }));
      for (let run = 1; run <= runs; run++) {
        player.play(run);
        for (const total of totals) {
          const value = player.read(total.measure);
          if (!Number.isNaN(value)) Object.assign(total, { sum: total.sum + value, count: total.count + 1 });
        }
      }
      return totals.map(({ measure, sum, count }) => ({
        isShare: measure.isShare,
        mean: count > 0 ? sum / count : null,
      }));
    }),
  );
}

/** Plays both courses many times from where they part, each run on the same fresh dice both ways. */
export function oddsEachWay(varied: Varied, asked: OddsAsked): Checked<OddsEachWay> {
  const { before, after } = varied;
  const ends = [before, after].map((course) =>
    asked.afresh ? entriesKept(course, varied, asked.edit) : course.entries.length,
  );
  const parting = before.entries.findIndex((entry, index) => !deepEqual(entry, after.entries[index]));
  const from = Math.min(Math.max(0, parting), ...ends);
  const isUsual = asked.measures.length === 0;
  const questions = isUsual
    ? usualQuestions(before.cutAt(from), asked.afresh)
    : asked.measures.map((measure) => ({ label: measure, measure }));
  const [played, otherwise] = [
    meansOf(before, from, ends[0] ?? 0, questions, asked),
    meansOf(after, from, ends[1] ?? 0, questions, asked),
  ];
  return both(played, otherwise, (was, now) => {
    const all = questions.map(({ label }, index) => ({
      label,
      isShare: was[index]?.isShare ?? false,
      was: was[index]?.mean ?? null,
      now: now[index]?.mean ?? null,
    }));
    const measures = isUsual ? all.filter((one) => one.was !== one.now).slice(0, MOST_QUESTIONS) : all;
    return { runs: asked.runs, from: before.entries[from]?.entry ?? null, measures };
  });
}
