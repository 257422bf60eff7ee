import { counted, LIMITS } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { underRules, type Scenario } from '../../scenario/scenario.ts';
import { hasExpedition } from '../default-measures.ts';
import type { NoOdds, Odds, OddsSettings } from '../odds/odds.ts';
import { defaultRuns } from '../study.ts';
import { Batch, type SampledCell } from './batch.ts';
import { runsInChunkFor, SHORT_CHUNK, type Chunk } from './chunk.ts';
import { withCourse } from './course.ts';
import { notableRuns, type NotableRun } from './notable-runs.ts';
import { inOrder, type Host } from './schedule.ts';

const MOST_RUNS_FOR_PRECISION = 10_000_000;

const NO_BATCH_OF_REAL_DICE =
  'with "dice: table" every die is rolled by hand, so it cannot be played in a batch; take that line out';

export interface Sampling {
  /** Of each cell. With `precision`, the most to play. */
  readonly runs?: number | undefined;
  /** Plays until no interval is wider than this, of any cell or of its difference from the first. */
  readonly precision?: number | undefined;
  /** For how many days to read the measures, besides at the end. */
  readonly days?: number | undefined;
  /** Keeps histograms and finds notable runs, which would cost a large sweep too much memory. */
  readonly withDistributions?: boolean;
  /** By default one run is played on the calling thread, to see how long a chunk should be. */
  readonly runsInChunk?: number;
  /** Called with each chunk in order, once it has been counted. */
  readonly onChunk?: (chunk: Chunk, soFar: () => Sample) => void;
}

export interface Sample {
  /** The runs that every cell has finished: fewer than `asked` if the job was cancelled. */
  readonly runs: number;
  readonly asked: number;
  readonly precision: { readonly width: number; readonly reached: boolean } | undefined;
  /** Only the first few, if the job was cancelled before all had played. */
  readonly cells: readonly [SampledCell, ...SampledCell[]];
  /** For each cell of an expedition, how far it went and how it ended. */
  readonly courses: readonly SampledCell[];
  /** Of the last cell, `withDistributions`. */
  readonly notable: readonly NotableRun[];
}

/** Why a job has no result: it is too large, or a cell's script stopped short, in `run` if it was sampled. */
export type JobFault = NoOdds & { readonly cell: number; readonly run?: number; readonly isOfDays?: true };

/** Plays variants of a scenario on the same dice. The result does not depend on the host. */
export async function sample(
  scenarios: readonly Scenario[],
  sampling: Sampling,
  host: Host = {},
): Promise<E.Either<JobFault, Sample>> {
  const { precision: width, days, withDistributions = false, onChunk } = sampling;
  const last = scenarios.at(-1) as Scenario;
  const shown = last.measures.length;
  const mostForPrecision = Math.min(MOST_RUNS_FOR_PRECISION, Math.floor(LIMITS.runs / scenarios.length));
  const runs = sampling.runs ?? (width === undefined ? defaultRuns(last) : mostForPrecision);
  const refusal = refusalOf(scenarios, runs) ?? tooManyDays(scenarios, days);
  if (refusal) return E.left(refusal);

  const documents = scenarios.map(withCourse);
  // An expedition takes up much memory once it has been played, so its other cells are compiled as they are needed.
  const [first] = scenarios as [Scenario];
  const compiled = hasExpedition(first) ? [underRules(first.rules, withCourse(first))] : scenarios;
  const batch = new Batch(compiled[0]?.measures ?? [], scenarios.length, withDistributions, days);
  let [played, needed] = [0, width === undefined ? runs : Infinity];

  function soFar(): Sample {
    const reached = batch.runs >= needed;
    const trimmed: SampledCell[] = batch.cells.map(({ columns, skips }) => ({
      columns: columns.slice(0, shown),
      skips,
    }));
    return {
      runs: batch.runs,
      asked: reached ? batch.runs : runs,
      precision: width === undefined ? undefined : { width, reached },
      cells: trimmed as [SampledCell, ...SampledCell[]],
      courses: hasExpedition(last)
        ? batch.cells.map(({ columns, skips }) => ({ columns: columns.slice(shown), skips }))
        : [],
      notable: withDistributions ? notableRuns(batch.cells.at(-1) as SampledCell, hasExpedition(last)) : [],
    };
  }

  const longest = sampling.runsInChunk ?? runsInChunkFor(scenarios, days);
  // Precision is judged after every short chunk, so a task holds several, to keep messages few.
  const runsInChunk = width === undefined ? longest : SHORT_CHUNK;
  const mostPartsInTask = Math.ceil(longest / runsInChunk);
  const job = { documents, runs, runsInChunk, days, mostPartsInTask };
  for await (const chunk of inOrder<Chunk>(job, compiled, host)) {
    if (chunk.halt) {
      const { halt, cell } = chunk;
      const run = chunk.firstRun + chunk.runs;
      return E.left({ ...halt, message: `in run ${run}, ${halt.message}`, cell, run });
    }
    batch.add(chunk);
    if (width !== undefined && chunk.cell === scenarios.length - 1)
      needed = batch.runsNeededFor(width, shown);
    onChunk?.(chunk, soFar);
    if (batch.runs >= needed) break;
    host.onProgress?.((played += chunk.runs), Math.min(runs, needed) * scenarios.length);
  }
  batch.keepCellsSoFar();
  return E.right(soFar());
}

/** The exact odds of each variant: of only the first few, if the job was cancelled. */
export async function solve(
  cells: readonly Scenario[],
  host: Host = {},
  settings: OddsSettings = {},
): Promise<E.Either<JobFault, Odds[]>> {
  const refusal = tooManyDays(cells, settings.days);
  if (refusal) return E.left(refusal);
  const solved: Odds[] = [];
  const job = { documents: cells.map(({ document }) => document), runs: 'exact' as const, ...settings };
  for await (const odds of inOrder<E.Either<NoOdds, Odds>>(job, cells, host)) {
    if (E.isLeft(odds)) return E.left({ ...odds.left, cell: solved.length });
    solved.push(odds.right);
    host.onProgress?.(solved.length, cells.length);
  }
  return E.right(solved);
}

function tooManyDays(cells: readonly Scenario[], days = 0): JobFault | null {
  const figures = cells.length * (cells[0]?.measures.length ?? 0) * days;
  const message = `cells, measures and days multiply to ${counted(figures, 'figure')}, past the limit of ${counted(LIMITS.dailyFigures, 'figure')}`;
  return figures > LIMITS.dailyFigures ? { kind: 'too-large', message, cell: 0, isOfDays: true } : null;
}

function refusalOf(cells: readonly Scenario[], runs: number): JobFault | null {
  const cell = cells.findIndex(({ setup }) => setup.dice === 'table');
  if (cell >= 0) return { kind: 'objection', path: ['dice'], message: NO_BATCH_OF_REAL_DICE, cell };
  const message = `one command can play ${counted(LIMITS.runs, 'run')} at most`;
  return runs * cells.length > LIMITS.runs ? { kind: 'too-large', message, cell: 0 } : null;
}
