import { LIMITS } from '@tallystone/events';
import { QUOTATION, unquoted } from '../grammar/tokens.ts';

export const COMPARATORS = ['==', '!=', '<', '<=', '>', '>='] as const;
export type Comparator = (typeof COMPARATORS)[number];
export const isOrdering = (op: Comparator) => op !== '==' && op !== '!=';
export type Span = 'ever' | 'min' | 'max';

export type Operator = '+' | '-' | '*' | '/' | 'min' | 'max';
const OVER_PARTY = ['sum', 'count', 'any', 'all'] as const;
export type Aggregate = (typeof OVER_PARTY)[number];
const OF_ONE_NUMBER = ['floor', 'ceil', 'mod'] as const;
export type NumberFunction = (typeof OF_ONE_NUMBER)[number];

export type Expression =
  /** A path, a number, or a word such as `exhausted`. */
  | { readonly op: 'term'; readonly text: string; readonly keys: readonly string[] }
  | { readonly op: 'not'; readonly of: Expression }
  | { readonly op: Span | Aggregate | NumberFunction; readonly of: Expression; readonly text: string }
  | {
      readonly op: 'arithmetic';
      readonly operator: Operator;
      readonly left: Expression;
      readonly right: Expression;
    }
  | { readonly op: 'and' | 'or' | Comparator; readonly left: Expression; readonly right: Expression };

export class MeasureError extends Error {}

const KEY = String.raw`${QUOTATION}|(?:[^\s.,()<>=!≤≥≠"“]|,(?!\s))+`;
const TIME = String.raw`\d\d?(?::\d\d)? ?[apAP]\.?[mM]\b\.?(?![.\p{L}])`;
const TOKEN = new RegExp(String.raw`[<>=!]=|${TIME}|(?:${KEY})(?:\.(?:${KEY}))*|\S`, 'gu');
const WHOLE_TIME = new RegExp(`^${TIME}$`, 'u');
const KEYS = new RegExp(KEY, 'gu');
const SPELLINGS = new Map([
  ['=', '=='],
  ['≤', '<='],
  ['≥', '>='],
  ['≠', '!='],
  ['−', '-'],
  ['×', '*'],
  ['÷', '/'],
]);

/** Parses `VALUE` or `VALUE given CONDITION`. From loosest to tightest: or, and, not, comparisons, + and -, * and /. */
export function parseMeasure(text: string): {
  readonly value: Expression;
  readonly given: Expression | null;
} {
  const matches = [...text.matchAll(TOKEN)];
  const tokens = matches.map(([token]) => SPELLINGS.get(token) ?? token);
  const position = () => matches[matches.length - tokens.length]?.index ?? text.length;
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
    const left = sum();
    const op = take(...COMPARATORS);
    return op ? { op, left, right: sum() } : left;
  }

  function worked(operators: readonly Operator[], part: () => Expression): Expression {
    let left = part();
    for (let operator; (operator = take(...operators));)
      left = { op: 'arithmetic', operator, left, right: part() };
    return left;
  }

  const sum = (): Expression => worked(['+', '-'], () => worked(['*', '/'], operand));

  /** With two parts, `min` and `max` choose between them. With one they look over the run. */
  function inBrackets(name: Span | Aggregate | NumberFunction | undefined, start: number): Expression {
    const left = either();
    const right = (name === 'min' || name === 'max') && take(',') ? either() : null;
    if (!take(')')) throw new MeasureError(tokens[0] ? stray(tokens[0]) : 'a closing bracket is missing');
    if (right) return { op: 'arithmetic', operator: name as Operator, left, right };
    return name ? { op: name, of: left, text: text.slice(start, position()).trim() } : left;
  }

  function operand(): Expression {
    const start = position();
    const name = tokens[1] === '(' ? take('ever', 'min', 'max', ...OVER_PARTY, ...OF_ONE_NUMBER) : undefined;
    if (take('(')) return inBrackets(name, start);
    const term = tokens.shift();
    if (term === undefined) throw new MeasureError('the measure ends where a value should be');
    if (term === '!') throw new MeasureError('"!" stands where a value should be; write "not"');
    if (/^[()<>=!."“,+*/-]=?$/u.test(term))
      throw new MeasureError(`"${term}" stands where a value should be`);
    if (WHOLE_TIME.test(term)) return { op: 'term', text: term, keys: [term] };
    return { op: 'term', text: term, keys: [...term.matchAll(KEYS)].map(([key]) => unquoted(key)) };
  }

  const value = either();
  const given = take('given') ? either() : null;
  if (tokens[0] !== undefined) throw new MeasureError(stray(tokens[0]));
  return { value, given };
}

function stray(token: string): string {
  if (/^[+*/−-]/u.test(token))
    return `"${token}" does not belong here; put spaces round the sign, as in Ada.hp - 2`;
  return `"${token}" does not belong here; parts are joined by +, -, *, /, ==, !=, <, <=, >, >=, and, or, given, and a name with spaces needs quotes`;
}
