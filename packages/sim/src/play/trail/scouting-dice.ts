import type { BatchDice, Dice, FaceSource, Purpose } from '@tallystone/core';
import type { Roll } from '@tallystone/events';
import { answer, type Request } from './trail.ts';

/** Notes what the rules ask of the dice. It first gives back the results already drawn, and then draws more. */
export class ScoutingDice implements Dice {
  given: FaceSource | null = null;
  readonly requests: Request[] = [];
  readonly #seeded: BatchDice;
  readonly #shown: number[];

  constructor(seeded: BatchDice, shown: number[]) {
    this.#seeded = seeded;
    this.#shown = shown;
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

  #answer(request: Request): number {
    const index = this.requests.push(request) - 1;
    return (this.#shown[index] ??= answer(this.#seeded, request));
  }
}
