import { GM, type Monster, type Seat } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { strongest } from '../../kernel/game/modifiers.ts';
import { roll, rollAttack, rollSave, withBonus } from '../../kernel/game/rolls.ts';
import { wound } from '../characters/health.ts';
import { loadOf } from '../load/rating.ts';
import { encounterIn, thisRound } from './encounter.ts';
import { armourClass, attackBonus, damageOf } from './fighter.ts';

export function strikeFoe(game: Game, who: Seat, foe: number, monster: Monster): void {
  expose(game, who, foe, monster);
  const purpose = thisRound(game, who, 'combat.attack');
  const bonus = attackBonus(game, who, game.bonus());
  // With disadvantage the worse of two dice counts, so both have to hit.
  const hit =
    rollAttack(game, purpose, bonus, monster.ac) &&
    (!loadOf(game, who).disadvantage || rollAttack(game, purpose, bonus, monster.ac));
  if (hit) {
    const damage = Math.max(1, roll(game, thisRound(game, who, 'combat.damage'), damageOf(game, who)));
    game.emit({ type: 'foe-struck', who, foe, damage });
  } else if (game.keepsRecord) game.emit({ type: 'foe-missed', who, foe });
}

export function strikeFighter(game: Game, foe: number, who: Seat, monster: Monster): void {
  expose(game, who, foe, monster);
  const { foes, cornered } = encounterIn(game.state);
  const sickness = foes[foe]?.sickened ? game.rules.combat.sickened : 0;
  const bonus = game.bonus().add(monster.attack, 'base').add(sickness, 'sickened');
  if (!rollAttack(game, thisRound(game, GM, 'combat.attack'), bonus, armourClass(game, who))) {
    if (game.keepsRecord) game.emit({ type: 'missed-by-foe', who, foe });
    return;
  }
  const dice = withBonus(monster.damage, sickness);
  const damage = Math.max(1, roll(game, thisRound(game, GM, 'combat.damage'), dice));
  if (game.keepsRecord) game.emit({ type: 'struck-by-foe', who, foe });
  wound(game, who, damage, cornered ? 'chase' : 'fight');
}

/** Undead save once, the first time that they trade blows with someone who sickens them. */
function expose(game: Game, who: Seat, foe: number, monster: Monster): void {
  if (!monster.undead || encounterIn(game.state).foes[foe]?.sickened !== null) return;
  const dc = strongest(game, who, 'sickens-undead');
  if (dc === 0) return;
  const bonus = game.bonus().add(monster.fort, 'base');
  const sickened = !rollSave(game, thisRound(game, GM, 'combat.sickening'), 'fort', bonus, dc);
  game.emit({ type: 'foe-exposed', foe, sickened });
}
