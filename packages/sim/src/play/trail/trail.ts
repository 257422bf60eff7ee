import type { Dice, Purpose, State } from '@tallystone/core';
import type { Seen } from '../../measures/watches.ts';
import { areAlike, hashOf } from '../../sameness.ts';
import type { Place } from '../../script/program.ts';

/** All that the rest of a run depends on, but for its dice. */
export interface Moment {
  readonly state: State;
  readonly seen: Seen;
  readonly skips: number;
  readonly place: Place;
  /** The next stage of the action under way, or null between actions. */
  readonly stage: number | null;
  readonly isEnd: boolean;
}

/** What a rule asked of the dice: whether one die reaches `target` or, with no target, the sum of `count`. */
export interface Request {
  readonly purpose: Purpose;
  readonly count: number;
  readonly sides: number;
  readonly target: number | null;
}

export function answer(dice: Dice, { purpose, count, sides, target }: Request): number {
  return target === null ? dice.sum(purpose, count, sides) : dice.against(purpose, sides, target);
}

function wayTaken({ count, target }: Request, shown: number): number {
  return target === null ? shown - count : Number(shown >= target);
}

/** Either a moment, with one way on, or a fork, with a way for each answer that the dice have been seen to give. */
export interface Waypoint {
  readonly moment: Moment | null;
  readonly request: Request | null;
  readonly ways: (Waypoint | undefined)[];
}

/** Adding to the trail costs about as much as following it from so many moments saves. */
const COST_OF_EXTENDING = 16;
const CREDIT_AT_START = 500 * COST_OF_EXTENDING;

/** The ways that earlier runs have gone. Equal moments are one waypoint, so paths that part can meet again. */
export class Trail {
  readonly start: Waypoint;
  /** What the dice showed since the latest moment. */
  readonly shown: number[] = [];
  readonly #byHash = new Map<number, Waypoint[]>();
  #room: number;
  #credit = CREDIT_AT_START;

  /** `room` is how many waypoints it may keep. */
  constructor(start: Moment, room: number) {
    this.start = { moment: start, request: null, ways: [] };
    this.#room = room;
  }

  /** It grows only out of what it has saved, so a story whose runs never meet is hardly slowed by it. */
  get canGrow(): boolean {
    return this.#room > 0 && this.#credit > 0;
  }

  /** Rolls as the rules would from one moment, and gives the next, or undefined if no run has gone that way. */
  follow(from: Waypoint, dice: Dice): Waypoint | undefined {
    const { shown } = this;
    while (shown.length > 0) shown.pop();
    let next = from.ways[0];
    while (next?.request) {
      const result = answer(dice, next.request);
      shown.push(result);
      next = next.ways[wayTaken(next.request, result)];
    }
    if (next) this.#credit++;
    return next;
  }

  /** Adds the way that `shown` took through these requests. Gives its end if that was known already. */
  extend(from: Waypoint, requests: readonly Request[], moment: Moment): Waypoint | undefined {
    this.#credit -= COST_OF_EXTENDING;
    let [fork, way] = [from, 0];
    for (const [index, request] of requests.entries()) {
      if (fork.ways[way] === undefined) this.#room--;
      fork = fork.ways[way] ??= { moment: null, request, ways: [] };
      way = wayTaken(request, this.shown[index] ?? 0);
    }

    const hash = hashOf(moment, 0) >> 1;
    const alike = this.#byHash.get(hash) ?? [];
    const known = alike.find((other) => areAlike(moment, other.moment));
    const end = (fork.ways[way] = known ?? { moment, request: null, ways: [] });
    if (known) return known;
    this.#byHash.set(hash, [...alike, end]);
    this.#room -= 1 + moment.state.characters.length;
    return undefined;
  }
}
