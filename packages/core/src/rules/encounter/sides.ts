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
  /** Which of those that they can get at a member goes for. */
  choose(game: Game, targets: readonly number[]): number | undefined;
  land(game: Game, blow: Blow): void;
}

export const PARTY: Side = {
  isParty: true,
  members: ({ state }) => encounterIn(state).fighters,
  isStanding: canFight,
  isInBackRank: ({ state }, who) => encounterIn(state).back.includes(who),
  combatant: fighterOf,
  pace: (view, who) => loadOf(view, who).pace,
  rollerFor: (who) => who,
  shotsLeft: ({ state }, who, { spends, shots }) =>
    spends === null ? shots : shots - countIn(encounterIn(state).spent[who] ?? [], spends),
  circumstances({ state, rules: { combat } }, _who, bonus) {
    bonus.add(encounterIn(state).setting.dark ? combat.inTheDark : 0, 'darkness');
    return 0;
  },
  // Everyone goes for the same foe until it drops.
  choose: (_game, foes) => foes[0],
  land(game, { attacker: who, target: foe, weapon, shot, damage }) {
    if (damage !== null) game.emit({ type: 'foe-struck', who, foe, weapon, shot, damage });
    else if (game.keepsRecord) game.emit({ type: 'foe-missed', who, foe, weapon, shot });
  },
};

export const FOES: Side = {
  isParty: false,
  members: (view) => lineupOf(view).order,
  isStanding: ({ state }, foe) => (encounterIn(state).foes[foe]?.hp ?? 0) > 0,
  isInBackRank: (view, foe) => foeAt(view, foe).inBackRank,
  combatant: foeAt,
  pace: (view, foe) => foeAt(view, foe).monster.pace,
  rollerFor: () => GM,
  shotsLeft: (_view, _foe, { shots }) => shots,
  circumstances({ state, rules }, foe, bonus) {
    const sickness = encounterIn(state).foes[foe]?.sickened ? rules.combat.sickened : 0;
    bonus.add(sickness, 'sickened');
    return sickness;
  },
  choose: (game, seats) => pick(game, thisRound(game, GM, 'combat.target'), seats),
  land(game, { attacker: foe, target: who, weapon, shot, damage }) {
    if (game.keepsRecord)
      game.emit({ type: damage === null ? 'missed-by-foe' : 'struck-by-foe', who, foe, weapon, shot });
    if (damage === null) return;
    // A full load can leave no hit points to take the blow.
    const lost = damage > 0 && loadOf(game, who).noHitPoints ? Math.max(0, currentHp(game, who)) : 0;
    wound(game, who, lost + damage, causeOfDeath(game));
    announce(game, who, 'hit', '', damage);
  },
};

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
