import { overlay, valueAt } from '@tallystone/core';
import { sure } from '@tallystone/events';
import type * as E from 'fp-ts/lib/Either.js';
import { compileScenario, type Scenario, type ScenarioDocument } from '../scenario/scenario.ts';
import { chunkCount, chunkPlayer, type Chunk } from './batch/chunk.ts';
import { EXPEDITION_MARKS } from './batch/notable-runs.ts';
import { defaultMeasures, hasExpedition } from './default-measures.ts';
import { oddsOf, type NoOdds, type Odds } from './odds/odds.ts';

/** Enough for a share to within a point, or for an expedition's to within three. */
export const DEFAULT_RUNS = { script: 10_000, expedition: 1000 } as const;

export const NO_BATCH_OF_REAL_DICE =
  'with "dice: table" every die is rolled by hand, so it cannot be played in a batch; take that line out';

export function defaultRuns(scenario: Scenario): number {
  return hasExpedition(scenario) ? DEFAULT_RUNS.expedition : DEFAULT_RUNS.script;
}

/** Work as plain data, which any thread can take up: a scenario for each cell, and the runs to play of each. */
export interface Job<Runs = number | 'exact'> {
  readonly documents: readonly ScenarioDocument[];
  readonly runs: Runs;
  readonly runsInChunk?: number;
}

/** A job cut into numbered pieces, each a pure function of the job and its number. */
export interface Pieces<Piece> {
  readonly count: number;
  readonly make: (index: number) => Piece;
}

/** `compiled` holds any cells that this thread has compiled already. The rest are compiled once, when needed. */
export function piecesOf(job: Job<number>, compiled?: readonly Scenario[]): Pieces<Chunk>;
export function piecesOf(job: Job<'exact'>, compiled?: readonly Scenario[]): Pieces<E.Either<NoOdds, Odds>>;
export function piecesOf(job: Job): Pieces<unknown>;
export function piecesOf(
  { documents, runs, runsInChunk }: Job,
  compiled: readonly Scenario[] = [],
): Pieces<unknown> {
  const scenarioOf = (cell: number) => compiled[cell] ?? recompiled(documents[cell] ?? {});
  if (runs === 'exact') return { count: documents.length, make: (cell) => oddsOf(scenarioOf(cell)) };
  const cutting = { cells: documents.length, runs, runsInChunk };
  return { count: chunkCount(cutting), make: chunkPlayer(cutting, scenarioOf) };
}

/** Compiles a document that is known to be sound. */
export function recompiled(document: ScenarioDocument): Scenario {
  return sure(compileScenario(document));
}

/** The scenario, with the default measures if it has none of its own. */
export function measured(scenario: Scenario): Scenario {
  return scenario.measures.length > 0 ? scenario : alsoMeasuring(scenario, defaultMeasures(scenario));
}

/** The scenario, with whatever its notable runs are chosen by measured last. */
export function withMarks(scenario: Scenario): Scenario {
  return hasExpedition(scenario) ? alsoMeasuring(scenario, Object.values(EXPEDITION_MARKS)) : scenario;
}

/** A scenario's party and rules, with nothing to play and these for its measures. */
export function withOnlyClaims({ document, setup }: Scenario, claims: readonly string[]): Scenario {
  const [rules, party] = [valueAt(document, ['rules']), valueAt(document, ['party'])];
  return recompiled({ seed: setup.seed, rules, party, measure: claims });
}

function alsoMeasuring({ document, measures }: Scenario, texts: readonly string[]): Scenario {
  const measure = [...measures.map(({ label, text }) => ({ label, measure: text })), ...texts];
  return recompiled(overlay(document, { measure }) as ScenarioDocument);
}
