import type { ActionOf, Save, Seat, Stat } from '@tallystone/events';
import { abilityModifier } from '../characters/abilities.ts';
import type { Character } from '../characters/character.ts';
import { impose } from '../characters/impose.ts';
import type { Game } from '../engine/game.ts';
import type { Bar } from '../engine/targets.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';

export interface Spell {
  readonly id: string;
  readonly targetBar: Bar;
  /** The save that negates it, unless the target is willing. */
  readonly save: { readonly kind: Save; readonly dc: (caster: Character, rules: Rulebook) => number } | null;
  readonly takeEffect: (game: Game, cast: ActionOf<'cast'>) => void;
}

/** A caster whose class names no ability casts with the best of the three that any class uses. */
export function castingModifier(caster: Character, rules: Rulebook): number {
  const named = caster.sheet.class === null ? null : rules.classes.get(caster.sheet.class).castsWith;
  const abilities = named === null ? (['int', 'wis', 'cha'] as const) : [named];
  return Math.max(...abilities.map((ability) => abilityModifier(caster, ability, rules)));
}

export function beginSpell(
  game: Game,
  who: Seat,
  spell: string,
  seconds: number,
  stat: Stat,
  amount: number,
): void {
  const until = game.state.now + seconds;
  game.emit({ type: 'spell-began', who, spell, until });
  impose(game, who, { source: 'spell', about: spell, stat, amount, until });
}
