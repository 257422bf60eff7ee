import { COPPER_IN, type Holding, type Stack } from '@tallystone/events';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { asBrought } from '../gear/equip.ts';
import { holding } from '../gear/gear.ts';
import { countIn } from '../gear/pile.ts';
import { portionsOf } from '../gear/stacks.ts';

/** The worth, in copper, of the coins among some stacks. */
export function purseOf(stacks: readonly Stack[], { items }: Rulebook): number {
  return stacks.reduce((copper, { item, count }) => {
    const { kind, value } = items.get(item);
    return copper + (kind === 'coin' ? count * value : 0);
  }, 0);
}

function largestFirst({ items }: Rulebook) {
  return items.rows
    .filter(({ kind, value }) => kind === 'coin' && value > 0)
    .toSorted((a, b) => b.value - a.value);
}

/** A sum as a shopkeeper counts it out. Platinum and electrum are found and spent, but are in no till. */
export function coinsFor(copper: number, rules: Rulebook): Holding[] {
  let left = copper;
  const till = largestFirst(rules).filter(({ id, value }) => value <= COPPER_IN.gp && id !== 'ep');
  return asBrought(
    till.flatMap(({ id, value }) => {
      const count = Math.floor(left / value);
      left -= count * value;
      return count > 0 ? [holding(id, count, 'packed')] : [];
    }),
  );
}

/**
 * Pays in the `preferred` coin and then the largest, as far as they do not overshoot, and breaks the smallest that
 * covers the rest. `given` is what the other side is left with.
 */
export function payment(stacks: readonly Holding[], price: number, rules: Rulebook, preferred = '') {
  let owed = price;
  const spent = largestFirst(rules)
    .toSorted((a, b) => Number(b.id === preferred) - Number(a.id === preferred))
    .map(({ id, value }) => {
      const count = Math.min(countIn(stacks, id), Math.floor(owed / value));
      owed -= count * value;
      return { id, value, count };
    });
  const whole = spent.flatMap(({ id, count }) => (count > 0 ? [holding(id, count, 'packed')] : []));
  const [broken] = spent
    .filter(({ id, count }) => owed > 0 && countIn(stacks, id) > count)
    .toSorted((a, b) => a.value - b.value);
  if (broken) broken.count++;
  return {
    paid: spent.flatMap(({ id, count }) => portionsOf(stacks, id, count)),
    change: broken ? coinsFor(broken.value - owed, rules) : [],
    given: [...whole, ...coinsFor(owed, rules)],
  };
}
