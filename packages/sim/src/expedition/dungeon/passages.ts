import { LIMITS, notation, OUTSIDE, type Exit, type PassageKind, type PlaceId } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';

const USUAL_PASSAGE_FEET = 60;

/** An exit as it is written: `cellar`, `cellar, 120 ft`, `vault 30ft secret door`, `crypt, stairs`. */
export interface WrittenExit {
  readonly to: string;
  readonly feet: number;
  readonly kind: PassageKind;
}

const DETAIL = /[\s,]+(?:(\d+)\s*(?:ft|feet|')|(secret door|secret|door|stairs))$/iu;

function parseExit(text: string): E.Either<string, WrittenExit> {
  let exit: WrittenExit = {
    to: text.trim().slice(0, LIMITS.nameLength * 2),
    feet: USUAL_PASSAGE_FEET,
    kind: 'open',
  };
  for (let detail; (detail = DETAIL.exec(exit.to));) {
    const [, feet, kind] = detail;
    exit = {
      to: exit.to.slice(0, detail.index),
      feet: feet === undefined ? exit.feet : Number(feet),
      kind:
        kind === undefined ? exit.kind : (kind.toLowerCase().replace('secret door', 'secret') as PassageKind),
    };
  }
  return exit.feet >= 1 && exit.feet <= LIMITS.passageFeet
    ? E.right(exit)
    : E.left(`a passage is 1 to ${LIMITS.passageFeet} ft long, not ${exit.feet}`);
}

export const WrittenExit = notation('a room, with the way there, such as "cellar 60 ft door"', parseExit);

/** Each room's exits, as passages are dug. */
export class Passages {
  readonly exits: readonly Exit[][];

  constructor(rooms: number) {
    this.exits = Array.from({ length: rooms }, () => []);
  }

  between(from: PlaceId, to: PlaceId): Exit | undefined {
    return this.exits[from]?.find((exit) => exit.to === to);
  }

  dig(from: PlaceId, to: PlaceId, feet: number, kind: PassageKind): void {
    this.exits[from]?.push({ to, feet, kind });
    if (to !== OUTSIDE) this.exits[to]?.push({ to: from, feet, kind });
  }

  /** The rooms that cannot be reached from outside, even through secret doors. */
  cutOff(): PlaceId[] {
    const reached = new Set([...this.exits.keys()].filter((place) => this.between(place, OUTSIDE)));
    for (const place of reached) for (const { to } of this.exits[place] ?? []) reached.add(to);
    return [...this.exits.keys()].filter((place) => !reached.has(place));
  }
}
