import { fieldOf } from '@tallystone/events';
import { cellOf, LOAD_MEASURES } from '@tallystone/sim';
import { loadReport } from '@tallystone/views';
import { compare } from '../analysis/compare.ts';
import { systemsNamed } from '../analysis/load-systems.ts';
import { publish } from '../analysis/publish.ts';
import { openSubject, type AnalysisOptions } from '../analysis/subject.ts';
import type { SampleOptions } from '../analysis/terminal-host.ts';
import { openScenario } from '../files/scenario-file.ts';
import { fail, orFailAt } from '../terminal/failure.ts';

export type LoadsOptions = AnalysisOptions & SampleOptions;

/** There are many systems, and the same dice make each run count for more. */
const USUAL_RUNS = 200;

export async function loads(path: string, names: readonly string[], options: LoadsOptions): Promise<void> {
  if (fieldOf(openScenario(path, options).document, 'expedition') === undefined)
    fail(
      path,
      'load systems are compared on an expedition, and this has none; "sheet --compare" compares gear',
    );
  const measure = [...Object.values(LOAD_MEASURES).map(({ text }) => text), ...(options.measure ?? [])];
  const subject = openSubject(path, { ...options, measure });
  const { scenario } = subject;
  const cells = systemsNamed(scenario.rules, names.length > 0 ? names.join(',') : undefined).map((value) =>
    orFailAt(value, cellOf(scenario, [{ path: 'load.system', value }])),
  );
  return publish(loadReport(await compare(subject, cells, { runs: USUAL_RUNS, ...options })), options);
}
