import { largest, type Amount, type Monster } from '@tallystone/events';
import type { Bonus } from '../../kernel/dice/bonus.ts';
import { chanceOfD20 } from '../../kernel/game/rolls.ts';

/** One attack roll, and what a hit does. */
export interface Attack {
  readonly weapon: string;
  readonly bonus: Bonus;
  readonly damage: Amount;
  /** Damage that no reduction stops. */
  readonly extra: Amount | null;
  /** The ids of the conditions that a wound exposes its victim to. */
  readonly inflicts: readonly string[];
  /** What it counts as against damage reduction. */
  readonly wounds: readonly string[];
}

/** A way to spend a round: the attacks of one weapon, or of claws and bite. */
export interface Routine {
  readonly attacks: readonly Attack[];
  readonly missile: Missile | null;
  /** The shield's bonus to AC, if both hands are taken and it is lost. */
  readonly shieldLost: number;
}

export interface Missile {
  /** The range increment and the longest shot, in feet. */
  readonly increment: number;
  readonly longest: number;
  /** The item of which each attack takes one, and how many the fight began with. */
  readonly spends: string | null;
  readonly shots: number;
  /** The rounds between two shots. */
  readonly loading: number;
}

/** A character or a kind of monster, as far as trading blows goes. */
export interface Combatant {
  readonly routines: readonly Routine[];
  readonly ac: number;
  readonly damageReduction: Monster['damageReduction'];
  /** Whether each attack takes the worse of two dice. */
  readonly disadvantage: boolean;
}

export const NO_REDUCTION: Combatant['damageReduction'] = { amount: 0, unless: null };

/** For a choice that is made with no foe in view. */
export const USUAL_FOE: Combatant = {
  routines: [],
  ac: 15,
  damageReduction: NO_REDUCTION,
  disadvantage: false,
};

export function reductionOf({ damageReduction: { amount, unless } }: Combatant, { wounds }: Attack): number {
  return amount === 0 || (unless !== null && wounds.includes(unless)) ? 0 : amount;
}

export function average({ count, sides, plus, times }: Amount): number {
  return Math.max(1, ((count * (sides + 1)) / 2 + plus) * times);
}

/** Where only the higher rolls get through, it takes every total to be as likely as the next. */
function averageBeyond(damage: Amount, reduction: number): number {
  const least = (damage.count + damage.plus) * damage.times;
  if (reduction === 0 || least >= reduction) return average(damage) - reduction;
  const over = Math.max(0, largest(damage) - reduction);
  return (over * (over + 1)) / 2 / (largest(damage) - least + 1);
}

/** The mean damage of a round of a routine, with `modifier` on each attack roll. */
export function meanDamage(attacker: Combatant, routine: Routine, target: Combatant, modifier = 0): number {
  let total = 0;
  for (const attack of routine.attacks) {
    const chance = chanceOfD20(attack.bonus.total + modifier, target.ac);
    const damage =
      averageBeyond(attack.damage, reductionOf(target, attack)) + (attack.extra ? average(attack.extra) : 0);
    total += (attacker.disadvantage ? chance * chance : chance) * damage;
  }
  return total / (1 + (routine.missile?.loading ?? 0));
}

/** The most that one combatant does to another in a mean round, once the sides have met. */
export function threatTo(target: Combatant, attacker: Combatant, intoMelee: number): number {
  let most = 0;
  for (const routine of attacker.routines)
    most = Math.max(most, meanDamage(attacker, routine, target, routine.missile ? intoMelee : 0));
  return most;
}

/** The SRD's longest shot, in range increments. */
export const INCREMENTS = { thrown: 5, shot: 10 };
