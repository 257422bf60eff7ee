import { GM, type Seat } from '@tallystone/events';
import type { Bonus } from '../../kernel/dice/bonus.ts';
import { pick } from '../../kernel/game/chance.ts';
import type { Game, View } from '../../kernel/game/game.ts';
import { announce } from '../../kernel/game/moments.ts';
import { currentHp, wound } from '../characters/health.ts';
import { countIn } from '../gear/pile.ts';
import { loadOf } from '../load/rating.ts';
import { fighterOf } from './arms.ts';
import { foeAt, lineupOf } from './band.ts';
import type { Combatant, Missile } from './combatant.ts';
import { encounterIn, thisRound } from './encounter.ts';
import { canFight } from './fighter.ts';

/** An attack that has been rolled. `damage` is null for a miss. */
export interface Blow {
  readonly attacker: number;
  readonly target: number;
  readonly weapon: string;
  readonly shot: boolean;
  readonly damage: number | null;
}

/** Where someone attacks from: across the gap, from behind the front rank, or hand to hand. */
export type Footing = 'apart' | 'behind' | 'engaged';

/** What differs between the party and the monsters. Members go by number: a seat, or a place in the band. */
export interface Side {
  readonly isParty: boolean;
  /** In the order in which the other side thinks of them. */
  members(view: View): readonly number[];
  isStanding(view: View, member: number): boolean;
  isInBackRank(view: View, member: number): boolean;
  combatant(view: View, member: number): Combatant;
  pace(view: View, member: number): number;
  rollerFor(member: number): Seat;
  shotsLeft(view: View, member: number, missile: Missile): number;
  /** Adds what bears on a member's attack rolls in this fight only, and gives what bears on the damage. */
  circumstances(view: View, member: number, bonus: Bonus): number;
  /** Whom a member goes for. `engaged` has the target of each who has gone hand to hand in this turn. */
  choose(game: Game, footing: Footing, engaged: readonly number[]): number | undefined;
  land(game: Game, blow: Blow): void;
}

class PartySide implements Side {
  readonly isParty = true;

  members({ state }: View) {
    return encounterIn(state).fighters;
  }

  isStanding(view: View, who: Seat) {
    return canFight(view, who);
  }

  isInBackRank({ state }: View, who: Seat) {
    return encounterIn(state).back.includes(who);
  }

  combatant(view: View, who: Seat) {
    return fighterOf(view, who);
  }

  pace(view: View, who: Seat) {
    return loadOf(view, who).pace;
  }

  rollerFor(who: Seat) {
    return who;
  }

  shotsLeft({ state }: View, who: Seat, { spends, shots }: Missile) {
    return spends === null ? shots : shots - countIn(encounterIn(state).spent[who] ?? [], spends);
  }

  circumstances({ state, rules: { combat } }: View, _who: Seat, bonus: Bonus) {
    bonus.add(encounterIn(state).setting.dark ? combat.inTheDark : 0, 'darkness');
    return 0;
  }

  /** Everyone goes for the same foe until it drops. */
  choose(game: Game) {
    return firstStanding(game, FOES);
  }

  land(game: Game, { attacker: who, target: foe, weapon, shot, damage }: Blow) {
    if (damage !== null) game.emit({ type: 'foe-struck', who, foe, weapon, shot, damage });
    else if (game.keepsRecord) game.emit({ type: 'foe-missed', who, foe, weapon, shot });
  }
}

class FoeSide implements Side {
  readonly isParty = false;

  members(view: View) {
    return lineupOf(view).order;
  }

  isStanding({ state }: View, foe: number) {
    return (encounterIn(state).foes[foe]?.hp ?? 0) > 0;
  }

  isInBackRank(view: View, foe: number) {
    return foeAt(view, foe).inBackRank;
  }

  combatant(view: View, foe: number) {
    return foeAt(view, foe);
  }

  pace(view: View, foe: number) {
    return foeAt(view, foe).monster.pace;
  }

  rollerFor() {
    return GM;
  }

  shotsLeft(_view: View, _foe: number, { shots }: Missile) {
    return shots;
  }

  circumstances({ state, rules }: View, foe: number, bonus: Bonus) {
    const sickness = encounterIn(state).foes[foe]?.sickened ? rules.combat.sickened : 0;
    bonus.add(sickness, 'sickened');
    return sickness;
  }

  choose(game: Game, footing: Footing, engaged: readonly number[]) {
    return pick(game, thisRound(game, GM, 'combat.target'), withinReach(game, footing, engaged));
  }

  land(game: Game, { attacker: foe, target: who, weapon, shot, damage }: Blow) {
    if (game.keepsRecord)
      game.emit({ type: damage === null ? 'missed-by-foe' : 'struck-by-foe', who, foe, weapon, shot });
    if (damage === null) return;
    // A full load can leave no hit points to take the blow.
    const lost = damage > 0 && loadOf(game, who).noHitPoints ? Math.max(0, currentHp(game, who)) : 0;
    wound(game, who, lost + damage, causeOfDeath(game));
    announce(game, who, 'hit', '', damage);
  }
}

export const PARTY: Side = new PartySide();
export const FOES: Side = new FoeSide();

/** A monster's missile can find anyone. Its blow finds the back rank only if there is no room at the front. */
function withinReach(view: View, footing: Footing, engaged: readonly number[]): Seat[] {
  const room = footing === 'apart' ? Infinity : view.rules.combat.foesOnOne;
  const { surprised, round, fighters } = encounterIn(view.state);
  const ranksCount = footing !== 'apart' && (surprised !== 'party' || round > 1);
  const front: Seat[] = [];
  const back: Seat[] = [];
  for (const who of fighters) {
    if (!canFight(view, who)) continue;
    let attackers = 0;
    for (const other of engaged) if (other === who) attackers++;
    if (attackers < room) (ranksCount && PARTY.isInBackRank(view, who) ? back : front).push(who);
  }
  return front.length > 0 ? front : back;
}

export const opponentsOf = (side: Side): Side => (side.isParty ? FOES : PARTY);

export function causeOfDeath({ state }: View): string {
  return encounterIn(state).cornered ? 'chase' : 'fight';
}

export function standingOn(view: View, side: Side): number[] {
  return side.members(view).filter((member) => side.isStanding(view, member));
}

export function firstStanding(view: View, side: Side): number | undefined {
  for (const member of side.members(view)) if (side.isStanding(view, member)) return member;
  return undefined;
}

export function frontRankSize(view: View, side: Side): number {
  let size = 0;
  for (const member of side.members(view))
    if (!side.isInBackRank(view, member) && side.isStanding(view, member)) size++;
  return size;
}

/** Whether the other side can get at this one's back rank: the front is gone or swamped, or was caught unready. */
export function isOverrun(view: View, side: Side): boolean {
  const { surprised, round, gap } = encounterIn(view.state);
  if (gap > 0) return false;
  if (side.isParty && surprised === 'party' && round <= 1) return true;
  const front = frontRankSize(view, side);
  return front === 0 || frontRankSize(view, opponentsOf(side)) > front * view.rules.combat.foesOnOne;
}
