import type { ActionOf, Seat } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { rollCheck, rollSave, today } from '../../kernel/game/rolls.ts';
import { saveBonus } from '../characters/abilities.ts';
import { dieIfSpent } from '../characters/health.ts';
import { spellsOf, type Spell } from './spell.ts';

export function cast(game: Game, action: ActionOf<'cast'>): void {
  const { caster, target } = action;
  const spell = spellsOf(game.rules).get(action.spell);
  if (!action.free) game.rules.hooks.spendSlot?.(game, caster, spell.id);
  game.emit({ type: 'spell-cast', caster, spell: spell.id, target });
  if (!resists(game, spell, action)) spell.takeEffect(game, action);
}

function resists(
  game: Game,
  { id, save, kinds = [] }: Spell,
  { caster, target, willing }: ActionOf<'cast'>,
): boolean {
  if (save === null) return false;
  const { spellResistance } = game.character(target).sheet;
  if (spellResistance > 0) {
    const level = game.bonus().add(game.character(caster).sheet.level, 'caster-level');
    if (!rollCheck(game, today(game, caster, 'spells.resistance', id), 20, level, spellResistance))
      return true;
  }
  if (willing) return false;
  const bonus = saveBonus(game, target, save.kind, ['spell', id, ...kinds]);
  const dc = save.dc(game, caster);
  return rollSave(game, today(game, target, 'spells.save', id), save.kind, bonus, dc);
}

export function endSpell(game: Game, who: Seat, spell: string): void {
  game.emit({ type: 'spell-ended', who, spell });
  dieIfSpent(game, who, 'injury');
}
