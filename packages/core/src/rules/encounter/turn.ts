import type { Game } from '../../kernel/game/game.ts';
import { cannotAct } from '../characters/health.ts';
import { strike } from './blows.ts';
import { encounterIn } from './encounter.ts';
import { firstStanding, opponentsOf, type Side } from './sides.ts';
import { bestRoutine, feetToAdvance, footingOf } from './stance.ts';

/** What a member may spend the round on in place of attacking. Gives whether they did. */
export type OtherAction = (game: Game, member: number) => boolean;

/** A side's turn. If it comes on, it attacks only on arriving, and then once each. */
export function takeTurn(game: Game, side: Side, actsOtherwise: OtherAction | null): void {
  const { gap } = encounterIn(game.state);
  const feet = gap > 0 ? feetToAdvance(game, side) : 0;
  if (feet > 0) game.emit({ type: 'side-advanced', party: side.isParty, gap: gap - feet });
  if (feet > 0 && feet < gap) return;

  const engaged: number[] = [];
  for (const member of side.members(game)) {
    if (firstStanding(game, opponentsOf(side)) === undefined) return;
    if (side.isParty && cannotAct(game, member)) continue;
    if (side.isStanding(game, member) && !actsOtherwise?.(game, member))
      attack(game, side, member, feet > 0, engaged);
  }
}

function attack(game: Game, side: Side, member: number, hasMoved: boolean, engaged: number[]): void {
  const opponents = opponentsOf(side);
  const footing = footingOf(game, side, member);
  const routine = bestRoutine(game, side, member, footing);
  if (routine === null) return;
  const { attacks, missile } = routine;
  if (missile && (encounterIn(game.state).round - 1) % (missile.loading + 1) !== 0) return;

  let target: number | undefined;
  for (const next of attacks) {
    if (target === undefined || !opponents.isStanding(game, target)) {
      target = side.choose(game, missile ? 'apart' : footing, engaged);
      if (target === undefined) return;
      if (!missile) engaged.push(target);
    }
    strike(game, side, member, target, next, missile);
    if (hasMoved || (missile && side.shotsLeft(game, member, missile) <= 0)) return;
    if (!side.isParty && !side.isStanding(game, member)) return;
  }
}
