import type { Amount, Band } from '@tallystone/events';
import { currentHp, temporaryHp } from '../characters/health.ts';
import { Bonus } from '../dice/bonus.ts';
import type { View } from '../engine/game.ts';
import { musterOf } from '../expedition/muster.ts';
import { loadOf } from '../load/rating.ts';
import { armourClass, attackBonus, canFight, damageOf } from './fighter.ts';

const LONGEST_ODDS = 99;

const average = ({ count, sides, plus, times }: Amount) =>
  Math.max(1, ((count * (sides + 1)) / 2 + plus) * times);
const chanceToHit = (bonus: number, ac: number) => Math.min(19, Math.max(1, 21 + bonus - ac)) / 20;

/**
 * How a seasoned table would size up a fight: the rounds that the monsters would need to bring the party down,
 * over the rounds that the party would need. It goes by the monsters' kind and number, which the party can see.
 */
export function oddsAgainst(view: View, { monster: id, count }: Band): number {
  const { rules } = view;
  const monster = rules.monsters.get(id);
  let blowsEndured = 0;
  let damageDealt = 0;
  for (const who of musterOf(view).people) {
    const character = view.character(who);
    if (!canFight(character, rules)) continue;
    const hp = currentHp(character, rules) + temporaryHp(character, rules);
    blowsEndured += hp / (chanceToHit(monster.attack, armourClass(view, who)) * average(monster.damage));
    const hits = chanceToHit(attackBonus(view, who, new Bonus(false)).total, monster.ac);
    damageDealt += (loadOf(view, who).disadvantage ? hits * hits : hits) * average(damageOf(view, who));
  }
  const odds = (blowsEndured / count) * (damageDealt / (count * average(monster.hp)));
  return Math.min(LONGEST_ODDS, Math.round(odds * 10) / 10);
}
