import type { Drug, Seat } from '@tallystone/events';
import { saveBonus } from '../characters/abilities.ts';
import { rollSave, today } from '../dice/rolls.ts';
import type { Game } from '../engine/game.ts';
import { dose } from './dose.ts';
import { habitOf } from './habit.ts';

/** An addict who has the chance of a dose makes a Will save, or takes it. */
export function offer(game: Game, who: Seat, drug: Drug): void {
  const { addicted, withdrawal, buzzes } = habitOf(game.character(who), drug.id);
  game.emit({ type: 'offered', who, drug: drug.id, addicted });
  if (!addicted) return;

  const { rules } = game;
  const bonus = saveBonus(game.character(who), 'will', rules, game.bonus());
  if (withdrawal !== 'no') bonus.add(rules.addiction.compulsionInWithdrawal, 'in-withdrawal', drug.id);
  bonus.add(buzzes * rules.addiction.compulsionPerBuzz, 'buzzed', drug.id);
  if (!rollSave(game, today(game, who, 'drugs.compulsion', drug.id), 'will', bonus, drug.compulsionDc)) {
    dose(game, who, drug, 'compelled');
  }
}
