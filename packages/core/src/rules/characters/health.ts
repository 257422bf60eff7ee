import type { Modifier, Seat } from '@tallystone/events';
import { View, type Game } from '../../kernel/game/game.ts';
import { perCharacter, perStats } from '../../kernel/game/memo.ts';
import {
  counts,
  factorOf,
  modifiersTo,
  modifierTo,
  overlap,
  strongest,
} from '../../kernel/game/modifiers.ts';
import { announce } from '../../kernel/game/moments.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { abilityScore, damageTo, hasZeroScore, modifierOfScore } from './abilities.ts';

declare module '../../kernel/state/state.ts' {
  interface NonStatFields {
    /** Hit points lost. */
    wounds: number;
    /** By what dealt it, the oldest first. */
    nonlethal: readonly { readonly cause: string; readonly amount: number }[];
  }
}

declare module '../../kernel/ruleset/rulebook.ts' {
  interface Hooks {
    /** For someone who is alive, and below 0 hit points. */
    belowZero(game: Game, who: Seat, cause: string): void;
  }
}

/** `most` is `full` after factors. A factor that lowers it caps the hit points, and does not take any away. */
const hpLimits = perStats((view, who) => {
  const { hp, level, abilities } = view.character(who).sheet;
  const con = abilityScore(view, who, 'con');
  const conChange = modifierOfScore(con) - modifierOfScore(abilities.con);
  const usual = Math.max(
    1,
    Math.max(Math.min(hp, level), hp + level * conChange) + modifierTo(view, who, 'max-hp'),
  );
  const most = Math.max(1, Math.floor(usual * factorOf(view, who, 'max-hp-factor')));
  return { full: Math.max(usual, most), most, hasCon: con > 0 };
});

export function maxHp(view: View, who: Seat): number {
  return hpLimits(view, who).most;
}

export function currentHp(view: View, who: Seat): number {
  const { full, most } = hpLimits(view, who);
  return Math.min(most, full - view.character(who).wounds);
}

/** Turns the hit points over a lowered maximum into wounds, so that they have to heal once it is lifted. */
export function capHp(game: Game, who: Seat): void {
  const { full, most } = hpLimits(game, who);
  const amount = full - most - game.character(who).wounds;
  if (full > most && amount > 0) game.emit({ type: 'hp-capped', who, amount });
}

export function nonlethalDamage(view: View, who: Seat): number {
  let total = 0;
  for (const { amount } of view.character(who).nonlethal) total += amount;
  return total;
}

/** Nonlethal damage equal to the hit points staggers, and more knocks out. */
export function isStaggered(view: View, who: Seat): boolean {
  return view.character(who).nonlethal.length > 0 && nonlethalDamage(view, who) === currentHp(view, who);
}

/** Unable to move or to defend themselves, for any reason but dying. */
export function isHelpless(view: View, who: Seat): boolean {
  const isKnockedOut =
    view.character(who).nonlethal.length > 0 && nonlethalDamage(view, who) > currentHp(view, who);
  return isKnockedOut || isHelplessByStats(view, who);
}

const isHelplessByStats = perStats(
  (view, who) => hasZeroScore(view, who) || strongest(view, who, 'helpless') > 0,
);

export const cannotAct = perStats((view, who) => strongest(view, who, 'cannot-act') > 0);

export const temporaryHp = perStats((view, who) => modifierTo(view, who, 'temporary-hp'));

/** At exactly 0 hit points: on their feet, but slow and unable to fight. */
export function isDisabled(view: View, who: Seat): boolean {
  return view.character(who).wounds > 0 && currentHp(view, who) === 0;
}

/** Alive, but dying or helpless. At 0 hit points one can still walk. */
export const isDown = perCharacter(
  (view, who) =>
    view.character(who).presence === 'present' && (currentHp(view, who) < 0 || isHelpless(view, who)),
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
  const { wounds, sheet } = view.character(who);
  if (wounds === 0 && damageTo(view, who, 'con') === 0 && sheet.abilities.con > 0) return false;
  return !hpLimits(view, who).hasCon || currentHp(view, who) <= view.rules.characters.deathAtHp;
}

export function wound(game: Game, who: Seat, amount: number, cause: string): void {
  capHp(game, who);
  const absorbed = Math.min(amount, temporaryHp(game, who));
  if (absorbed > 0) {
    const left = temporaryHpLeft(modifiersTo(game, who, 'temporary-hp'), absorbed, game.rules);
    game.emit({ type: 'temporary-hp-spent', who, amount: absorbed, left });
  }
  if (amount > absorbed) game.emit({ type: 'wounded', who, amount: amount - absorbed });
  if (!dieIfSpent(game, who, cause) && amount > 0) announce(game, who, 'damage', '', amount);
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
  if (game.character(who).wounds === 0) return;
  const amount = Math.min(most, maxHp(game, who) - currentHp(game, who));
  if (amount > 0) game.emit({ type: 'healed', who, amount });
}
