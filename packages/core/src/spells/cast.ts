import { Table, type ActionOf, type Seat } from '@tallystone/events';
import { saveBonus } from '../characters/abilities.ts';
import { rollCheck, rollSave, today } from '../dice/rolls.ts';
import type { Game } from '../engine/game.ts';
import { circadianEffector } from '../jet-lag/circadian-effector.ts';
import { burdenOfTruth, shareTheLoad } from './burdens.ts';
import type { Spell } from './spell.ts';

export const SPELLS = new Table<Spell>('spell', [circadianEffector, shareTheLoad, burdenOfTruth]);

export function cast(game: Game, action: ActionOf<'cast'>): void {
  const { caster, target } = action;
  const spell = SPELLS.get(action.spell);
  game.emit({ type: 'spell-cast', caster, spell: spell.id, target });
  if (!resists(game, spell, action)) spell.takeEffect(game, action);
}

function resists(game: Game, { id, save }: Spell, { caster, target, willing }: ActionOf<'cast'>): boolean {
  if (save === null) return false;
  const { spellResistance } = game.character(target).sheet;
  if (spellResistance > 0) {
    const level = game.bonus().add(game.character(caster).sheet.level, 'caster-level');
    if (!rollCheck(game, today(game, caster, 'spells.resistance', id), 20, level, spellResistance))
      return true;
  }
  if (willing) return false;
  const bonus = saveBonus(game.character(target), save.kind, game.rules, game.bonus());
  const dc = save.dc(game.character(caster), game.rules);
  return rollSave(game, today(game, target, 'spells.save', id), save.kind, bonus, dc);
}

export function endSpell(game: Game, who: Seat, spell: string): void {
  game.emit({ type: 'spell-ended', who, spell });
}
