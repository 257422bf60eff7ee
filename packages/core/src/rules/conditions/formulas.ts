import { Amount, DAY, LIMITS, Period, perKey, Seat, type DiceFormula } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type { Purpose } from '../../kernel/dice/dice.ts';
import { Game, View } from '../../kernel/game/game.ts';
import { dependOnNonStats } from '../../kernel/game/memo.ts';
import { Objection } from '../../kernel/game/objection.ts';
import { roll } from '../../kernel/game/rolls.ts';
import { compilePersonal, type PersonalMeasure } from '../../kernel/measures/personal.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { numberField, type Fields } from '../../kernel/status/field.ts';
import type { Held } from './state.ts';

/** What a formula can speak of besides `self`. */
export interface Locals {
  /** The condition's, the caster's, or else the character's. */
  readonly level: number;
  readonly saves: number;
  readonly passes: number;
  /** The damage that set a trigger off, or that the list has just dealt. */
  readonly amount: number;
}

export const localsAt = (level: number, amount = 0): Locals => ({ level, saves: 0, passes: 0, amount });
export const localsOf = ({ level, saves, passes }: Held, amount = 0): Locals => ({
  level,
  saves,
  passes,
  amount,
});

/** Exact odds and caches keep these two only if something reads them. */
export const SAVES_MADE = 'saves-made';
export const AMOUNT_DEALT = 'amount-dealt';

/** Those of the formula that is being read. */
let current = localsAt(0);

const LOCAL_FIELDS: Fields = {
  level: numberField(() => current.level),
  saves: numberField((view) => (view.onRead?.(SAVES_MADE), current.saves)),
  passes: numberField(() => current.passes),
  amount: numberField((view) => (view.onRead?.(AMOUNT_DEALT), current.amount)),
};

const compiledUnder = perKey((_rules: Rulebook) => new Map<string, E.Either<string, PersonalMeasure>>());

export function measureIn(rules: Rulebook, text: string): E.Either<string, PersonalMeasure> {
  const compiled = compiledUnder(rules);
  let measure = compiled.get(text);
  if (measure === undefined) compiled.set(text, (measure = compilePersonal(text, rules, LOCAL_FIELDS)));
  return measure;
}

/** A division by zero gives 0. */
export function valueOfMeasure(view: View, who: Seat, text: string, locals: Locals): number {
  const measure = measureIn(view.rules, text);
  if (E.isLeft(measure)) throw new Objection(`in the rule "${text}": ${measure.left}`);
  dependOnNonStats();
  const outer = current;
  current = locals;
  const value = measure.right.read(view, who) || 0;
  current = outer;
  return value;
}

export function holds(view: View, who: Seat, guard: string | null, locals: Locals): boolean {
  return guard === null || valueOfMeasure(view, who, guard, locals) !== 0;
}

export const hasDice = ({ dice }: DiceFormula) => dice.count > 0;

const within = (most: number, value: number) => Math.max(-most, Math.min(most, Math.floor(value)));

/** The formula with its measures worked out, and rounded down. */
export function diceOf(view: View, who: Seat, { dice, count, added }: DiceFormula, locals: Locals): Amount {
  if (count === null && added === null) return dice;
  const plus = added === null ? 0 : within(LIMITS.quantity, valueOfMeasure(view, who, added, locals));
  const many =
    count === null
      ? dice.count
      : Math.max(0, within(LIMITS.diceInRoll, valueOfMeasure(view, who, count, locals)));
  return { count: many, sides: dice.sides, plus: dice.plus + plus, times: dice.times };
}

export function rollFormula(game: Game, purpose: Purpose, formula: DiceFormula, locals: Locals): number {
  return roll(game, purpose, diceOf(game, purpose.who, formula, locals));
}

/** In seconds. */
export function rollPeriod(game: Game, purpose: Purpose, { amount, unit }: Period, locals: Locals): number {
  return Math.min(LIMITS.durationDays * DAY, Math.max(0, rollFormula(game, purpose, amount, locals)) * unit);
}
