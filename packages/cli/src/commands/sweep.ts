import { findCell, nudgesOf, runsForInfluence, variantsOf } from '@tallystone/sim';
import { influenceReport, sweepReport } from '@tallystone/views';
import { cellsVarying, compare, type CompareOptions } from '../analysis/compare.ts';
import { publish } from '../analysis/publish.ts';
import { openSubject, type AnalysisOptions } from '../analysis/subject.ts';
import { fail, orFailAt } from '../terminal/failure.ts';

export interface SweepOptions extends AnalysisOptions, CompareOptions {
  readonly vary?: readonly string[];
  readonly baseline?: readonly string[];
  readonly intervals?: boolean;
  readonly influence?: boolean;
}

export async function sweep(path: string, options: SweepOptions): Promise<void> {
  const subject = openSubject(path, options);
  const { scenario } = subject;
  if (!options.influence) {
    if (!options.vary && variantsOf(scenario.document).length === 0)
      fail(
        'sweep',
        'say what to vary, as in --vary drugs.shadebane.dc=8..16, or give the scenario some variants, or ask for --influence',
      );
    const cells = cellsVarying(subject, options.vary ?? []);
    const baseline = orFailAt('--baseline', findCell(cells, options.baseline ?? []));
    return publish(sweepReport(await compare(subject, cells, options, baseline), options), options);
  }

  const nudges = nudgesOf(scenario);
  const runs = options.runs ?? (options.precision ? undefined : runsForInfluence(scenario));
  const comparison = await compare(subject, [{ changes: [], scenario }, ...nudges], { ...options, runs });
  return publish(influenceReport(comparison, nudges), options);
}
