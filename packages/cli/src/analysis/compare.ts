import {
  cellName,
  cellsOf,
  compareCells,
  daysSpanned,
  parseAxis,
  type Cell,
  type CompareSettings,
  type NoOdds,
  type Scenario,
  type Variant,
} from '@tallystone/sim';
import type { Comparison } from '@tallystone/views';
import * as E from 'fp-ts/lib/Either.js';
import { fail, orFailAt } from '../terminal/failure.ts';
import { failAtHalt } from '../files/scenario-file.ts';
import type { Subject } from './subject.ts';
import { atTerminal, failToSample, INTERRUPTED, type SampleOptions } from './terminal-host.ts';

export interface DayOptions {
  /** True for as long as the runs last. */
  readonly byDay?: number | boolean;
}

export interface CompareOptions
  extends SampleOptions, DayOptions, Pick<CompareSettings, 'exact' | 'precision' | 'patient'> {}

export function daysToFollow({ byDay }: DayOptions, scenarios: readonly Scenario[]): number | undefined {
  return byDay === true ? daysSpanned(scenarios) : byDay || undefined;
}

/** By default the cells are crossed with the scenario's own variants. */
export function cellsVarying(
  { scenario }: Pick<Subject, 'scenario'>,
  vary: readonly string[],
  variants?: readonly Variant[],
): readonly Cell[] {
  const axes = vary.map((text) => orFailAt(`--vary ${text}`, parseAxis(text)));
  const cells = cellsOf(scenario, axes, variants);
  if (E.isRight(cells)) return cells.right;
  const { at, message } = cells.left;
  return fail(at ? `--vary ${cellName(at)}` : '--vary', message);
}

/** After Ctrl-C it gives the cells and the runs so far. */
export async function compare(
  subject: Subject,
  cells: readonly Cell[],
  options: CompareOptions,
  baseline = 0,
): Promise<Comparison> {
  const { exact, runs, precision, patient, workers } = options;
  const days = daysToFollow(
    options,
    cells.map(({ scenario }) => scenario),
  );
  const outcome = await atTerminal(exact ? 'cells' : 'runs', workers, (host) =>
    compareCells(cells, { exact, runs, precision, patient, days, baseline }, host),
  );
  if (E.isLeft(outcome)) {
    const fault = outcome.left;
    if (!exact) return failToSample(subject, cells, fault);
    const place = cellName(cells[fault.cell] as Cell) || '--exact';
    return failWithoutOdds(subject, place, fault, 'leave out --exact to sample it instead');
  }
  const { method, results, unfinished } = outcome.right;
  if (results.length === 0)
    fail('Ctrl-C', 'stopped before the first cell was done, so there is nothing to show', INTERRUPTED);
  if (unfinished > 0 || (method !== 'exact' && method.runs < method.asked)) process.exitCode = INTERRUPTED;
  return { ...outcome.right, origin: subject.origin };
}

export function failWithoutOdds({ scenario }: Subject, place: string, reason: NoOdds, advice: string): never {
  if (reason.kind !== 'too-large')
    return failAtHalt(scenario, { ...reason, message: `on some dice, ${reason.message}` });
  return fail(
    place,
    `${reason.message}; ${reason.isForecast ? 'add --patient to try all the same, or ' : ''}${advice}`,
  );
}
