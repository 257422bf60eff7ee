import type { Seat } from '@tallystone/events';
import type { Character } from '../characters/character.ts';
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

/** These are replaced and never changed, so being the same object means being the same. */
type Causes = Pick<Character, 'gear' | 'sheet' | 'abilityDamage' | 'modifiers' | 'fatigue' | 'compounded'>;

/** The latest rating of each seat's load, so that it is rated again only when it has changed. */
export class LoadMemo {
  readonly #latest: (Causes & { readonly rules: Rulebook; readonly load: Load })[] = [];

  /** The party's latest load, and the loads by seat that it is the worst of. */
  party: Load | null = null;
  readonly members: (Load | null)[] = [];

  recall(who: Seat, now: Character, rules: Rulebook): Load | null {
    const then = this.#latest[who];
    const same =
      then !== undefined &&
      then.gear === now.gear &&
      then.modifiers === now.modifiers &&
      then.fatigue === now.fatigue &&
      then.compounded === now.compounded &&
      then.abilityDamage === now.abilityDamage &&
      then.sheet === now.sheet &&
      then.rules === rules;
    return same ? then.load : null;
  }

  keep(who: Seat, character: Character, rules: Rulebook, load: Load): Load {
    const { gear, sheet, abilityDamage, modifiers, fatigue, compounded } = character;
    this.#latest[who] = { gear, sheet, abilityDamage, modifiers, fatigue, compounded, rules, load };
    return load;
  }
}
