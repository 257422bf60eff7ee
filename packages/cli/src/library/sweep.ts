import * as sim from '@tallystone/sim';
import { cellsJson, influenceReport, sweepReport, tuneReport, type Comparison } from '@tallystone/views';
import { measureToTune, tuned } from '../analysis/aim.ts';
import { cellsVarying } from '../analysis/compare.ts';
import { orFailAt } from '../terminal/failure.ts';
import type {
  ComparedFigure,
  DayFigure,
  DayOptions,
  Figure,
  Publishable,
  SamplingOptions,
} from './figures.ts';
import {
  asChanges,
  asJson,
  daysOf,
  hostFor,
  measuredScenario,
  originOf,
  orRefuse,
  publishable,
  samplingOf,
  sharing,
} from './plumbing.ts';
import { refuse, refuseUnknown } from './refuse.ts';
import type { Scenario } from './scenario.ts';

export interface CompareOptions extends SamplingOptions {
  /** Works out exact odds, in place of runs. */
  readonly exact?: boolean;
  /** Spends the whole budget of exact odds, even on a story that looks too large. */
  readonly patient?: boolean;
}

/** By path, a list of values, or text as `--vary` takes it, such as `'8..16'`. */
export type Vary = Readonly<Record<string, string | readonly unknown[]>>;

export type CellChoice = string | number | Readonly<Record<string, unknown>>;

export interface SweepOptions extends CompareOptions, DayOptions {
  /** It is crossed with the scenario's variants. */
  readonly vary?: Vary;
  /** A variant's name, a varied value, `PATH=VALUE`, values by path, or a list of these that one cell fits. By default, the first cell. */
  readonly baseline?: CellChoice | readonly CellChoice[];
}

export interface CellMeasure extends ComparedFigure {
  readonly measure: string;
  readonly label: string;
  readonly byDay?: readonly DayFigure[];
}

export interface Cell {
  /** Of its variant. */
  readonly name?: string;
  readonly baseline: boolean;
  readonly set: Readonly<Record<string, unknown>>;
  readonly measures: readonly CellMeasure[];
}

export interface Sweep extends Publishable {
  readonly seed: string;
  /** Of each cell, or null if they are exact. */
  readonly runs: number | null;
  readonly cells: readonly Cell[];
}

export interface TuneOptions extends CompareOptions {
  /** One path. */
  readonly vary: Vary;
  readonly target: number;
}

export interface Candidate extends Figure {
  readonly value: unknown;
}

export interface Tuning extends Sweep, Omit<Candidate, 'runs'> {
  /** False if the target lies beyond every value tried. */
  readonly reachable: boolean;
  /** Other values that may be as near. */
  readonly rivals: readonly Candidate[];
}

const COMPARING = ['runs', 'precision', 'workers', 'exact', 'patient'] as const;

/** Plays the scenario's variants, and every combination of `vary`, on the same dice. */
export async function sweep(scenario: Scenario, options: SweepOptions = {}): Promise<Sweep> {
  refuseUnknown(options, ...COMPARING, 'vary', 'baseline', 'byDay');
  const loaded = measuredScenario(scenario);
  const vary = asAxes(options.vary);
  if (vary.length === 0 && sim.variantsOf(loaded.document).length === 0)
    refuse('vary', 'say what to vary, or give the scenario some variants');
  const cells = sharing(() => cellsVarying({ scenario: loaded }, vary));
  const choices = [options.baseline ?? []]
    .flat()
    .flatMap((choice) => (typeof choice === 'object' ? asChanges(choice) : String(choice)));
  const baseline = sharing(() => orFailAt('baseline', sim.findCell(cells, choices)));
  const comparison = await compare(loaded, cells, options, baseline);
  return { ...sweepOf(comparison), ...publishable(() => sweepReport(comparison)) };
}

/** Nudges each number that the scenario uses. The first cell is the scenario as it stands. */
export async function influence(scenario: Scenario, options: CompareOptions = {}): Promise<Sweep> {
  refuseUnknown(options, ...COMPARING);
  const loaded = measuredScenario(scenario);
  const nudges = sim.nudgesOf(loaded);
  const runs =
    options.runs ?? (options.precision || options.exact ? undefined : sim.runsForInfluence(loaded));
  const comparison = await compare(loaded, [{ changes: [], scenario: loaded }, ...nudges], {
    ...options,
    runs,
  });
  return { ...sweepOf(comparison), ...publishable(() => influenceReport(comparison, nudges)) };
}

/** The value of one path that brings the scenario's one measure nearest a target. */
export async function tune(scenario: Scenario, options: TuneOptions): Promise<Tuning> {
  refuseUnknown(options ?? {}, ...COMPARING, 'vary', 'target');
  if (!Number.isFinite(options?.target)) refuse('target', 'expected a number, such as 0.25');
  const [loaded, vary, { target }] = [measuredScenario(scenario), asAxes(options.vary), options];
  const measure = sharing(() => measureToTune(loaded, vary.length, target, 'measures'));
  const cells = sharing(() => cellsVarying({ scenario: loaded }, vary, []));
  const comparison = await compare(loaded, cells, options);
  const tuning = sharing(() => tuned(comparison, target, 'measures'));
  const { best, reachable, rivals } = tuning;
  const { runs: _kept, ...nearest } = best;
  const report = () => tuneReport(comparison, cells[0]?.changes[0]?.path ?? '', measure, tuning);
  return { ...nearest, reachable, rivals, ...sweepOf(comparison), ...publishable(report) };
}

function asAxes(vary: Vary = {}): string[] {
  if (typeof vary !== 'object' || vary === null || Array.isArray(vary))
    refuse('vary', "expected values by path, such as { 'sleep.dc': '10..14' }");
  return Object.entries(vary).map(
    ([path, values]) =>
      `${path}=${typeof values === 'string' ? values : asJson([values].flat()).slice(1, -1)}`,
  );
}

async function compare(
  loaded: sim.LoadedScenario,
  cells: readonly sim.Cell[],
  options: CompareOptions & DayOptions,
  baseline = 0,
): Promise<Comparison> {
  const { patient, exact = patient } = options;
  if (exact && (options.runs ?? options.precision) !== undefined)
    refuse('exact', 'exact odds play no runs, so leave out runs and precision');
  const days = daysOf(
    options,
    cells.map(({ scenario }) => scenario),
  );
  const settings = { ...samplingOf(options), exact, patient, days, baseline };
  return {
    ...orRefuse(loaded, await sim.compareCells(cells, settings, hostFor(options))),
    origin: originOf(loaded),
  };
}

function sweepOf(comparison: Comparison): Omit<Sweep, keyof Publishable> {
  const { origin, method } = comparison;
  return { seed: origin.seed, runs: method === 'exact' ? null : method.runs, cells: cellsJson(comparison) };
}
