import type { Seat } from '@tallystone/events';
import type { Character } from '../characters/character.ts';
import { glanceAt, hasSamePowers, type Glance } from '../characters/glance.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';

export interface Load {
  readonly system: string;
  /** Stones, load, pounds, or the JDIMS count. */
  readonly carried: number;
  readonly step: number;
  /** Feet a turn, after armour, fatigue and modifiers. A rider has the mount's. */
  readonly pace: number;
  readonly overloaded: boolean;
  readonly canRun: boolean;
  /** How many times their speed a runner covers. */
  readonly run: number;
  readonly attack: number;
  readonly ac: number;
  /** The worse of the armour's and the load's, like `checkPenalty`. Infinity if neither sets one. */
  readonly maxDex: number;
  readonly checkPenalty: number;
  readonly disadvantage: boolean;
  readonly stealth: number;
  readonly noStealth: boolean;
  readonly encounterRange: number;
  readonly losesFirstRound: boolean;
}

function unchanged(then: Glance, now: Character | undefined): boolean {
  return now !== undefined && then.gear === now.gear && hasSamePowers(then, now);
}

interface Rating {
  readonly load: Load;
  readonly rules: Rulebook;
  readonly own: Glance;
  /** Everyone's, for a load that has a rider, a mount or a shared thing in it. */
  readonly others: readonly Glance[] | null;
}

/** The latest rating of each seat's load, so that it is rated again only when it has changed. */
export class LoadMemo {
  readonly #latest: Rating[] = [];

  recall(who: Seat, characters: readonly Character[], rules: Rulebook): Load | null {
    const rating = this.#latest[who];
    if (rating === undefined || rating.rules !== rules || !unchanged(rating.own, characters[who]))
      return null;
    return rating.others === null || rating.others.every((then, seat) => unchanged(then, characters[seat]))
      ? rating.load
      : null;
  }

  keep(
    who: Seat,
    character: Character,
    others: readonly Character[] | null,
    rules: Rulebook,
    load: Load,
  ): Load {
    this.#latest[who] = { load, rules, own: glanceAt(character), others: others && others.map(glanceAt) };
    return load;
  }
}
