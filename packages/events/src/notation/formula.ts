import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { unknownName, usualKey } from '../basics/names.ts';
import { notation } from '../codec/values.ts';
import { ABILITIES, Save, type Ability } from './abilities.ts';
import { fixedAmount, parseAmount, type Amount } from './amount.ts';
import { parseRolledDuration, unitNamed } from './duration.ts';

/** Dice, a measure, or dice and then a measure: `1d8 + min(level, 5)`. Only a ruleset can check the measures. */
export interface DiceFormula {
  readonly dice: Amount;
  /** A measure that gives the number of dice, as in `(level)d6`. */
  readonly count: string | null;
  readonly added: string | null;
}

export const plainFormula = (dice: Amount): DiceFormula => ({ dice, count: null, added: null });

const PLAIN = /^[\d\sd,x×*+−-]*$/u;
const DICE = /(?<![\w.-])\d*d\d+\b/u;
const DICE_FIRST = /^(?:\((.+)\)|(\d*))d(\d+)(?:\s*([+−-])\s*(.+))?$/u;

export function parseFormula(text: string): E.Either<string, DiceFormula> {
  const written = text.trim().toLowerCase();
  const amount = parseAmount(written);
  if (E.isRight(amount) || /^(?:\d*|\d*d\d+)$/u.test(written)) return E.map(plainFormula)(amount);

  const [, count = null, fixedCount = '', sides, sign, rest] = DICE_FIRST.exec(written) ?? [];
  if (DICE.test(sides === undefined ? written : (rest ?? ''))) {
    const isOneRoll = PLAIN.test(written) && written.split('d').length === 2 && !/^\d+\s*[+-]/u.test(written);
    return isOneRoll ? amount : E.left(`"${text}" can have one roll, which comes first, as in 1d6 + level`);
  }
  if (sides === undefined) return E.right({ dice: fixedAmount(0), count: null, added: written });
  return pipe(
    parseAmount(`${fixedCount}d${sides}`),
    E.map((dice) => ({ dice, count, added: rest === undefined ? null : `0 ${sign} ${rest}` })),
  );
}

export const DiceFormula = notation('an amount, such as 2d6 + level', parseFormula);

/** A duration whose length is a formula: `1d3 days`, `level minutes`. */
export interface Period {
  readonly amount: DiceFormula;
  readonly unit: number;
}

export function parsePeriod(text: string): E.Either<string, Period> {
  const written = text.trim().toLowerCase().replace(/^an? /u, '1 ');
  const rolled = parseRolledDuration(written);
  const [, amount = '', word = ''] = /^(.*\S)\s+([a-z]+)$/u.exec(written) ?? [];
  const unit = unitNamed(word);
  if (E.isRight(rolled) || unit === undefined || /^[\d.]+$|^\d*d\d+$|^\d+ ?[a-z]+ \d+$/u.test(amount)) {
    return pipe(
      rolled,
      E.map((span) => ({ amount: plainFormula(span.amount), unit: span.unit })),
    );
  }
  return pipe(
    parseFormula(amount),
    E.map((formula) => ({ amount: formula, unit })),
  );
}

export const Period = notation('a duration, such as 1 hour or 1d3 days', parsePeriod);

/** A saving throw or an ability check: `fort dc 13`, `con check dc 10 + saves`. */
export interface Challenge {
  readonly roll: Save | Ability;
  readonly dc: DiceFormula;
}

const ROLLS = [...Save.words, ...ABILITIES];

export function parseChallenge(text: string): E.Either<string, Challenge> {
  const written = text
    .trim()
    .toLowerCase()
    .replace(/^dc ?(\d+) ([a-z]+)(?: save| check)?$/u, '$2 dc $1');
  const [, name, dc = ''] = /^([a-z]+)(?: save| check)?,? (?:dc ?)?(.+)$/u.exec(written) ?? [];
  if (name === undefined || name === 'dc')
    return E.left(`"${text}" is not a save or a check, such as fort dc 13`);
  const roll = ROLLS.find((known) => known === usualKey(name));
  if (roll === undefined) return E.left(unknownName('save or ability', name, ROLLS));
  return pipe(
    parseFormula(dc),
    E.map((formula) => ({ roll, dc: formula })),
  );
}

export const Challenge = notation('a save or a check, such as fort dc 13', parseChallenge);
