import * as E from 'fp-ts/lib/Either.js';
import { notation } from '../codec/values.ts';
import { parseAmount, type Amount } from './amount.ts';

/** Some of a kind of thing, such as `2d4 norkers` or `50% 1d6x10 gp`. `name` is as it was written. */
export interface RolledLot {
  readonly percent: number;
  /** Null if the text gives no number. */
  readonly amount: Amount | null;
  readonly name: string;
}

const LOT =
  /^(?:(\d{1,3})\s*%:?\s*)?(\d*d\d+(?:\s*[+-]\s*\d+)?(?:\s*[x×*]\s*\d[\d,]*)?(?=\s)|\d[\d,]*)?\s*(\S.*)$/isu;

export function parseRolledLot(text: string): E.Either<string, RolledLot> {
  const [, percent = '100', dice, name] = LOT.exec(text.trim()) ?? [];
  if (name === undefined || /^\d+$/u.test(name))
    return E.left(`"${text}" names nothing; write, say, 2d4 norkers or 50% 1d6x10 gp`);
  if (Number(percent) > 100) return E.left(`"${text}" has a chance of more than 100%`);
  const amount = dice === undefined ? E.right(null) : parseAmount(dice);
  return E.map((parsed: Amount | null) => ({ percent: Number(percent), amount: parsed, name }))(amount);
}

export const RolledLot = notation('a number and a name, such as 2d4 norkers', parseRolledLot);

/** Several kinds together, such as `2d4 goblins and 1 ogre`. Each after the first has to start with a figure. */
export const RolledBand = notation('a number and a name, such as 2d4 norkers', (text) =>
  E.traverseArray(parseRolledLot)(text.split(/(?:,? and|,) (?=d?\d)/u)),
);
