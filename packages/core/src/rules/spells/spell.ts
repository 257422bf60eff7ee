import { perKey, Table, type ActionOf, type Save, type Seat } from '@tallystone/events';
import { View, type Game } from '../../kernel/game/game.ts';
import { impose } from '../../kernel/game/modifiers.ts';
import type { Precondition } from '../../kernel/game/targets.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { abilityModifier } from '../characters/abilities.ts';

export interface Spell {
  readonly id: string;
  readonly name?: string | null;
  readonly targetMust: Precondition;
  /** The save that negates it, unless the target is willing. */
  readonly save: { readonly kind: Save; readonly dc: (view: View, caster: Seat) => number } | null;
  /** What a save can be against, besides `spell`. */
  readonly kinds?: readonly string[];
  /** What the story says in place of "casts NAME". */
  readonly told?: string | null;
  readonly takesZones?: boolean;
  readonly takeEffect: (game: Game, cast: ActionOf<'cast'>) => void;
}

declare module '../../kernel/ruleset/rulebook.ts' {
  interface Hooks {
    /** Whether a caster has used up all that could pay for this spell today. */
    hasRunOut(view: View, caster: Seat, spell: string): boolean;
    spendSlot(game: Game, caster: Seat, spell: string): void;
    spells(rules: Rulebook): readonly Spell[];
  }
}

export const spellsOf = perKey(
  (rules: Rulebook) => new Table<Spell>('spell', rules.hooks.spells?.(rules) ?? []),
);

/** A caster whose class names no ability casts with the best of the three that any class uses. */
export function castingModifier(view: View, caster: Seat): number {
  const calling = view.character(caster).sheet.class;
  const named = calling === null ? null : view.rules.classes.get(calling).castsWith;
  const abilities = named === null ? (['int', 'wis', 'cha'] as const) : [named];
  return Math.max(...abilities.map((ability) => abilityModifier(view, caster, ability)));
}

export function beginSpell(
  game: Game,
  who: Seat,
  spell: string,
  seconds: number,
  stat: string,
  amount: number,
): void {
  const until = game.state.now + seconds;
  game.emit({ type: 'spell-began', who, spell, until });
  impose(game, who, { source: 'spell', about: spell, stat, amount, until, type: null, scope: null });
}
