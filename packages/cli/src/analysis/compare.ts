import {
  combinationsOf,
  cellOf,
  defaultRuns,
  exactResults,
  parseAxis,
  piecesOf,
  sampledResults,
  writeChange,
  type Cell,
  type NoOdds,
  type Odds,
} from '@tallystone/sim';
import type { Comparison } from '@tallystone/views';
import * as E from 'fp-ts/lib/Either.js';
import { fail } from '../failure.ts';
import { failAtHalt } from '../files/scenario-file.ts';
import { Progress } from './progress.ts';
import { INTERRUPTED, runsFor, sample, type SampleOptions } from './sample.ts';
import { inOrder } from './schedule.ts';
import type { Subject } from './subject.ts';

export interface CompareOptions extends SampleOptions {
  readonly exact?: boolean;
}

function orFailAt<A>(place: string, result: E.Either<string, A>): A {
  return E.isRight(result) ? result.right : fail(place, result.left);
}

/** Every cell is checked before any is played. */
export function cellsVarying({ scenario }: Subject, vary: readonly string[]): Cell[] {
  const axes = vary.map((text) => orFailAt(`--vary ${text}`, parseAxis(text)));
  return orFailAt('--vary', combinationsOf(axes)).map((changes) =>
    orFailAt(`--vary ${changes.map(writeChange).join(' ')}`, cellOf(scenario, changes)),
  );
}

export async function compare(
  subject: Subject,
  cells: readonly Cell[],
  options: CompareOptions,
): Promise<Comparison> {
  const { origin, scenario } = subject;
  const { workers, exact } = options;
  const { measures } = scenario;
  if (exact)
    return {
      origin,
      measures,
      method: 'exact',
      results: exactResults(cells, await solve(subject, cells, workers)),
    };

  const runs = runsFor(subject, options.runs ?? defaultRuns(scenario), cells.length);
  const changesOf = (cell: number) => cells[cell]?.changes.map(writeChange) ?? [];
  const batch = await sample(subject, {
    cells: cells.map((cell) => cell.scenario),
    changesOf,
    runs,
    workers,
  });
  return {
    origin,
    measures,
    method: { runs: batch.runs, asked: runs },
    results: sampledResults(cells, batch),
  };
}

async function solve(subject: Subject, cells: readonly Cell[], workers: number | undefined): Promise<Odds[]> {
  const scenarios = cells.map(({ scenario }) => scenario);
  const job = { documents: scenarios.map(({ document }) => document), runs: 'exact' } as const;
  const progress = new Progress('cells');
  const solved: Odds[] = [];
  try {
    for await (const odds of inOrder(job, piecesOf(job, scenarios), workers)) {
      const place = cells[solved.length]?.changes.map(writeChange).join(' ') || '--exact';
      if (E.isLeft(odds))
        failWithoutOdds(subject, place, odds.left, 'leave out --exact to sample it instead');
      progress.show(solved.push(odds.right), cells.length);
    }
  } finally {
    progress.end();
  }
  if (solved.length < cells.length)
    fail('--exact', `stopped after ${solved.length} of ${cells.length} cells`, INTERRUPTED);
  return solved;
}

export function failWithoutOdds({ scenario }: Subject, place: string, reason: NoOdds, advice: string): never {
  if (reason.kind === 'too-large') return fail(place, `${reason.message}; ${advice}`);
  return failAtHalt(scenario, { ...reason, message: `on some dice, ${reason.message}` });
}
