import { LIMITS, NameIndex, unknownName } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type { Vocabulary } from '../grammar/vocabulary.ts';
import type { Field } from '../status/field.ts';
import { fieldAt } from './paths.ts';
import { isOrdering, MeasureError, parseMeasure, type Comparator, type Expression } from './syntax.ts';
import { textValueOf, withoutOrder } from './text-values.ts';
import type { Evaluator, Watches } from './watches.ts';

export interface Measure {
  readonly text: string;
  /** What a table calls it: the scenario's label for it, or else its text. */
  readonly label: string;
  /** Whether it is only ever true or false, so that its mean is a share of the runs. */
  readonly isShare: boolean;
  /** Gives NaN for a run that `given` leaves out. */
  readonly read: Evaluator;
  /** The paths in it, to show what they stood at when it failed. */
  readonly fields: ReadonlyMap<string, Field>;
}

interface Compiled {
  readonly read: Evaluator;
  readonly isShare: boolean;
  readonly field?: Field;
}

type Term = Extract<Expression, { op: 'term' }>;

/** The same comparison, with its sides exchanged. */
const MIRRORED = { '==': '==', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

/** A function of its own for each, so that a condition pays for no call to compare. */
const COMPARING: Record<Comparator, <A>(left: Evaluator<A>, right: Evaluator<A>) => Evaluator> = {
  '==': (left, right) => (view, seen) => Number(left(view, seen) === right(view, seen)),
  '!=': (left, right) => (view, seen) => Number(left(view, seen) !== right(view, seen)),
  '<': (left, right) => (view, seen) => Number(left(view, seen) < right(view, seen)),
  '<=': (left, right) => (view, seen) => Number(left(view, seen) <= right(view, seen)),
  '>': (left, right) => (view, seen) => Number(left(view, seen) > right(view, seen)),
  '>=': (left, right) => (view, seen) => Number(left(view, seen) >= right(view, seen)),
};

/** Resolves every name once, so that a run pays only for reading the values. */
export function compileMeasure(
  text: string,
  vocabulary: Vocabulary,
  watches: Watches,
): E.Either<string, Measure> {
  if (text.length > LIMITS.lineLength)
    return E.left(`a measure can have ${LIMITS.lineLength} characters at most`);
  const compiler = new Compiler(vocabulary, watches);
  try {
    const parsed = parseMeasure(text);
    const { read: value, isShare } = compiler.number(parsed.value);
    const given = parsed.given && compiler.number(parsed.given).read;
    const read: Evaluator = given ? (view, seen) => (given(view, seen) ? value(view, seen) : NaN) : value;
    return E.right({ text, label: text, isShare, read, fields: compiler.fields });
  } catch (error) {
    if (error instanceof MeasureError) return E.left(error.message);
    throw error;
  }
}

class Compiler {
  readonly fields = new Map<string, Field>();
  readonly #vocabulary: Vocabulary;
  readonly #watches: Watches;

  constructor(vocabulary: Vocabulary, watches: Watches) {
    this.#vocabulary = vocabulary;
    this.#watches = watches;
  }

  number(expression: Expression): Compiled {
    const compiled = this.#operand(expression);
    if (isUnordered(compiled.field)) this.#refuse(withoutOrder(textOf(expression)));
    return compiled;
  }

  /** For what can be worked out, but is surely not what was meant. A log's measures keep their figures. */
  #refuse(message: string): void {
    if (!this.#vocabulary.isRecorded) throw new MeasureError(message);
  }

  #operand(expression: Expression): Compiled {
    switch (expression.op) {
      case 'term':
        return this.#term(expression);
      case 'not': {
        const { read } = this.number(expression.of);
        return share((view, seen) => (read(view, seen) ? 0 : 1));
      }
      case 'ever':
      case 'min':
      case 'max': {
        const inner = this.number(expression.of);
        const read = this.#watches.add(expression.op, inner.read);
        return expression.op === 'ever' ? { read, isShare: true } : { ...inner, read };
      }
      case 'and':
      case 'or': {
        const [left, right] = [this.number(expression.left).read, this.number(expression.right).read];
        return expression.op === 'and'
          ? share((view, seen) => (left(view, seen) && right(view, seen) ? 1 : 0))
          : share((view, seen) => (left(view, seen) || right(view, seen) ? 1 : 0));
      }
      default:
        return this.#comparison(expression.op, expression.left, expression.right);
    }
  }

  #comparison(op: Comparator, left: Expression, right: Expression): Compiled {
    if (isValue(left) && !isValue(right)) return this.#comparison(MIRRORED[op], right, left);
    if (left.op === 'term' && !isValue(left) && right.op === 'term') {
      const field = this.#field(left);
      if (field.kind === 'text') return this.#textComparison(op, left.text, field, right);
    }
    const first = this.#operand(left);
    const { field } = first;
    if (isOrdering(op) && isUnordered(field)) this.#refuse(withoutOrder(textOf(left)));
    if (field?.kind === 'choice' && isWord(right))
      return share(COMPARING[op](first.read, choice(right, field.choices)));
    const second = this.#operand(right);
    const mismatch = mismatchOf(left, first, right, second);
    if (mismatch !== null) this.#refuse(mismatch);
    return share(COMPARING[op](first.read, second.read));
  }

  #textComparison(
    op: Comparator,
    path: string,
    field: Extract<Field, { kind: 'text' }>,
    { keys }: Term,
  ): Compiled {
    const word = keys.join('.');
    const value = textValueOf({ path, holds: field.holds }, op, word, this.#vocabulary);
    if (E.isLeft(value)) this.#refuse(value.left);
    const text = E.isRight(value) ? value.right : word;
    return share(
      COMPARING[op](
        (view) => String(field.read(view)),
        () => text,
      ),
    );
  }

  #term(term: Term): Compiled {
    const value = literal(term);
    if (value !== undefined) return { read: () => value, isShare: false };
    const field = this.#field(term);
    switch (field.kind) {
      case 'number':
        return { read: field.read, isShare: false, field };
      case 'flag':
        return { read: (view) => (field.read(view) ? 1 : 0), isShare: true, field };
      case 'choice':
        return { read: (view) => field.choices.indexOf(field.read(view)), isShare: false, field };
      case 'text':
        throw new MeasureError(
          `${term.text} is text, so it has to be compared with ${field.holds === 'time' ? 'a time, such as 18:00' : 'a word'}`,
        );
    }
  }

  #field({ text, keys }: Term): Field {
    const field = fieldAt(keys, this.#vocabulary);
    this.fields.set(text, field);
    return field;
  }
}

function share(read: Evaluator): Compiled {
  return { read, isShare: true };
}

function literal({ text }: Term): number | undefined {
  if (/^(?:true|false)$/iu.test(text)) return Number(/true/iu.test(text));
  const numeral = text.replace('−', '-').replaceAll(/,(?=\d{3}(?!\d))/gu, '');
  return /^[+-]?\d+(?:\.\d+)?$/u.test(numeral) ? Number(numeral) : undefined;
}

/** A term that is neither a number nor a path, such as `exhausted`. */
function isWord(expression: Expression): expression is Term & { readonly keys: readonly [string] } {
  return expression.op === 'term' && expression.keys.length === 1 && literal(expression) === undefined;
}

/** A term that is no path: a word, a number or a time. */
function isValue(expression: Expression): boolean {
  return (
    expression.op === 'term' && (expression.keys.length === 1 || /^[+\-−]?\d[\d:,.]*$/u.test(expression.text))
  );
}

function isUnordered(field: Field | undefined): boolean {
  return field?.kind === 'choice' && !field.isOrdered;
}

function textOf(expression: Expression): string {
  if (expression.op === 'term') return expression.text;
  return 'of' in expression ? `${expression.op}(${textOf(expression.of)})` : 'a condition';
}

/** Why two sides that can both be read as numbers have nothing to do with each other. */
function mismatchOf(left: Expression, first: Compiled, right: Expression, second: Compiled): string | null {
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

function choice({ keys: [word = ''] }: Term, choices: readonly string[]): Evaluator {
  const known = new NameIndex(choices).find(word);
  if (known === undefined) throw new MeasureError(unknownName('choice', word, choices));
  const rank = choices.indexOf(known);
  return () => rank;
}
