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
type Causes = Pick<
  Character,
  'gear' | 'sheet' | 'abilityDamage' | 'modifiers' | 'fatigue' | 'compounded' | 'presence'
>;

function causesOf({
  gear,
  sheet,
  abilityDamage,
  modifiers,
  fatigue,
  compounded,
  presence,
}: Character): Causes {
  return { gear, sheet, abilityDamage, modifiers, fatigue, compounded, presence };
}

function unchanged(then: Causes, now: Character | undefined): boolean {
  return (
    now !== undefined &&
    then.gear === now.gear &&
    then.modifiers === now.modifiers &&
    then.fatigue === now.fatigue &&
    then.compounded === now.compounded &&
    then.abilityDamage === now.abilityDamage &&
    then.sheet === now.sheet &&
    then.presence === now.presence
  );
}

interface Rating {
  readonly load: Load;
  readonly rules: Rulebook;
  readonly own: Causes;
  /** Everyone's, for a load that has a rider, a mount or a shared thing in it. */
  readonly others: readonly Causes[] | null;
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
    this.#latest[who] = { load, rules, own: causesOf(character), others: others && others.map(causesOf) };
    return load;
  }
}
