import {
  Batch,
  exactResults,
  hasExpedition,
  notableRuns,
  sampledResults,
  type CellResult,
  type Chunk,
  type NotableRun,
  type Odds,
  type Scenario,
  type Survey,
} from '@tallystone/sim';
import { exactDistribution, sampledDistribution, type Distribution, type Method } from '@tallystone/views';

/** What is known of a scenario so far. With a baseline, that comes first in `results` and `distributions`. */
export interface Findings {
  readonly scenario: Scenario;
  readonly method: Method;
  readonly results: readonly CellResult[];
  readonly distributions: readonly (readonly Distribution[])[];
  readonly notable: readonly NotableRun[];
  /** The scenario's own runs. */
  readonly chunks: readonly Chunk[];
  readonly survey?: Survey;
}

const asCells = (scenarios: readonly Scenario[]) => scenarios.map((scenario) => ({ scenario, changes: [] }));

/** Gathers chunks. The cells may measure more than `scenario` shows, to choose its notable runs by. */
export class Sample {
  readonly #scenario: Scenario;
  readonly #cells: readonly Scenario[];
  readonly #paired: Batch;
  /** Only a batch of one cell keeps histograms. */
  readonly #alone: readonly Batch[];
  readonly #chunks: Chunk[] = [];

  constructor(scenario: Scenario, cells: readonly Scenario[]) {
    const measures = cells.at(-1)?.measures ?? [];
    this.#scenario = scenario;
    this.#cells = cells;
    this.#paired = new Batch(measures, cells.length);
    this.#alone = cells.map(() => new Batch(measures));
  }

  /** Says whether every cell has now played the same runs. */
  add(chunk: Chunk): boolean {
    this.#paired.add(chunk);
    this.#alone[chunk.cell]?.add(chunk);
    const isLast = chunk.cell === this.#cells.length - 1;
    if (isLast) this.#chunks.push(chunk);
    return isLast;
  }

  findings(asked: number): Findings {
    const scenario = this.#scenario;
    const shown = scenario.measures.length;
    const results = sampledResults(asCells(this.#cells), this.#paired);
    return {
      scenario,
      method: { runs: this.#paired.runs, asked },
      results: results.map((result) => ({ ...result, figures: result.figures.slice(0, shown) })),
      distributions: this.#alone.map(({ first }) => first.columns.slice(0, shown).map(sampledDistribution)),
      notable: this.#alone.slice(-1).flatMap(({ first }) => notableRuns(first, hasExpedition(scenario))),
      chunks: this.#chunks.slice(),
    };
  }
}

export function madeExact(sampled: Findings, cells: readonly Scenario[], solved: readonly Odds[]): Findings {
  const distributions = solved.map((odds) =>
    sampled.scenario.measures.flatMap((measure, index) => {
      const exact = odds.measures[index];
      return exact ? [exactDistribution(measure, exact)] : [];
    }),
  );
  // A skipped action is worth knowing of, and only the sample has counted them.
  const results = exactResults(asCells(cells), solved).map((result, cell) => ({
    ...sampled.results[cell],
    ...result,
  }));
  return { ...sampled, method: 'exact', results, distributions };
}
