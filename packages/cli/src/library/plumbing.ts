import { valueAt } from '@tallystone/core';
import { LIMITS } from '@tallystone/events';
import {
  changedRules,
  daysSpanned,
  filledIn,
  measured,
  spellingNonFinite,
  type Host,
  type LoadedScenario,
  type NoOdds,
  type Scenario,
} from '@tallystone/sim';
import { reportMarkdown, type Origin, type Report } from '@tallystone/views';
import * as E from 'fp-ts/lib/Either.js';
import { pageOf } from '../analysis/page.ts';
import { threadPool } from '../analysis/threads.ts';
import { Failure } from '../terminal/failure.ts';
import { compiledOf } from './compiled.ts';
import { TallystoneError } from './error.ts';
import type { DayOptions, Publishable, SamplingOptions } from './figures.ts';
import { refuse, wholeOption } from './refuse.ts';

/** Calls code that the program shares. Its failures name options as the command line does. */
export function sharing<A>(work: () => A): A {
  try {
    return work();
  } catch (error) {
    return rethrow(error);
  }
}

export function rethrow(error: unknown): never {
  if (!(error instanceof Failure)) throw error;
  throw new TallystoneError(
    error.complaints.map(({ place, message }) => ({ place: place.replace(/^--/u, ''), message })),
  );
}

export function asJson(value: unknown, indent = 0): string {
  return JSON.stringify(value, spellingNonFinite, indent);
}

/** Values by path, each as `PATH=VALUE`. */
export function asChanges(set: Readonly<Record<string, unknown>> = {}): string[] {
  return Object.entries(set).map(([path, value]) => `${path}=${asJson(value)}`);
}

export function measuredScenario(scenario: object): LoadedScenario {
  const loaded = compiledOf(scenario);
  return { ...loaded, ...measured(loaded) };
}

/** Unlike the program, a library must leave Ctrl-C to its caller, and start no thread unasked. */
export function hostFor(options: Pick<SamplingOptions, 'workers'>): Host {
  const workers = wholeOption('workers', options.workers ?? 1, 1, LIMITS.workers);
  return { openPool: (job, runHere) => threadPool(job, runHere, { workers, includesCaller: false }) };
}

export function samplingOf({
  runs,
  precision,
}: SamplingOptions): Pick<SamplingOptions, 'runs' | 'precision'> {
  if (precision !== undefined && !(typeof precision === 'number' && precision > 0))
    refuse('precision', 'expected a number above 0, such as 0.02');
  return { precision, runs: runs === undefined ? undefined : wholeOption('runs', runs, 1, LIMITS.runs) };
}

export function daysOf({ byDay = false }: DayOptions, scenarios: readonly Scenario[]): number | undefined {
  if (typeof byDay !== 'boolean') return wholeOption('byDay', byDay, 1, LIMITS.daysFollowed);
  return byDay ? daysSpanned(scenarios) : undefined;
}

export function orRefuse<A>({ placeOf }: LoadedScenario, result: E.Either<NoOdds, A>): A {
  if (E.isRight(result)) return result.right;
  const fault = result.left;
  if (fault.kind !== 'too-large') return refuse(placeOf(fault.path), fault.message);
  return refuse(
    placeOf([]),
    `${fault.message}${fault.isForecast ? '; { patient: true } tries all the same' : ''}`,
  );
}

export function originOf({ setup: { title, seed }, document }: Scenario): Origin {
  return {
    title: title ?? 'A scenario',
    seed,
    changes: changedRules(valueAt(filledIn(document), ['rules'])),
  };
}

export function publishable(reportOf: () => Report): Publishable {
  return { markdown: () => `${reportMarkdown(reportOf()).join('\n')}\n`, html: () => pageOf(reportOf()) };
}
