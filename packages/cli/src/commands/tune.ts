import { tuneReport } from '@tallystone/views';
import { measureToTune, tuned } from '../analysis/aim.ts';
import { cellsVarying, compare, type CompareOptions } from '../analysis/compare.ts';
import { publish } from '../analysis/publish.ts';
import { openSubject, type AnalysisOptions } from '../analysis/subject.ts';

export interface TuneOptions extends AnalysisOptions, CompareOptions {
  readonly vary: readonly string[];
  readonly target: number;
}

export async function tune(path: string, options: TuneOptions): Promise<void> {
  const subject = openSubject(path, options);
  const { vary, target } = options;
  const measure = measureToTune(subject.scenario, vary.length, target, path);
  const cells = cellsVarying(subject, vary, []);
  const comparison = await compare(subject, cells, options);
  const tuning = tuned(comparison, target, path);
  await publish(tuneReport(comparison, cells[0]?.changes[0]?.path ?? '', measure, tuning), options);
}
