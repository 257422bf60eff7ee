import {
  GM,
  type Ability,
  type Override,
  type Amount,
  type RolledDuration,
  type Save,
  type Seat,
} from '@tallystone/events';
import type { Bonus } from '../dice/bonus.ts';
import type { Purpose } from '../dice/dice.ts';
import { dayOf } from '../state/calendar.ts';
import type { Game, View } from './game.ts';

declare module '../ruleset/rulebook.ts' {
  interface Hooks {
    /** Whether a character makes this save or ability check with the lower of two dice. */
    disadvantage(view: View, who: Seat, roll: Save | Ability | 'attack'): boolean;
  }
}

/** The purpose of a roll whose occasion is the present day. */
export function today(view: View, who: Seat, rule: string, about = ''): Purpose {
  return { who, rule, about, occasion: dayOf(view.state.now), isDaily: true };
}

export function roll(game: Game, purpose: Purpose, { count, sides, plus, times }: Amount): number {
  if (count === 0) return plus * times;
  const total = (game.dice.sum(purpose, count, sides) + plus) * times;
  if (game.keepsRecord) game.emit({ type: 'rolled', roll: game.dice.latest(), plus, times, total });
  return total;
}

/** For a roll whose result is not needed. Any face will do, but later rolls of the occasion keep their places. */
export function passOver(game: Game, purpose: Purpose, { count, sides }: Amount): void {
  if (count > 0) game.dice.against(purpose, count, sides, 1);
}

/** The same dice with something added. */
export function withBonus({ count, sides, plus, times }: Amount, added: number): Amount {
  return { count, sides, plus: plus + added, times };
}

export function rollDuration(game: Game, purpose: Purpose, { amount, unit }: RolledDuration): number {
  return Math.max(0, roll(game, purpose, amount)) * unit;
}

/** The least face that succeeds. A natural 1 always fails, and a natural 20 always succeeds. */
function d20Target(bonus: number, dc: number): number {
  return Math.min(20, Math.max(2, dc - bonus));
}

/** The chance of a save or an attack. */
export function chanceOfD20(bonus: number, dc: number): number {
  return (21 - d20Target(bonus, dc)) / 20;
}

function d20Succeeds(game: Game, purpose: Purpose, count: number, bonus: number, dc: number): boolean {
  const target = d20Target(bonus, dc);
  return game.dice.against(purpose, count, 20, target) >= target;
}

/** The GM's word on a roll: its bonus is added, and its DC is given back. */
function ruledDc(override: Override | null, bonus: Bonus, ruleDc: number): number {
  if (override?.bonus) bonus.add(override.bonus, 'ruled');
  return override?.dc ?? ruleDc;
}

const isOverruled = (override: Override | null) => (override?.dc ?? override?.result ?? null) !== null;

function diceFor(game: Game, { who }: Purpose, roll: Save | Ability): number {
  return who !== GM && game.rules.hooks.disadvantage?.(game, who, roll) ? 2 : 1;
}

export function rollSave(game: Game, purpose: Purpose, save: Save, bonus: Bonus, ruleDc: number): boolean {
  const override = game.claimOverride();
  const dc = ruledDc(override, bonus, ruleDc);
  const rolled = d20Succeeds(game, purpose, diceFor(game, purpose, save), bonus.total, dc);
  const success = override?.result ? override.result === 'pass' : rolled;
  if (bonus.parts) {
    const overridden = isOverruled(override);
    game.emit({ type: 'saved', save, roll: game.dice.latest(), parts: bonus.parts, dc, success, overridden });
  }
  return success;
}

/** As a save, but no face always succeeds or fails. */
export function rollAbilityCheck(
  game: Game,
  purpose: Purpose,
  ability: Ability,
  bonus: Bonus,
  ruleDc: number,
): boolean {
  const override = game.claimOverride();
  const dc = ruledDc(override, bonus, ruleDc);
  const target = dc - bonus.total;
  const rolled = game.dice.against(purpose, diceFor(game, purpose, ability), 20, target) >= target;
  return recorded(
    game,
    bonus,
    dc,
    override?.result ? override.result === 'pass' : rolled,
    ability,
    isOverruled(override),
  );
}

export function rollAttack(game: Game, purpose: Purpose, bonus: Bonus, armourClass: number): boolean {
  return recorded(game, bonus, armourClass, d20Succeeds(game, purpose, 1, bonus.total, armourClass));
}

/** A die plus a bonus against a DC, with no face that always succeeds or fails. */
export function rollCheck(game: Game, purpose: Purpose, sides: number, bonus: Bonus, dc: number): boolean {
  const target = dc - bonus.total;
  return recorded(game, bonus, dc, game.dice.against(purpose, 1, sides, target) >= target);
}

function recorded(
  game: Game,
  { parts }: Bonus,
  dc: number,
  success: boolean,
  ability: Ability | null = null,
  overridden = false,
): boolean {
  if (parts)
    game.emit({ type: 'checked', roll: game.dice.latest(), parts, dc, success, ability, overridden });
  return success;
}
