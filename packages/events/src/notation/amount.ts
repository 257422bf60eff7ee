import * as E from 'fp-ts/lib/Either.js';
import { notation } from '../codec/values.ts';
import { LIMITS } from '../limits.ts';

/** (`count` dice of `sides` + `plus`) × `times`. A plain number has no dice. */
export interface Amount {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
  readonly times: number;
}

const AMOUNT = /^(?:(\d+)|(\d*)d(\d+)([+-]\d+)?(?:[x×*](\d+))?)$/u;

export function fixedAmount(value: number): Amount {
  return { count: 0, sides: 0, plus: value, times: 1 };
}

export function parseAmount(text: string): E.Either<string, Amount> {
  const match = AMOUNT.exec(
    text
      .toLowerCase()
      .replaceAll(/\s|,(?=\d{3})/gu, '')
      .replace('−', '-'),
  );
  if (!match) return E.left(`"${text}" is not a number or dice, such as 2, 1d4, 2d6+1 or 1d6x100`);
  const [, fixed, count, sides, plus = '0', times = '1'] = match;
  const amount =
    fixed === undefined
      ? {
          count: count ? Number(count) : 1,
          sides: Number(sides),
          plus: Number(plus) + 0,
          times: Number(times),
        }
      : fixedAmount(Number(fixed));
  if (amount.count > LIMITS.diceInRoll) return E.left(`"${text}" rolls more than ${LIMITS.diceInRoll} dice`);
  if (fixed === undefined && (amount.count < 1 || amount.sides < 1 || amount.sides > LIMITS.dieSides)) {
    return E.left(`"${text}" needs at least one die, of 1 to ${LIMITS.dieSides} sides`);
  }
  if (Math.abs(largest(amount)) > LIMITS.quantity)
    return E.left(`"${text}" can come to more than ${LIMITS.quantity}`);
  return E.right(amount);
}

export function largest({ count, sides, plus, times }: Amount): number {
  return (count * sides + plus) * times;
}

export function formatAmount({ count, sides, plus, times }: Amount): string {
  if (count === 0) return String(plus * times);
  return `${count}d${sides}${plus === 0 ? '' : signed(plus)}${times === 1 ? '' : `x${times}`}`;
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

export const Amount = notation('a number or dice, such as 1d4', parseAmount);
