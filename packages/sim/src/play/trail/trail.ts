import type { BatchDice, Purpose, Seen, State, Stream } from '@tallystone/core';
import { deepEqual } from '@tallystone/events';
import type { Place } from '../../script/program.ts';
import { hashOf } from '../state-hash.ts';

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

/** What a rule asked of the dice: whether the lowest reaches `target` or, with no target, their sum. */
export interface Request {
  readonly purpose: Purpose;
  readonly stream: Stream;
  readonly count: number;
  readonly sides: number;
  readonly target: number | null;
}

export function answer(dice: BatchDice, { stream, purpose, count, sides, target }: Request): number {
  return target === null
    ? dice.sumFrom(stream, purpose, count, sides)
    : dice.lowestFrom(stream, purpose, count, sides);
}

function wayTaken({ count, target }: Request, shown: number): number {
  return target === null ? shown - count : Number(shown >= target);
}

function waysOf({ count, sides, target }: Request): number {
  return target === null ? count * (sides - 1) + 1 : 2;
}

/** Where a moment or a fork is on the trail's map. */
export type Waypoint = number;
export const UNKNOWN: Waypoint = 0;
const THE_END = -1;

/** Adding to the trail costs about as much as following it from so many moments saves. */
const COST_OF_EXTENDING = 16;
const CREDIT_AT_START = 500 * COST_OF_EXTENDING;
/** Roughly. A moment counts once for itself and once for each character. */
const BYTES = { way: 8, moment: 600 };

/** The ways that earlier runs have gone. Equal moments are one waypoint, so paths that part can meet again. */
export class Trail {
  readonly start: Waypoint;
  /** What the dice showed since the latest moment. */
  readonly shown: number[] = [];
  /**
   * One list of numbers, which stays in the processor's cache where objects would not. A fork is the index of its
   * request, and then the waypoint that each answer leads to. A moment is its index, negated, and its one way on.
   */
  readonly #map: number[] = [UNKNOWN];
  readonly #moments: Moment[] = [];
  readonly #requests: Request[] = [];
  readonly #requestsByText = new Map<string, number>();
  readonly #byHash = new Map<number, Waypoint[]>();
  #room: number;
  #credit = CREDIT_AT_START;

  /** `room` is how many bytes it may take. */
  constructor(start: Moment, room: number) {
    this.#room = room;
    this.start = this.#addMoment(start);
  }

  /** It grows only out of what it has saved, so a story whose runs never meet is hardly slowed by it. */
  canTake(requests: readonly Request[]): boolean {
    return (
      this.#credit > 0 &&
      this.#room > requests.reduce((bytes, request) => bytes + waysOf(request) * BYTES.way, 0)
    );
  }

  momentAt(waypoint: Waypoint): Moment {
    return this.#moments[~this.#at(waypoint)] as Moment;
  }

  isEnd(waypoint: Waypoint): boolean {
    return this.#at(waypoint + 1) === THE_END;
  }

  /** Rolls as the rules would from one moment, and gives the next, or UNKNOWN if no run has gone that way. */
  follow(from: Waypoint, dice: BatchDice): Waypoint {
    const { shown } = this;
    while (shown.length > 0) shown.pop();
    let next = this.#at(from + 1);
    while (next !== UNKNOWN && this.#at(next) >= 0) {
      const request = this.#requests[this.#at(next)] as Request;
      const result = answer(dice, request);
      shown.push(result);
      next = this.#at(next + 1 + wayTaken(request, result));
    }
    if (next !== UNKNOWN) this.#credit++;
    return next;
  }

  /** Adds the way that `shown` took through these requests. Gives its end if that was known already. */
  extend(from: Waypoint, requests: readonly Request[], moment: Moment): Waypoint {
    this.#credit -= COST_OF_EXTENDING;
    let way = from + 1;
    for (const [index, request] of requests.entries()) {
      const fork = (this.#map[way] ||= this.#addFork(request));
      way = fork + 1 + wayTaken(request, this.shown[index] ?? 0);
    }

    const hash = hashOf(moment, 0) >> 1;
    const alike = this.#byHash.get(hash) ?? [];
    const known = alike.find((other) => deepEqual(moment, this.momentAt(other)));
    const end = (this.#map[way] = known ?? this.#addMoment(moment));
    if (known === undefined) this.#byHash.set(hash, [...alike, end]);
    return known ?? UNKNOWN;
  }

  #at(place: number): number {
    return this.#map[place] ?? UNKNOWN;
  }

  #addMoment(moment: Moment): Waypoint {
    this.#room -= BYTES.moment * (1 + moment.state.characters.length);
    return this.#map.push(~(this.#moments.push(moment) - 1), moment.isEnd ? THE_END : UNKNOWN) - 2;
  }

  #addFork(request: Request): Waypoint {
    const { purpose, count, sides, target } = request;
    const text = `${purpose.who} ${purpose.occasion} ${count} ${sides} ${target} ${purpose.rule} ${purpose.about}`;
    const index = this.#requestsByText.get(text) ?? this.#requests.push(request) - 1;
    this.#requestsByText.set(text, index);

    const fork = this.#map.push(index) - 1;
    for (let way = waysOf(request); way > 0; way--) this.#map.push(UNKNOWN);
    this.#room -= BYTES.way * waysOf(request);
    return fork;
  }
}
