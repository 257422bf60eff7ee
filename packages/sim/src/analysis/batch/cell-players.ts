import { withoutKeys } from '@tallystone/events';
import type { RunPlayer } from '../../play/batch-player.ts';
import { CachingPlayer } from '../../play/caching-player.ts';
import { DailyPlayer } from '../../play/daily-player.ts';
import { NotShareable } from '../../play/varied-rules/varied-rules.ts';
import { filledIn } from '../../scenario/placeholders.ts';
import type { Scenario, ScenarioDocument } from '../../scenario/scenario.ts';
import { spellingNonFinite } from '../../scenario/yaml-file.ts';
import { CACHE_BYTES, canBeCached, quickestPlayer } from './quickest-player.ts';

/** For the players that wait for another chunk. It is less than one cache may have, since those that are dropped linger. */
const KEPT_BYTES = CACHE_BYTES / 2;
/** A long chunk repays the filling of this much cache, even if it cannot be kept for the next. */
const REPAID_BYTES = 8_000_000;
/** A compiled expedition, with all that play works out from its rules. */
const EXPEDITION_BYTES = 500_000;

const bytesOf = (player: RunPlayer | null) =>
  player?.bytes ?? (player?.scenario.expedition ? EXPEDITION_BYTES : 0);

/** Cells that differ in nothing but their rules, and so can share a player and its cache. */
interface Family {
  readonly cells: number[];
  player: RunPlayer | null;
}

interface Plays {
  /** Of each cell. */
  readonly runs: number;
  /** For how many days to read the measures, besides at the end. */
  readonly days: number | undefined;
  /** Whether a chunk is too short to repay a cache of its own. */
  readonly areShort: boolean;
}

/** One thread's players for the cells of a batch. */
export class CellPlayers {
  readonly #scenarioOf: (cell: number) => Scenario;
  readonly #plays: Plays;
  /** By cell. */
  readonly #families: Family[] = [];
  #keptBytes = 0;

  constructor(documents: readonly ScenarioDocument[], scenarioOf: (cell: number) => Scenario, plays: Plays) {
    this.#scenarioOf = scenarioOf;
    this.#plays = plays;
    this.#form([...documents.keys()], (cell) => storyOf(documents[cell] as ScenarioDocument));
  }

  /** `play` may be called again, if it throws NotShareable. */
  with<A>(cell: number, isLastRound: boolean, play: (player: RunPlayer) => A): A {
    const family = this.#families[cell] as Family;
    this.#keptBytes -= bytesOf(family.player);
    try {
      const player = family.player ?? this.#playerFor(family);
      if (player instanceof CachingPlayer) player.turnTo(family.cells.indexOf(cell));
      const result = play(player);
      const isNeeded = !isLastRound || cell !== family.cells.at(-1);
      family.player = isNeeded && (this.#keptBytes < KEPT_BYTES || bytesOf(player) === 0) ? player : null;
      this.#keptBytes += bytesOf(family.player);
      return result;
    } catch (error) {
      if (!(error instanceof NotShareable)) throw error;
      this.#form(family.cells, (_, index) => error.choices?.[index] ?? index);
      return this.with(cell, isLastRound, play);
    }
  }

  /** Makes a family of those cells that have the same key. */
  #form(cells: readonly number[], keyOf: (cell: number, index: number) => unknown): void {
    const byKey = new Map<unknown, Family>();
    for (const [index, cell] of cells.entries()) {
      const key = keyOf(cell, index);
      const family = byKey.get(key) ?? { cells: [], player: null };
      byKey.set(key, family);
      family.cells.push(cell);
      this.#families[cell] = family;
    }
  }

  #playerFor({ cells }: Family): RunPlayer {
    const { runs, days, areShort } = this.#plays;
    const first = this.#scenarioOf(cells[0] as number);
    const share =
      cells.length === this.#families.length
        ? CACHE_BYTES
        : (KEPT_BYTES * cells.length) / this.#families.length;
    const maxBytes = areShort ? share : Math.max(share, REPAID_BYTES);
    if (cells.length === 1)
      return days === undefined ? quickestPlayer(first, maxBytes, runs) : new DailyPlayer(first, days);
    if (days !== undefined || !canBeCached(first)) throw new NotShareable();
    return new CachingPlayer(cells.map(this.#scenarioOf), maxBytes, runs);
  }
}

function storyOf(document: ScenarioDocument): string {
  return JSON.stringify(withoutKeys(filledIn(document), ['rules', 'let', 'variants']), spellingNonFinite);
}
