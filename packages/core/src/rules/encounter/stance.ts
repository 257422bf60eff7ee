import type { View } from '../../kernel/game/game.ts';
import { fighterOf, worth } from './arms.ts';
import { meanDamage, USUAL_FOE, type Combatant, type Missile, type Routine } from './combatant.ts';
import { encounterIn } from './encounter.ts';
import { isBadlyHurt } from './fighter.ts';
import { firstStanding, type Footing, isOverrun, opponentsOf, type Side } from './sides.ts';

export function footingOf(view: View, side: Side, member: number): Footing {
  if (encounterIn(view.state).gap > 0) return 'apart';
  return side.isInBackRank(view, member) && !isOverrun(view, side) ? 'behind' : 'engaged';
}

/** On a shot across the gap, or into the melee once there is none. */
export function missilePenalty({ state, rules: { combat } }: View, { increment }: Missile): number {
  const { gap } = encounterIn(state);
  return gap === 0 ? combat.intoMelee : Math.floor(gap / increment) * combat.perRangeIncrement;
}

/** Someone who is hand to hand shoots only if they have no weapon for it. */
function canUse(view: View, side: Side, member: number, { missile }: Routine, footing: Footing): boolean {
  if (missile === null) return footing === 'engaged';
  if (missile.longest < encounterIn(view.state).gap || side.shotsLeft(view, member, missile) <= 0)
    return false;
  const [first] = side.combatant(view, member).routines;
  const isArmed = first?.missile === null && !(side.isParty && first.attacks[0]?.weapon === '');
  return footing !== 'engaged' || !isArmed;
}

/** The routine that does most to the side's chief target from here, if there is any. */
export function bestRoutine(view: View, side: Side, member: number, footing: Footing): Routine | null {
  const combatant = side.combatant(view, member);
  let best: Routine | null = null;
  for (const routine of combatant.routines) {
    if (!canUse(view, side, member, routine, footing)) continue;
    if (best === null || worthHere(view, side, combatant, routine) > worthHere(view, side, combatant, best))
      best = routine;
  }
  return best;
}

function worthHere(view: View, side: Side, attacker: Combatant, routine: Routine): number {
  return worth(
    attacker,
    routine,
    chiefTarget(view, side),
    routine.missile ? missilePenalty(view, routine.missile) : 0,
  );
}

/** The one whom a side has in mind when it chooses its weapons. */
export function chiefTarget(view: View, side: Side): Combatant {
  const opponents = opponentsOf(side);
  const first = firstStanding(view, opponents);
  return first === undefined ? USUAL_FOE : opponents.combatant(view, first);
}

/** A member's AC with the weapon that they have in their hands just now. */
export function presentAc(view: View, side: Side, member: number): number {
  const { ac, routines } = side.combatant(view, member);
  if (!routines.some(losesShield)) return ac;
  const routine = bestRoutine(view, side, member, footingOf(view, side, member));
  return ac - (routine?.shieldLost ?? 0);
}

const losesShield = ({ shieldLost }: Routine) => shieldLost > 0;

/** The mean damage of a whole side's round, if all of it attacked from this footing. */
function sideDamage(view: View, side: Side, footing: Footing): number {
  const target = chiefTarget(view, side);
  let total = 0;
  for (const member of side.members(view)) {
    const routine = side.isStanding(view, member) && bestRoutine(view, side, member, footing);
    if (!routine) continue;
    const modifier = routine.missile ? missilePenalty(view, routine.missile) : 0;
    total += meanDamage(side.combatant(view, member), routine, target, modifier);
  }
  return total;
}

/** A double move of the slowest member, in feet. */
function chargeOf(view: View, side: Side): number {
  let pace = Infinity;
  for (const member of side.members(view))
    if (side.isStanding(view, member)) pace = Math.min(pace, side.pace(view, member));
  return Math.floor((2 * pace) / view.rules.load.movement.pacePerSpeed);
}

/**
 * How far a side comes on across the gap. It charges if it can get there and is better hand to hand. Otherwise it
 * stands and shoots if it has the better of the shooting, and comes on if it has not.
 */
export function feetToAdvance(view: View, side: Side): number {
  const { gap } = encounterIn(view.state);
  const feet = Math.min(gap, chargeOf(view, side));
  const shooting = sideDamage(view, side, 'apart');
  if (shooting === 0 || (feet === gap && sideDamage(view, side, 'engaged') > shooting)) return feet;
  return shooting > sideDamage(view, opponentsOf(side), 'apart') ? 0 : feet;
}

/** Unless their sheet says, the frail and the badly hurt stand behind, as do those who shoot into a melee better than they fight in it. */
export function belongsInBackRank(view: View, who: number): boolean {
  const { classes, combat } = view.rules;
  const { rank, class: calling } = view.character(who).sheet;
  if (rank !== null) return rank === 'back';
  if (calling !== null && classes.get(calling).hitDie <= combat.backRankHitDie) return true;
  if (isBadlyHurt(view, who)) return true;
  const fighter = fighterOf(view, who);
  const value = (routine: Routine) =>
    worth(fighter, routine, USUAL_FOE, routine.missile ? combat.intoMelee : 0);
  const { missile } = fighter.routines.reduce((so, next) => (value(next) > value(so) ? next : so));
  return missile !== null && missile.shots >= SHOTS_FOR_A_FIGHT;
}

/** With fewer, an archer would soon stand idle. */
const SHOTS_FOR_A_FIGHT = 4;
