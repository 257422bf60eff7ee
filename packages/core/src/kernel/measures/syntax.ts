import { LIMITS } from '@tallystone/events';
import { QUOTATION, unquoted } from '../grammar/tokens.ts';

export const COMPARATORS = ['==', '!=', '<', '<=', '>', '>='] as const;
export type Comparator = (typeof COMPARATORS)[number];
export const isOrdering = (op: Comparator) => op !== '==' && op !== '!=';
export type Span = 'ever' | 'min' | 'max';

export type Expression =
  /** A path, a number, or a word such as `exhausted`. */
  | { readonly op: 'term'; readonly text: string; readonly keys: readonly string[] }
  | { readonly op: 'not' | Span; readonly of: Expression }
  | { readonly op: 'and' | 'or' | Comparator; readonly left: Expression; readonly right: Expression };

export class MeasureError extends Error {}

const KEY = String.raw`${QUOTATION}|[^\s.()<>=!≤≥≠"“]+`;
const TIME = String.raw`\d\d?(?::\d\d)? ?[apAP]\.?[mM]\b\.?(?![.\p{L}])`;
const TOKEN = new RegExp(String.raw`[<>=!]=|${TIME}|(?:${KEY})(?:\.(?:${KEY}))*|\S`, 'gu');
const WHOLE_TIME = new RegExp(`^${TIME}$`, 'u');
const KEYS = new RegExp(KEY, 'gu');
const SPELLINGS = new Map([
  ['=', '=='],
  ['≤', '<='],
  ['≥', '>='],
  ['≠', '!='],
]);

/** Parses `VALUE` or `VALUE given CONDITION`. From loosest to tightest: or, and, not, comparisons. */
export function parseMeasure(text: string): {
  readonly value: Expression;
  readonly given: Expression | null;
} {
  const tokens = [...text.matchAll(TOKEN)].map(([token]) => SPELLINGS.get(token) ?? token);
  let depth = 0;

  function take<Word extends string>(...words: readonly Word[]): Word | undefined {
    const word = words.find((candidate) => candidate === tokens[0]?.toLowerCase());
    if (word !== undefined) tokens.shift();
    return word;
  }

  function joined(op: 'and' | 'or', operand: () => Expression): Expression {
    let left = operand();
    while (take(op)) left = { op, left, right: operand() };
    return left;
  }

  const either = (): Expression => joined('or', () => joined('and', negation));

  function negation(): Expression {
    if (depth++ > LIMITS.measureNesting)
      throw new MeasureError(`a measure can nest ${LIMITS.measureNesting} deep at most`);
    const expression: Expression = take('not') ? { op: 'not', of: negation() } : comparison();
    depth--;
    return expression;
  }

  function comparison(): Expression {
    const left = operand();
    const op = take(...COMPARATORS);
    return op ? { op, left, right: operand() } : left;
  }

  function operand(): Expression {
    const span = tokens[1] === '(' ? take('ever', 'min', 'max') : undefined;
    if (take('(')) {
      const inner = either();
      if (!take(')')) throw new MeasureError(tokens[0] ? stray(tokens[0]) : 'a closing bracket is missing');
      return span ? { op: span, of: inner } : inner;
    }
    const term = tokens.shift();
    if (term === undefined) throw new MeasureError('the measure ends where a value should be');
    if (term === '!') throw new MeasureError('"!" stands where a value should be; write "not"');
    if (/^[()<>=!."“]=?$/u.test(term)) throw new MeasureError(`"${term}" stands where a value should be`);
    if (WHOLE_TIME.test(term)) return { op: 'term', text: term, keys: [term] };
    return { op: 'term', text: term, keys: [...term.matchAll(KEYS)].map(([key]) => unquoted(key)) };
  }

  const value = either();
  const given = take('given') ? either() : null;
  if (tokens[0] !== undefined) throw new MeasureError(stray(tokens[0]));
  return { value, given };
}

function stray(token: string): string {
  return `"${token}" does not belong here; parts are joined by ==, !=, <, <=, >, >=, and, or, given, and a name with spaces needs quotes`;
}
