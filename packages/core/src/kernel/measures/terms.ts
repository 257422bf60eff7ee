// What kind of thing each part of a measure is, and which kinds can be compared.
import { nameKey } from '@tallystone/events';
import type { Field } from '../status/field.ts';
import type { Expression } from './syntax.ts';

export type Term = Extract<Expression, { op: 'term' }>;

export interface Operand {
  readonly isShare: boolean;
  readonly field?: Field;
}

export function mentionsParty(expression: Expression): boolean {
  if (expression.op === 'term') return nameKey(expression.keys[0] ?? '') === 'party';
  return 'of' in expression
    ? mentionsParty(expression.of)
    : mentionsParty(expression.left) || mentionsParty(expression.right);
}

export function literal({ text }: Term): number | undefined {
  if (/^(?:true|false)$/iu.test(text)) return Number(/true/iu.test(text));
  const numeral = text.replace('−', '-').replaceAll(/,(?=\d{3}(?!\d))/gu, '');
  return /^[+-]?\d+(?:\.\d+)?$/u.test(numeral) ? Number(numeral) : undefined;
}

/** A term that is neither a number nor a path, such as `exhausted`. */
export function isWord(expression: Expression): expression is Term & { readonly keys: readonly [string] } {
  return expression.op === 'term' && expression.keys.length === 1 && literal(expression) === undefined;
}

/** A term that is no path: a word, a number or a time. */
export function isValue(expression: Expression): boolean {
  return (
    expression.op === 'term' && (expression.keys.length === 1 || /^[+\-−]?\d[\d:,.]*$/u.test(expression.text))
  );
}

export function isUnordered(field: Field | undefined): boolean {
  return field?.kind === 'choice' && !field.isOrdered;
}

/** An operand's value as a user would write it. */
export function asWritten(value: number, { isShare, field }: Operand): unknown {
  if (field?.kind === 'choice') return field.choices[value];
  return isShare ? value === 1 : value;
}

export function textOf(expression: Expression): string {
  return 'text' in expression ? expression.text : 'a condition';
}

/** Why two sides that can both be read as numbers have nothing to do with each other. */
export function mismatchOf(
  left: Expression,
  first: Operand,
  right: Expression,
  second: Operand,
): string | null {
  if (isValue(left)) return null;
  const [name, other] = [textOf(left), textOf(right)];
  const [choices, others] = [first, second].map(({ field }) =>
    field?.kind === 'choice' ? field.choices : null,
  );
  const value = right.op === 'term' ? literal(right) : undefined;
  const isTruth = second.isShare || /^(?:true|false)$/iu.test(other);
  if (choices) {
    const isRank =
      value !== undefined && !isTruth && !isUnordered(first.field) && value >= 0 && value < choices.length;
    return isRank || choices === others
      ? null
      : `${name} is one of ${choices.join(', ')}, so it cannot be compared with ${other}`;
  }
  if (others) return mismatchOf(right, second, left, first);
  if (!first.isShare) return isTruth ? `${name} is a number, so it cannot be compared with ${other}` : null;
  return isTruth || (value !== undefined && value >= 0 && value <= 1)
    ? null
    : `${name} is true or false, so it cannot be compared with ${other}`;
}
