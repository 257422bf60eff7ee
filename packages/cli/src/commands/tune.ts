import { tuningOf } from '@tallystone/sim';
import { tuneReport } from '@tallystone/views';
import { cellsVarying, compare, type CompareOptions } from '../analysis/compare.ts';
import { publish } from '../analysis/publish.ts';
import { openSubject, type AnalysisOptions } from '../analysis/subject.ts';
import { fail } from '../terminal/failure.ts';

export interface TuneOptions extends AnalysisOptions, CompareOptions {
  readonly vary: readonly string[];
  readonly target: number;
}

export async function tune(path: string, options: TuneOptions): Promise<void> {
  const subject = openSubject(path, options);
  const { vary, target } = options;
  const [measure, another] = subject.scenario.measures;
  if (vary.length > 1) fail('--vary', 'tune varies one path; sweep takes several');
  if (!measure || another) fail(path, 'tune aims at one measure; name it with --measure');
  if (measure.isShare && target > 1)
    fail('--target', `"${measure.label}" is a share of the runs, from 0 to 1; did you mean ${target}%?`);

  const cells = cellsVarying(subject, vary, []);
  const comparison = await compare(subject, cells, options);
  const tuning =
    tuningOf(comparison.results, target) ?? fail(path, `no run counted for "${measure.label}", at any value`);
  await publish(tuneReport(comparison, cells[0]?.changes[0]?.path ?? '', measure, tuning), options);
}
