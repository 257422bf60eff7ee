import { defaultRuns, nudgesOf } from '@tallystone/sim';
import { influenceReport, sweepReport } from '@tallystone/views';
import { cellsVarying, compare, type CompareOptions } from '../analysis/compare.ts';
import { publish } from '../analysis/publish.ts';
import { openSubject, type AnalysisOptions } from '../analysis/subject.ts';
import { fail } from '../terminal/failure.ts';

export interface SweepOptions extends AnalysisOptions, CompareOptions {
  readonly vary?: readonly string[];
  readonly influence?: boolean;
}

/** There are dozens of nudges, and pairing makes each run count for more. */
const FEWER_RUNS_FOR_INFLUENCE = 5;

export async function sweep(path: string, options: SweepOptions): Promise<void> {
  const subject = openSubject(path, options);
  if (options.vary) {
    const comparison = await compare(subject, cellsVarying(subject, options.vary), options);
    return publish(sweepReport(comparison), options);
  }
  if (!options.influence)
    fail('sweep', 'say what to vary, as in --vary drugs.shadebane.dc=8..16, or ask for --influence');

  const { scenario } = subject;
  const nudges = nudgesOf(scenario);
  const runs = options.runs ?? defaultRuns(scenario) / FEWER_RUNS_FOR_INFLUENCE;
  const comparison = await compare(subject, [{ changes: [], scenario }, ...nudges], { ...options, runs });
  return publish(influenceReport(comparison, nudges), options);
}
