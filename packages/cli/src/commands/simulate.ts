import { batchReport } from '@tallystone/views';
import { daysToFollow, type DayOptions } from '../analysis/compare.ts';
import { publish } from '../analysis/publish.ts';
import { withRunRows } from '../analysis/run-rows.ts';
import { openSubject, type AnalysisOptions } from '../analysis/subject.ts';
import { sampleAtTerminal, type SampleOptions } from '../analysis/terminal-host.ts';

export interface SimulateOptions extends AnalysisOptions, SampleOptions, DayOptions {
  readonly precision?: number;
}

export async function simulate(path: string, options: SimulateOptions): Promise<void> {
  const runsFile = options.byDay ? undefined : options.csv;
  // The file of runs is checked as it is opened, when its headings are known.
  const subject = openSubject(path, { ...options, csv: options.byDay ? options.csv : undefined });
  const { scenario, origin, replay } = subject;
  const sampled = await withRunRows(runsFile, scenario.measures, (onChunk) =>
    sampleAtTerminal(subject, [{ changes: [], scenario }], {
      ...options,
      days: daysToFollow(options, [scenario]),
      withDistributions: true,
      onChunk,
    }),
  );
  const { runs, cells, courses, notable, precision } = sampled;
  const { site } = scenario.setup;
  const page = site && options.html !== undefined ? await import('../analysis/expedition-page.ts') : null;
  const extra = site && page ? page.expeditionSections(scenario, site, runs, notable) : [];
  const course = site && courses[0] ? { site, columns: courses[0].columns } : undefined;
  const report = batchReport(
    { origin, method: sampled, ...cells[0], course, notable, replay, precision },
    extra,
  );
  await publish(report, options, page?.EXPEDITION_STYLE);
}
