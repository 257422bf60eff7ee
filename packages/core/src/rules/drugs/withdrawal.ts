import type { Drug, Seat } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { rollSave, today } from '../../kernel/game/rolls.ts';
import { saveBonus } from '../characters/abilities.ts';
import { dieIfSpent } from '../characters/health.ts';
import { establish } from '../conditions/course.ts';
import { parted } from '../conditions/lasting.ts';
import { CRAVING, inflict, WITHDRAWAL, withLossAsDamage } from './effects.ts';
import { habitOf } from './habit.ts';
import { addictionOf } from './hazards.ts';

const nextSaveAt = (game: Game) => game.state.now + game.rules.addiction.withdrawalEvery;

export function becomeAddicted(game: Game, who: Seat, drug: Drug): void {
  const addiction = addictionOf(game, drug);
  if (addiction) return establish(game, who, addiction, false);
  if (!drug.isAddictive) return;
  game.emit({ type: 'addicted', who, drug: drug.id });
  beginWithdrawalIfSober(game, who, drug);
}

export function beginWithdrawalIfSober(game: Game, who: Seat, drug: Drug): void {
  const { addicted, buzzes } = habitOf(game.character(who), drug.id);
  if (!addicted || buzzes > 0) return;
  const automatic = game.rules.rulings.firstWithdrawalDay === 'automatic';
  game.emit({ type: 'withdrawal-began', who, drug: drug.id, saveAt: nextSaveAt(game), automatic });
  inflict(game, who, drug, parted(game.rules, drug.duringWithdrawal).standing, CRAVING, 0);
}

/** A dose that takes hold ends withdrawal. */
export function relapse(game: Game, who: Seat, drug: Drug): void {
  const { withdrawal, savesPassed } = habitOf(game.character(who), drug.id);
  if (withdrawal === 'no') return;
  game.emit({
    type: 'relapsed',
    who,
    drug: drug.id,
    passed: game.rules.rulings.relapseResets ? 0 : savesPassed,
  });
}

/** Yesterday's penalties lapse, and then a failed save brings the effects anew. */
export function endWithdrawalDay(game: Game, who: Seat, drug: Drug): void {
  const automatic = habitOf(game.character(who), drug.id).withdrawal === 'automatic';
  game.emit({ type: 'withdrawal-day-ended', who, drug: drug.id, saveAt: nextSaveAt(game), automatic });
  if (dieIfSpent(game, who, 'withdrawal')) return;
  if (!automatic && endures(game, who, drug)) return;
  const isDamage = game.rules.rulings.withdrawalLoss === 'damage';
  inflict(game, who, drug, isDamage ? withLossAsDamage(drug.withdrawal) : drug.withdrawal, WITHDRAWAL, 0);
}

/** Makes the day's save, and counts it toward recovery. */
function endures(game: Game, who: Seat, drug: Drug): boolean {
  const { savesPassed } = habitOf(game.character(who), drug.id);
  const bonus = saveBonus(game, who, 'fort', ['withdrawal']);
  const purpose = today(game, who, 'drugs.withdrawal', drug.id);
  const success = rollSave(game, purpose, 'fort', bonus, drug.withdrawalDc);
  if (success) {
    const passed = savesPassed + 1;
    game.emit({ type: 'withdrawal-saves-counted', who, drug: drug.id, passed });
    if (passed >= drug.recoveryThreshold) game.emit({ type: 'recovered', who, drug: drug.id });
  } else if (savesPassed > 0 && game.rules.rulings.recovery === 'in-a-row') {
    game.emit({ type: 'withdrawal-saves-counted', who, drug: drug.id, passed: 0 });
  }
  return success;
}
