import { BatchDice, Streams } from '@tallystone/core';
import { GM, type Amount, type Chance } from '@tallystone/events';

/** Seeded dice for what is decided before play, and so is in no log: a dungeon's plan, who turns up to play. */
export class SetupDice {
  readonly #dice: BatchDice;
  readonly #rule: string;
  #occasion = 0;

  constructor(seed: string, rule: string) {
    this.#dice = new BatchDice(new Streams(seed, String));
    this.#rule = rule;
  }

  at(run: number, occasion: number): this {
    this.#dice.run = run;
    this.#occasion = occasion;
    return this;
  }

  roll({ count, sides, plus, times }: Amount): number {
    return (
      (this.#dice.sum({ who: GM, rule: this.#rule, about: '', occasion: this.#occasion }, count, sides) +
        plus) *
      times
    );
  }

  /** From 0 to one less than `count`. */
  below(count: number): number {
    return this.roll({ count: 1, sides: count, plus: -1, times: 1 });
  }

  happens({ faces, sides }: Chance): boolean {
    return this.below(sides) < faces;
  }
}
