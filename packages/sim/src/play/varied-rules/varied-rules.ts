import type { Rulebook } from '@tallystone/core';
import type { RuleChange } from '@tallystone/events';
import { differenceIn, watchedCopy, type Axis, type Difference } from './differences.ts';

/** Thrown on finding that cells differ in something that their cache cannot tell apart. */
export class NotShareable extends Error {
  /** By cell. Those with the same choice may yet share one. Null if none can. */
  readonly choices: Axis['choices'] | null;

  constructor(choices: Axis['choices'] | null = null) {
    super();
    this.choices = choices;
  }
}

function refuse(choices?: Axis['choices']): never {
  throw new NotShareable(choices);
}

/** With more, as when each cell changes a figure of its own, the rules take too long to copy. */
const MOST_AXES = 4;
/** An axis that spoils more copies than this is read nearly everywhere, and is better off with a cache for each value. */
const MOST_SPOILED = { atFirst: 500, perUse: 1 / 6 };

/**
 * The rules of cells that share a cache. A figure that differs between them can be had only by a reading that is seen,
 * so whatever is worked out without one holds for them all.
 */
export class VariedRules {
  /** These rules throw at any figure that differs. */
  readonly common: Rulebook;
  readonly axes: Axis[] = [];
  /** The cell that is being played. */
  cell = 0;
  readonly #cells: readonly Rulebook[];
  readonly #difference: Difference | null;
  /** By the axes that they give unseen, each with its value. */
  readonly #copies = new Map<string, Rulebook>();
  #onRead: (axis: number) => void = () => refuse();
  #uses = 0;
  /** By axis, how many copies it has spoiled. */
  readonly #spoiled: number[];

  constructor(cells: readonly Rulebook[]) {
    this.#cells = cells;
    this.#difference = differenceIn(
      cells.map((rules) => ({ ...rules, amendedBy: null })),
      this.axes,
    );
    if (this.axes.length > MOST_AXES) refuse();
    this.#spoiled = this.axes.map(() => 0);
    this.common = this.#copy((_, axis) => refuse(this.axes[axis]?.choices));
  }

  /** The cell's own, in which nothing is watched. */
  get own(): Rulebook {
    return this.#cells[this.cell] as Rulebook;
  }

  choiceOn(axis: number): number {
    return this.axes[axis]?.choices[this.cell] as number;
  }

  /** A bit for each axis on which this cell differs from another. */
  axesChangedFrom(other: number): number {
    return this.axes.reduce(
      (bits, { choices }, axis) => bits | (Number(choices[other] !== choices[this.cell]) << axis),
      0,
    );
  }

  /** The cell's rules, which tell `onRead` of any figure that is read from an axis that is not `known`. */
  watched(known: readonly number[], onRead: (axis: number) => void): Rulebook {
    if (!this.#difference) return this.common;
    this.#onRead = onRead;
    this.#uses++;
    const key = known
      .map((axis) => `${axis}=${this.choiceOn(axis)}`)
      .toSorted()
      .join();
    let rules = this.#copies.get(key);
    if (!rules) {
      const most = MOST_SPOILED.atFirst + MOST_SPOILED.perUse * this.#uses;
      const costly = this.axes.find((_, axis) => (this.#spoiled[axis] as number) > most);
      if (costly) refuse(costly.choices);
      const given = new Set(known);
      rules = this.#copy((values, axis) => {
        if (!given.has(axis)) {
          // What has been worked out from these rules may now hold the figure, and hide the next reading.
          if (this.#copies.delete(key)) (this.#spoiled[axis] as number)++;
          this.#onRead(axis);
        }
        return values[this.cell];
      });
      this.#copies.set(key, rules);
    }
    return rules;
  }

  #copy(read: (values: readonly unknown[], axis: number) => unknown): Rulebook {
    if (!this.#difference) return this.own;
    const rules = watchedCopy(this.#difference, read) as Rulebook;
    return Object.assign(rules, {
      amendedBy: (changes: readonly RuleChange[]) => (changes.length > 0 ? refuse() : rules),
    });
  }
}
