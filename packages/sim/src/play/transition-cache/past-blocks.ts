import type { VariedRules } from '../varied-rules/varied-rules.ts';
import { LANES, type Lane, type Lanes } from './lanes.ts';

/** Enough for the longest chunk. */
const MOST_KEPT = 100;

const EVERY_LANE = Array.from({ length: LANES }, (_, lane) => lane);

/** How the runs of a block ended for one cell. */
type Past = Pick<Lanes, 'at' | 'daysBack' | 'skips' | 'axesRead'> & {
  readonly cell: number;
  readonly runs: number;
};

/** Cells meet the same dice. So a run that has read no figure in which two differ ends alike in both, and is played once. */
export class PastBlocks {
  readonly #lanes: Lanes;
  readonly #varied: VariedRules;
  /** By their first runs, the oldest first. */
  readonly #blocks = new Map<number, Past>();

  constructor(lanes: Lanes, varied: VariedRules) {
    this.#lanes = lanes;
    this.#varied = varied;
  }

  /** Puts the lanes where they last ended, and gives those that have to be played. `outside` is no end to go by. */
  restore(firstRun: number, runs: number, outside: number): Lane[] {
    const past = this.#blocks.get(firstRun);
    if (past?.runs !== runs) return EVERY_LANE.slice(0, runs);
    const lanes = this.#lanes;
    lanes.at.set(past.at);
    lanes.daysBack.set(past.daysBack);
    lanes.skips.set(past.skips);
    lanes.axesRead.set(past.axesRead);
    const changed = this.#varied.axesChangedFrom(past.cell);
    const stale: Lane[] = [];
    for (let lane = 0; lane < runs; lane++)
      if (past.at[lane] === outside || ((past.axesRead[lane] as number) & changed) !== 0) stale.push(lane);
    return stale;
  }

  keep(firstRun: number, runs: number): void {
    const { axes, cell } = this.#varied;
    if (axes.length === 0) return;
    const { at, daysBack, skips, axesRead } = this.#lanes;
    this.#blocks.set(firstRun, {
      cell,
      runs,
      at: at.slice(),
      daysBack: daysBack.slice(),
      skips: skips.slice(),
      axesRead: axesRead.slice(),
    });
    const [oldest = 0] = this.#blocks.keys();
    if (this.#blocks.size > MOST_KEPT) this.#blocks.delete(oldest);
  }
}
