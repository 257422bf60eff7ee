import { batchReport } from '@tallystone/views';
import { publish } from '../analysis/publish.ts';
import { openRunRows } from '../analysis/run-rows.ts';
import { openSubject, type AnalysisOptions } from '../analysis/subject.ts';
import { sampleAtTerminal, type SampleOptions } from '../analysis/terminal-host.ts';

export interface SimulateOptions extends AnalysisOptions, SampleOptions {
  readonly precision?: number;
}

export async function simulate(path: string, options: SimulateOptions): Promise<void> {
  const subject = openSubject(path, options);
  const { scenario, origin, replay } = subject;
  const onChunk = options.csv === undefined ? undefined : openRunRows(options.csv, scenario.measures);
  const sampled = await sampleAtTerminal(subject, [{ changes: [], scenario }], {
    ...options,
    withDistributions: true,
    onChunk,
  });
  const { runs, cells, notable, precision } = sampled;
  const { site } = scenario.setup;
  const page = site && options.html !== undefined ? await import('../analysis/expedition-page.ts') : null;
  const extra = site && page ? page.expeditionSections(scenario, site, runs, notable) : [];
  const report = batchReport({ origin, method: sampled, ...cells[0], notable, replay, precision }, extra);
  await publish(report, options, page?.EXPEDITION_STYLE);
}
