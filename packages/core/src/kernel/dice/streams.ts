import { GM, type Seat } from '@tallystone/events';
import seedrandom from 'seedrandom';
import type { Purpose } from './dice.ts';
import { threefry } from './threefry.ts';

/** Names the way from an address to a face, in every log's header. */
export const DICE_GENERATOR = 'alea-threefry2x32-20';

const WORD = 2 ** 32;

/** One roller's dice for one rule, and how many of them the present occasion has used. */
export interface Stream {
  readonly about: string;
  readonly key0: number;
  readonly key1: number;
  run: number;
  occasion: number;
  used: number;
}

/**
 * seedrandom gives each stream a 64-bit key, once for a whole batch, since seeding costs as much as a hundred
 * dice. Streams go by the roller's name, so a character meets the same luck whoever else is in the party.
 */
export class Streams {
  readonly #seed: string;
  readonly #nameOf: (who: Seat) => string;
  readonly #byRule = new Map<string, Stream[][]>();
  readonly #all: Stream[] = [];

  constructor(seed: string, nameOf: (who: Seat) => string) {
    this.#seed = seed;
    this.#nameOf = nameOf;
  }

  /** The stream for this purpose, wherever it stands. */
  of(purpose: Purpose): Stream {
    const streams = this.#byRule.get(purpose.rule)?.[purpose.who - GM];
    if (streams) for (const stream of streams) if (stream.about === purpose.about) return stream;
    return this.#open(purpose);
  }

  /** Forgets how many dice every stream has used. */
  rewind(): void {
    for (const stream of this.#all) stream.used = 0;
  }

  #open({ who, rule, about }: Purpose): Stream {
    const keys = seedrandom.alea(
      JSON.stringify([this.#seed, who === GM ? null : this.#nameOf(who), rule, about]),
    );
    const stream = { about, key0: keys.int32(), key1: keys.int32(), run: 0, occasion: 0, used: 0 };
    const byRoller = this.#byRule.get(rule) ?? [];
    this.#byRule.set(rule, byRoller);
    (byRoller[who - GM] ??= []).push(stream);
    this.#all.push(stream);
    return stream;
  }
}

/** Takes the next `count` places of an occasion, and returns the first. */
export function takePlaces(stream: Stream, run: number, occasion: number, count: number): number {
  const first = stream.run === run && stream.occasion === occasion ? stream.used : 0;
  stream.run = run;
  stream.occasion = occasion;
  stream.used = first + count;
  return first;
}

/** The seeded face at a place in the stream's present run and occasion. */
export function faceAt({ key0, key1, run, occasion }: Stream, place: number, sides: number): number {
  return 1 + Math.floor((threefry(key0, key1 + place, run, occasion) / WORD) * sides);
}
