import { Modifier, Seat } from '@tallystone/events';
import { Bonus } from '../dice/bonus.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { Game, View } from './game.ts';

declare module '../ruleset/rulebook.ts' {
  interface Hooks {
    /** Whether two modifiers to one stat do not add up, so that only the stronger counts. */
    overlap(a: Modifier, b: Modifier, rules: Rulebook): boolean;
    beforeImposing(game: Game, who: Seat, modifier: Modifier): void;
  }
}

const NONE: readonly Modifier[] = [];

/** All of a character's modifiers to a stat, whether they count or not. */
export function modifiersTo(view: View, who: Seat, stat: string): readonly Modifier[] {
  view.onRead?.(stat);
  const { modifiers } = view.character(who);
  return modifiers.length === 0 ? NONE : those(modifiers, stat);
}

function those(modifiers: readonly Modifier[], stat: string): readonly Modifier[] {
  let found = NONE;
  for (let index = 0; index < modifiers.length; index++) {
    const modifier = modifiers[index];
    if (modifier?.stat === stat) found = found === NONE ? [modifier] : [...found, modifier];
  }
  return found;
}

export function overlap(a: Modifier, b: Modifier, rules: Rulebook): boolean {
  return rules.hooks.overlap?.(a, b, rules) ?? false;
}

/** Of overlapping modifiers only the strongest counts, and of equally strong ones the first. */
export function counts(modifiers: readonly Modifier[], modifier: Modifier, rules: Rulebook): boolean {
  const index = modifiers.indexOf(modifier);
  return !modifiers.some((other, otherIndex) => {
    const lead = Math.abs(other.amount) - Math.abs(modifier.amount);
    return (lead > 0 || (lead === 0 && otherIndex < index)) && overlap(modifier, other, rules);
  });
}

export function modifierTo(view: View, who: Seat, stat: string, bonus?: Bonus): number {
  const modifiers = modifiersTo(view, who, stat);
  return modifiers === NONE ? 0 : sumOf(modifiers, view.rules, bonus);
}

function sumOf(modifiers: readonly Modifier[], rules: Rulebook, bonus?: Bonus): number {
  let total = 0;
  for (const modifier of modifiers) {
    if (modifiers.length > 1 && !counts(modifiers, modifier, rules)) continue;
    total += modifier.amount;
    bonus?.add(modifier.amount, modifier.source, modifier.about);
  }
  return total;
}

/** For a state that one is in or not, however many causes there are. */
export function strongest(view: View, who: Seat, stat: string): number {
  const modifiers = modifiersTo(view, who, stat);
  return modifiers === NONE ? 0 : Math.max(0, ...modifiers.map(({ amount }) => amount));
}

export function impose(game: Game, who: Seat, modifier: Modifier): void {
  game.rules.hooks.beforeImposing?.(game, who, modifier);
  game.emit({ type: 'modifier-imposed', who, modifier });
}
