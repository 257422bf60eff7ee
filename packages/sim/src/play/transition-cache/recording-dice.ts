import type { BatchDice, Dice, FaceSource, Purpose } from '@tallystone/core';
import type { Roll } from '@tallystone/events';
import { answer, type RollRequest } from './transition-cache.ts';

/** Notes what the rules ask of the dice. It first gives back the results already drawn, and then draws more. */
export class RecordingDice implements Dice {
  given: FaceSource | null = null;
  readonly requests: RollRequest[] = [];
  readonly #seeded: BatchDice;
  readonly #results: number[];

  constructor(seeded: BatchDice, results: number[]) {
    this.#seeded = seeded;
    this.#results = results;
  }

  against(purpose: Purpose, count: number, sides: number, target: number): number {
    return this.#answer({ purpose, stream: this.#seeded.streamOf(purpose), count, sides, target });
  }

  sum(purpose: Purpose, count: number, sides: number): number {
    return this.#answer({ purpose, stream: this.#seeded.streamOf(purpose), count, sides, target: null });
  }

  latest(): Roll {
    return this.#seeded.latest();
  }

  #answer(request: RollRequest): number {
    const index = this.requests.push(request) - 1;
    return (this.#results[index] ??= answer(this.#seeded, request));
  }
}
