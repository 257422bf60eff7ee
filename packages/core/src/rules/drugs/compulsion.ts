import type { Drug, Seat } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { rollSave, today } from '../../kernel/game/rolls.ts';
import { saveBonus } from '../characters/abilities.ts';
import { isDown } from '../characters/health.ts';
import { countOf } from '../gear/gear.ts';
import { dose } from './dose.ts';
import { habitOf } from './habit.ts';

/** An addict who has the chance of a dose makes a Will save, or takes it. */
export function offer(game: Game, who: Seat, drug: Drug): void {
  const { addicted, withdrawal, buzzes } = habitOf(game.character(who), drug.id);
  game.emit({ type: 'offered', who, drug: drug.id, addicted });
  if (!addicted) return;

  const { rules } = game;
  const bonus = saveBonus(game, who, 'will');
  if (withdrawal !== 'no') bonus.add(rules.addiction.compulsionInWithdrawal, 'in-withdrawal', drug.id);
  bonus.add(buzzes * rules.addiction.compulsionPerBuzz, 'buzzed', drug.id);
  if (!rollSave(game, today(game, who, 'drugs.compulsion', drug.id), 'will', bonus, drug.compulsionDc)) {
    dose(game, who, drug, 'compelled');
  }
}

/** The drugs that a character is addicted to, carries, and is in a state to take. */
export function temptationsOf(view: View, who: Seat): string[] {
  const character = view.character(who);
  const drugs: string[] = [];
  if (character.presence !== 'present') return drugs;
  for (const { drug, addicted } of character.habits)
    if (addicted && countOf(character, drug) > 0 && !isDown(view, who)) drugs.push(drug);
  return drugs;
}

export function temptInDowntime(game: Game, who: Seat): void {
  if (!game.rules.rulings.temptedInDowntime) return;
  for (const drug of temptationsOf(game, who)) {
    // One drug can lay the addict low before they reach for the next.
    if (temptationsOf(game, who).includes(drug)) offer(game, who, game.rules.drugs.get(drug));
  }
}
