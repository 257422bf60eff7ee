import * as E from 'fp-ts/lib/Either.js';
import { LIMITS } from '../basics/limits.ts';
import { notation } from '../codec/values.ts';

/** (`count` dice of `sides` + `plus`) × `times`. A plain number has no dice. */
export interface Amount {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
  readonly times: number;
}

const AMOUNT = /^(?:(\d+)|(?:(\d+) ?)?d(\d+)(?: ?([+-]) ?(\d+))?(?: ?[x×*] ?([1-9]\d*))?)$/u;

const PART_OF_A_DIE = /^1[/⁄]([2-9]) ?d(\d+)/u;

export function fixedAmount(value: number): Amount {
  return { count: 0, sides: 0, plus: value, times: 1 };
}

export function parseAmount(text: string): E.Either<string, Amount> {
  const written = text
    .trim()
    .toLowerCase()
    .replace(/[−–‑]/u, '-')
    .replace(/^[½⅓¼]/u, (fraction) => fraction.normalize('NFKD'))
    // Half a d8 is a d4.
    .replace(PART_OF_A_DIE, (_, parts: string, sides: string) => `1d${Math.floor(+sides / +parts) || 1}`);
  const match = AMOUNT.exec(written.replaceAll(/(?<=\d),(?=\d{3}(?!\d))/gu, ''));
  if (!match) return E.left(`"${text}" is not a number or dice, such as 2, 1d4, 2d6+1 or 1d6x100`);
  const [, fixed, count = '1', sides, sign = '+', plus = '0', times = '1'] = match;
  if (fixed !== undefined) return withinLimit(text, fixedAmount(Number(fixed)));

  // Adding 0 turns −0 into 0.
  const dice = {
    count: Number(count),
    sides: Number(sides),
    plus: Number(sign + plus) + 0,
    times: Number(times),
  };
  if (dice.count > LIMITS.diceInRoll) return E.left(`"${text}" rolls more than ${LIMITS.diceInRoll} dice`);
  if (dice.count < 1 || dice.sides < 1 || dice.sides > LIMITS.dieSides) {
    return E.left(`"${text}" needs at least one die, of 1 to ${LIMITS.dieSides} sides`);
  }
  return withinLimit(text, dice);
}

function withinLimit(text: string, amount: Amount): E.Either<string, Amount> {
  const reach = largest({ ...amount, plus: Math.abs(amount.plus) });
  return reach > LIMITS.quantity
    ? E.left(`"${text}" can come to more than ${LIMITS.quantity.toLocaleString('en-US')}`)
    : E.right(amount);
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
