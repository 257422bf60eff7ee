import type { Field, Vocabulary } from '@tallystone/core';
import { LIMITS, NameIndex, unknownName } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { fieldAt } from './paths.ts';
import { MeasureError, parseMeasure, type Comparison, type Expression } from './syntax.ts';
import type { Reading, Watches } from './watches.ts';

export interface Measure {
  readonly text: string;
  /** What a table calls it: the scenario's label for it, or else its text. */
  readonly label: string;
  /** Whether it is only ever true or false, so that its mean is a share of the runs. */
  readonly isShare: boolean;
  /** Gives NaN for a run that `given` leaves out. */
  readonly read: Reading;
  /** The paths in it, to show what they stood at when it failed. */
  readonly fields: ReadonlyMap<string, Field>;
}

interface Compiled {
  readonly read: Reading;
  readonly isShare: boolean;
  readonly field?: Field;
}

type Term = Extract<Expression, { op: 'term' }>;

/** The same comparison, with its sides exchanged. */
const MIRRORED = { '==': '==', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

/** A function of its own for each, so that a condition pays for no call to compare. */
const COMPARING: Record<Comparison, <A>(left: Reading<A>, right: Reading<A>) => Reading> = {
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
    const read: Reading = given ? (view, seen) => (given(view, seen) ? value(view, seen) : NaN) : value;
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

  #comparison(op: Comparison, left: Expression, right: Expression): Compiled {
    if (isWord(left) && !isWord(right)) return this.#comparison(MIRRORED[op], right, left);
    if (left.op === 'term' && isWord(right) && !isWord(left)) {
      const field = this.#field(left);
      // Times compare as text, so 8:00 has to be 08:00.
      const text = right.keys[0].replace(/^\d:\d\d$/u, '0$&');
      if (field.kind === 'text')
        return share(
          COMPARING[op](
            (view) => String(field.read(view)),
            () => text,
          ),
        );
    }
    const { read, field } = this.number(left);
    const other =
      field?.kind === 'choice' && isWord(right) ? choice(right, field.choices) : this.number(right).read;
    return share(COMPARING[op](read, other));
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
        throw new MeasureError(`${term.text} is text, so it has to be compared with something`);
    }
  }

  #field({ text, keys }: Term): Field {
    const field = fieldAt(keys, this.#vocabulary);
    this.fields.set(text, field);
    return field;
  }
}

function share(read: Reading): Compiled {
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

function choice({ keys: [word = ''] }: Term, choices: readonly string[]): Reading {
  const known = new NameIndex(choices).find(word);
  if (known === undefined) throw new MeasureError(unknownName('choice', word, choices));
  const rank = choices.indexOf(known);
  return () => rank;
}
