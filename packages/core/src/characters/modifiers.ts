import type { Modifier, Stat } from '@tallystone/events';
import type { Bonus } from '../dice/bonus.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import type { Character } from './character.ts';

/** Whether two modifiers are the same effect of one drug, from different doses. */
export function overlap(a: Modifier, b: Modifier, rules: Rulebook): boolean {
  return (
    a.stat === b.stat &&
    a.source === b.source &&
    a.about === b.about &&
    a.source !== 'withdrawal' &&
    !rules.rulings.doseEffectsStack
  );
}

/** Of overlapping modifiers only the strongest counts, and of equally strong ones the first. */
export function counts(modifiers: readonly Modifier[], index: number, rules: Rulebook): boolean {
  const modifier = modifiers[index];
  if (modifier === undefined) return false;
  return !modifiers.some((other, otherIndex) => {
    const lead = Math.abs(other.amount) - Math.abs(modifier.amount);
    return (lead > 0 || (lead === 0 && otherIndex < index)) && overlap(modifier, other, rules);
  });
}

export function modifierTo({ modifiers }: Character, stat: Stat, rules: Rulebook, bonus?: Bonus): number {
  let total = 0;
  for (let index = 0; index < modifiers.length; index++) {
    const modifier = modifiers[index];
    if (modifier?.stat !== stat || !counts(modifiers, index, rules)) continue;
    total += modifier.amount;
    bonus?.add(modifier.amount, modifier.source, modifier.about);
  }
  return total;
}

/** For a condition, which one has or has not, however many causes there are. */
export function strongest({ modifiers }: Character, stat: Stat): number {
  let most = 0;
  for (const modifier of modifiers)
    if (modifier.stat === stat && modifier.amount > most) most = modifier.amount;
  return most;
}
