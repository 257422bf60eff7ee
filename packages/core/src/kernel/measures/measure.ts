import { LIMITS, NameIndex, nameKey, unknownName } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { inQuotes } from '../grammar/tokens.ts';
import type { Vocabulary } from '../grammar/vocabulary.ts';
import type { Field } from '../status/field.ts';
import { AGGREGATES, COMPARING, MIRRORED, NUMBER_FUNCTIONS, OPERATORS } from './operators.ts';
import { fieldAt } from './paths.ts';
import {
  isOrdering,
  MeasureError,
  parseMeasure,
  type Aggregate,
  type Comparator,
  type Expression,
  type Span,
} from './syntax.ts';
import {
  asWritten,
  mentionsParty,
  literal,
  isWord,
  isValue,
  isUnordered,
  textOf,
  mismatchOf,
  type Operand,
  type Term,
} from './terms.ts';
import { textValueOf, withoutOrder } from './text-values.ts';
import type { Evaluator, Watches } from './watches.ts';

export interface Measure {
  readonly text: string;
  /** What a table calls it: the scenario's label for it, or else its text. */
  readonly label: string;
  /** Whether it is only ever true or false, so that its mean is a share of the runs. */
  readonly isShare: boolean;
  /** Gives NaN for a run that `given` leaves out, or in which it divides by zero. */
  readonly read: Evaluator;
  /** What can leave a run out. */
  readonly leavesOut: { readonly byGiven: boolean; readonly byDivision: boolean };
  /** The paths in it. */
  readonly fields: ReadonlyMap<string, Field>;
  /** What it goes by, to show when it has failed: each `ever`, `min` and `max`, and the paths outside them. */
  readonly grounds: ReadonlyMap<string, Evaluator<unknown>>;
}

interface Compiled extends Operand {
  readonly read: Evaluator;
  /** Whether it divides, and so may have no value. */
  readonly divides?: boolean;
  /** If it is written as a number. */
  readonly value?: number;
}

/** Resolves every name once, so that a run pays only for reading the values. With no `watches`, it sees only the present. */
export function compileMeasure(
  text: string,
  vocabulary: Vocabulary,
  watches: Watches | null,
): E.Either<string, Measure> {
  if (text.length > LIMITS.lineLength)
    return E.left(`a measure can have ${LIMITS.lineLength} characters at most`);
  const compiler = new Compiler(vocabulary, watches);
  try {
    const parsed = parseMeasure(text);
    const { read: value, isShare, divides = false } = compiler.number(parsed.value);
    const condition = parsed.given && compiler.number(parsed.given);
    const given = condition?.read;
    const leavesOut = { byGiven: condition !== null, byDivision: divides || condition?.divides === true };
    const read: Evaluator = given ? (view, seen) => (given(view, seen) ? value(view, seen) : NaN) : value;
    const { fields, grounds } = compiler;
    return E.right({ text, label: text, isShare, read, leavesOut, fields, grounds });
  } catch (error) {
    if (error instanceof MeasureError) return E.left(error.message);
    throw error;
  }
}

class Compiler {
  readonly fields = new Map<string, Field>();
  grounds = new Map<string, Evaluator<unknown>>();
  readonly #vocabulary: Vocabulary;
  /** Inside `sum`, `count`, `any` or `all`, the name that `party` stands for. */
  #member: string | null = null;
  readonly #watches: Watches | null;

  constructor(vocabulary: Vocabulary, watches: Watches | null) {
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
        const inner = this.number(expression.of);
        const { read } = inner;
        return share((view, seen) => (read(view, seen) ? 0 : 1), inner);
      }
      case 'arithmetic': {
        const [left, right] = [this.number(expression.left), this.number(expression.right)];
        const [work, first, second] = [OPERATORS[expression.operator], left.read, right.read];
        const divides = expression.operator === '/' || left.divides || right.divides;
        return { read: (view, seen) => work(first(view, seen), second(view, seen)), isShare: false, divides };
      }
      case 'floor':
      case 'ceil':
      case 'mod': {
        const [work, { read, divides }] = [NUMBER_FUNCTIONS[expression.op], this.number(expression.of)];
        return { read: (view, seen) => work(read(view, seen)), isShare: false, divides };
      }
      case 'sum':
      case 'count':
      case 'any':
      case 'all':
        return this.#overParty(expression.op, expression.of);
      case 'ever':
      case 'min':
      case 'max':
        return this.#overRun(expression.op, expression.of, expression.text);
      case 'and':
      case 'or': {
        const parts = [this.number(expression.left), this.number(expression.right)] as const;
        const [{ read: left }, { read: right }] = parts;
        return expression.op === 'and'
          ? share((view, seen) => (left(view, seen) && right(view, seen) ? 1 : 0), ...parts)
          : share((view, seen) => (left(view, seen) || right(view, seen) ? 1 : 0), ...parts);
      }
      default:
        return this.#comparison(expression.op, expression.left, expression.right);
    }
  }

  #overRun(span: Span, of: Expression, text: string): Compiled {
    const outside = this.grounds;
    this.grounds = new Map();
    const inner = this.number(of);
    this.grounds = outside;
    if (this.#watches === null)
      throw new MeasureError(`a rule sees only the present, so it cannot use ${span}(…); keep a counter`);
    const read = this.#watches.add(span, inner.read);
    const compiled = span === 'ever' ? { read, isShare: true } : { ...inner, read };
    const name = this.#member === null ? text : `${text} for ${this.#member}`;
    outside.set(name, (view, seen) => asWritten(read(view, seen), compiled));
    return compiled;
  }

  /** Over the party's people, living or dead. One who has yet to join does not count. */
  #overParty(name: Aggregate, of: Expression): Compiled {
    if (this.#vocabulary.locals)
      throw new MeasureError(`a rule is about one character, so it cannot use ${name}(…)`);
    if (this.#member !== null || !mentionsParty(of))
      throw new MeasureError(
        `${name}(…) takes one path that starts with "party", as in ${name}(party.alive)`,
      );
    const parts = this.#vocabulary.names.map((member) => {
      this.#member = member;
      return this.number(of);
    });
    this.#member = null;
    const { none, isShare, add } = AGGREGATES[name];
    const read: Evaluator = (view, seen) =>
      parts.reduce((so, part, who) => {
        if (view.state.characters[who]?.sheet.beast ?? true) return so;
        const value = part.read(view, seen);
        return Number.isNaN(so + value) ? NaN : add(so, value);
      }, none);
    return { read, isShare, divides: parts.some(({ divides }) => divides) };
  }

  #comparison(op: Comparator, left: Expression, right: Expression): Compiled {
    if (this.#isValue(left) && !this.#isValue(right)) return this.#comparison(MIRRORED[op], right, left);
    if (left.op === 'term' && !this.#isValue(left) && right.op === 'term') {
      const field = this.#field(left);
      if (field.kind === 'text') return this.#textComparison(op, left.text, field, right);
    }
    const first = this.#operand(left);
    const { field } = first;
    if (isOrdering(op) && isUnordered(field)) this.#refuse(withoutOrder(textOf(left)));
    if (field?.kind === 'choice' && isWord(right))
      return share(COMPARING[op](first.read, rankOf(right, field.choices)));
    const second = this.#operand(right);
    const mismatch = mismatchOf(left, first, right, second);
    if (mismatch !== null) this.#refuse(mismatch);
    return share(COMPARING[op](first.read, second.value ?? second.read), first, second);
  }

  #isValue(expression: Expression): boolean {
    return isValue(expression) && !Object.hasOwn(this.#vocabulary.locals ?? {}, textOf(expression));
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
    return share(COMPARING[op]((view) => String(field.read(view)), text));
  }

  #term(term: Term): Compiled {
    const value = literal(term);
    if (value !== undefined) return { read: () => value, value, isShare: false };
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
    const [root = '', ...rest] = keys;
    const isMember = nameKey(root) === 'party';
    if (isMember && this.#member === null)
      throw new MeasureError(
        `${text} is one value for each person; put it in sum(…), count(…), any(…) or all(…)`,
      );
    const member = isMember ? this.#member : null;
    const field = fieldAt(member === null ? keys : [member, ...rest], this.#vocabulary);
    const path = member === null ? text : [inQuotes(member), ...rest].join('.');
    this.fields.set(path, field);
    this.grounds.set(path, (view) => field.read(view));
    return field;
  }
}

/** A condition has no value where one of its parts has divided by zero. */
function share(read: Evaluator, ...parts: readonly Compiled[]): Compiled {
  const dividing = parts.filter(({ divides }) => divides);
  if (dividing.length === 0) return { read, isShare: true };
  const isUndefined: Evaluator<boolean> = (view, seen) =>
    dividing.some((part) => Number.isNaN(part.read(view, seen)));
  return {
    read: (view, seen) => (isUndefined(view, seen) ? NaN : read(view, seen)),
    isShare: true,
    divides: true,
  };
}

function rankOf({ keys: [word = ''] }: Term, choices: readonly string[]): number {
  const known = new NameIndex(choices).find(word);
  if (known === undefined) throw new MeasureError(unknownName('choice', word, choices));
  return choices.indexOf(known);
}
