import { counted, DAY, LIMITS, type Action } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';

/** How often a step can be taken: `times`, multiplied by the passes of each of `open` repeats with no count. */
export interface Often {
  readonly times: number;
  readonly open: number;
}

export const ONCE: Often = { times: 1, open: 0 };

export function repeated({ times, open }: Often, passes: number | null): Often {
  return passes === null ? { times, open: open + 1 } : { times: times * Math.max(1, passes), open };
}

/** Each list has a sum for the steps inside no open repeat, then for those inside one, and so on. */
type Sums = number[];

function add(sums: Sums, amount: number, { times, open }: Often): void {
  while (sums.length <= open) sums.push(0);
  sums[open] = (sums[open] ?? 0) + amount * times;
}

function total(sums: Sums, passes: number): number {
  return sums.reduceRight((inner, sum) => inner * passes + sum, 0);
}

/** How long a script can run, with its repeats multiplied out. */
export class Extent {
  readonly #steps: Sums = [];
  readonly #days: Sums = [];

  addSteps(count: number, often: Often): void {
    add(this.#steps, count, often);
  }

  addAction(action: Action, often: Often): void {
    add(this.#days, daysOf(action), often);
  }

  get isTooLong(): boolean {
    return this.#limitPassedWith(1) !== null;
  }

  /** The most passes that every open repeat can have, as a round number, or the limit that leaves room for none. */
  openPasses(): E.Either<string, number> {
    let passes: number = LIMITS.openPasses;
    while (passes > 1 && this.#limitPassedWith(passes) !== null) passes /= 10;
    const limit = this.#limitPassedWith(passes);
    return limit === null
      ? E.right(passes)
      : E.left(`with its repeats, the script is past the limit of ${limit}`);
  }

  #limitPassedWith(passes: number): string | null {
    if (total(this.#steps, passes) > LIMITS.scriptActions) return counted(LIMITS.scriptActions, 'step');
    return total(this.#days, passes) > LIMITS.scriptDays ? counted(LIMITS.scriptDays, 'day') : null;
  }
}

function daysOf(action: Action): number {
  if ('days' in action) return action.days;
  if (action.type === 'camp') return action.watches.reduce((days, { seconds }) => days + seconds / DAY, 0);
  return 'seconds' in action ? (action.seconds ?? 0) / DAY : 0;
}
