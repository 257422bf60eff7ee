import type { Amount, Band } from '@tallystone/events';
import { Bonus } from '../../kernel/dice/bonus.ts';
import type { View } from '../../kernel/game/game.ts';
import { chanceOfD20 } from '../../kernel/game/rolls.ts';
import { currentHp, temporaryHp } from '../characters/health.ts';
import { loadOf } from '../load/rating.ts';
import { armourClass, attackBonus, canFight, damageOf } from './fighter.ts';
import { musterOf } from './muster.ts';

const LONGEST_ODDS = 99;

const average = ({ count, sides, plus, times }: Amount) =>
  Math.max(1, ((count * (sides + 1)) / 2 + plus) * times);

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
    if (!canFight(view, who)) continue;
    const hp = currentHp(view, who) + temporaryHp(view, who);
    blowsEndured += hp / (chanceOfD20(monster.attack, armourClass(view, who)) * average(monster.damage));
    const hits = chanceOfD20(attackBonus(view, who, new Bonus(false)).total, monster.ac);
    damageDealt += (loadOf(view, who).disadvantage ? hits * hits : hits) * average(damageOf(view, who));
  }
  const odds = (blowsEndured / count) * (damageDealt / (count * average(monster.hp)));
  return Math.min(LONGEST_ODDS, Math.round(odds * 10) / 10);
}
