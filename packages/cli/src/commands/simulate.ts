import { defaultRuns, hasExpedition, notableRuns, withMarks, type Batch, type Chunk } from '@tallystone/sim';
import { batchReport } from '@tallystone/views';
import { publish } from '../analysis/publish.ts';
import { openRunRows } from '../analysis/run-rows.ts';
import { runsFor, sample, type SampleOptions } from '../analysis/sample.ts';
import { openSubject, type AnalysisOptions } from '../analysis/subject.ts';

export interface SimulateOptions extends AnalysisOptions, SampleOptions {
  readonly precision?: number;
}

const MOST_RUNS_FOR_PRECISION = 10_000_000;

export async function simulate(path: string, options: SimulateOptions): Promise<void> {
  const subject = openSubject(path, options);
  const { scenario, origin, replay } = subject;
  const { precision: width, workers, csv } = options;
  const shown = scenario.measures.length;
  const usual = width === undefined ? defaultRuns(scenario) : MOST_RUNS_FOR_PRECISION;
  const runs = runsFor(subject, options.runs ?? usual);
  const addRows = csv === undefined ? null : openRunRows(csv, scenario.measures);

  function afterChunk(chunk: Chunk, batch: Batch): number {
    addRows?.(chunk);
    return width === undefined ? runs : Math.min(runs, batch.runsNeededFor(width, shown));
  }

  const batch = await sample(subject, {
    cells: [withMarks(scenario)],
    runs,
    workers,
    afterChunk,
    mayEndEarly: width !== undefined,
  });
  const precision =
    width === undefined ? undefined : { width, reached: batch.runsNeededFor(width, shown) === batch.runs };
  const notable = notableRuns(batch.first, hasExpedition(scenario));
  const { site } = scenario.setup;
  const page = site && options.html !== undefined ? await import('../analysis/expedition-page.ts') : null;
  const result = {
    origin,
    method: { runs: batch.runs, asked: precision?.reached ? batch.runs : runs },
    columns: batch.first.columns.slice(0, shown),
    skips: batch.first.skips,
    notable,
    replay,
    precision,
  };
  const extra = site && page ? page.expeditionSections(scenario, site, batch.runs, notable) : [];
  await publish(batchReport(result, extra), options, page?.EXPEDITION_STYLE);
}
