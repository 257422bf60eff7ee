import type { Modifier, Seat } from '@tallystone/events';
import { View, type Game } from '../../kernel/game/game.ts';
import { perCharacter } from '../../kernel/game/memo.ts';
import { counts, modifiersTo, modifierTo, overlap } from '../../kernel/game/modifiers.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { abilityModifier, abilityScore, damageTo, hasZeroScore, modifierOfScore } from './abilities.ts';

declare module '../../kernel/state/state.ts' {
  interface CharacterDraft {
    /** Hit points lost. */
    wounds: number;
  }
}

declare module '../../kernel/ruleset/rulebook.ts' {
  interface Hooks {
    /** For someone who is alive, and below 0 hit points. */
    belowZero(game: Game, who: Seat, cause: string): void;
  }
}

export const maxHp = perCharacter((view, who) => {
  const { hp, level, abilities } = view.character(who).sheet;
  const conChange = abilityModifier(view, who, 'con') - modifierOfScore(abilities.con);
  return Math.max(Math.min(hp, level), hp + level * conChange);
});

export function currentHp(view: View, who: Seat): number {
  return maxHp(view, who) - view.character(who).wounds;
}

export function temporaryHp(view: View, who: Seat): number {
  return modifierTo(view, who, 'temporary-hp');
}

/** At exactly 0 hit points: on their feet, but slow and unable to fight. */
export function isDisabled(view: View, who: Seat): boolean {
  return view.character(who).wounds > 0 && currentHp(view, who) === 0;
}

/** Alive, but dying or helpless. At 0 hit points one can still walk. */
export const isDown = perCharacter(
  (view, who) =>
    view.character(who).presence === 'present' && (currentHp(view, who) < 0 || hasZeroScore(view, who)),
);

/** To be called after anything that may have lowered Constitution or hit points. Gives true for the dead. */
export function dieIfSpent(game: Game, who: Seat, cause: string): boolean {
  if (game.character(who).presence === 'dead') return true;
  const spent = isSpent(game, who);
  if (spent) game.emit({ type: 'died', who, cause });
  else if (game.character(who).wounds > 0 && currentHp(game, who) < 0)
    game.rules.hooks.belowZero?.(game, who, cause);
  return spent;
}

function isSpent(view: View, who: Seat): boolean {
  // A penalty alone can kill nobody, and most characters in most runs are unhurt.
  if (view.character(who).wounds === 0 && damageTo(view, who, 'con') === 0) return false;
  return abilityScore(view, who, 'con') === 0 || currentHp(view, who) <= view.rules.characters.deathAtHp;
}

export function wound(game: Game, who: Seat, amount: number, cause: string): void {
  const absorbed = Math.min(amount, temporaryHp(game, who));
  if (absorbed > 0) {
    const left = temporaryHpLeft(modifiersTo(game, who, 'temporary-hp'), absorbed, game.rules);
    game.emit({ type: 'temporary-hp-spent', who, amount: absorbed, left });
  }
  if (amount > absorbed) game.emit({ type: 'wounded', who, amount: amount - absorbed });
  dieIfSpent(game, who, cause);
}

/** Overlapping pools lose the same points, or a weaker dose's would come back once the stronger's were gone. */
function temporaryHpLeft(pools: readonly Modifier[], damage: number, rules: Rulebook): number[] {
  const left = pools.map(({ amount }) => amount);
  let owed = damage;
  for (const [index, pool] of pools.entries()) {
    if (!counts(pools, pool, rules)) continue;
    const spent = Math.min(owed, pool.amount);
    owed -= spent;
    for (const [otherIndex, other] of pools.entries()) {
      if (otherIndex === index || overlap(pool, other, rules))
        left[otherIndex] = Math.max(0, other.amount - spent);
    }
  }
  return left;
}

export function heal(game: Game, who: Seat, most: number): void {
  const amount = Math.min(most, game.character(who).wounds);
  if (amount > 0) game.emit({ type: 'healed', who, amount });
}
