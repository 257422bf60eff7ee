import {
  decode,
  NameIndex,
  nameKey,
  nearestName,
  parseDuration,
  unknownName,
  usualKey,
  type Seat,
  type Table,
  type Who,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type * as t from 'io-ts';
import { couldBe, namesBegun, namesWithPart } from './names.ts';
import { inQuotes, tokenize, type Token } from './tokens.ts';
import type { Vocabulary } from './vocabulary.ts';

const LONGEST_NAME = 8;
const PARTY = new Set(['party', 'theparty', 'everyone', 'everybody', 'we', 'weall']);

/** Thrown by a verb that cannot read its line. */
export class Misreading extends Error {
  /** What could have come next, if the line ended too soon. */
  readonly candidates: readonly string[];

  constructor(message: string, candidates: readonly string[] = []) {
    super(message);
    this.candidates = candidates;
  }
}

const isComma = (token: Token | undefined) => token?.text === ',' && !token.isQuoted;

/** One line of an action, which its verb takes from left to right. Flags and options may stand anywhere. */
export class Words {
  readonly vocabulary: Vocabulary;
  /** The flags and options that were asked for, to suggest in place of a stray word. */
  readonly offered: string[] = [];
  /** How the verb is used, for a line that ends too soon. */
  usage = '';
  /** Whether words follow an option, and so may be the rest of its value. */
  readonly mayRunOn: boolean;
  readonly #line: string;
  #words: Token[];
  #options: Token[];

  constructor(line: string, vocabulary: Vocabulary) {
    const tokens = tokenize(line);
    this.vocabulary = vocabulary;
    this.#line = line;
    this.#words = tokens.filter(({ key }) => key === null);
    this.#options = tokens.filter(({ key }) => key !== null);
    this.mayRunOn = (this.#words.at(-1)?.start ?? 0) > (this.#options[0]?.start ?? Infinity);
  }

  fail(message: string): never {
    throw new Misreading(message);
  }

  missing(what: string, candidates: readonly string[] = []): never {
    throw new Misreading(`${what} is missing${this.usage && `; write ${this.usage}`}`, candidates);
  }

  /** The next word, without taking it. */
  peek(): string | undefined {
    return this.#words[0]?.text;
  }

  word(what: string): string {
    return this.#words.shift()?.text ?? this.missing(what);
  }

  /** Takes a comma, if that is what comes next. */
  comma(): boolean {
    return isComma(this.#words[0]) && this.#words.shift() !== undefined;
  }

  /** The words up to the next comma, as one phrase. */
  phrase(): string {
    const end = this.#words.findIndex(isComma);
    return this.#words
      .splice(0, end < 0 ? Infinity : end)
      .map(({ text }) => text)
      .join(' ');
  }

  /** Takes the longest run of words that `find` knows, since names have spaces. */
  match<A>(find: (text: string) => A | undefined, longest = LONGEST_NAME): A | undefined {
    for (let length = Math.min(longest, this.#words.length); length > 0; length--) {
      const run = this.#words.slice(0, length);
      const isBroken = run.some((token) => isComma(token) || (token.isQuoted && length > 1));
      const found = isBroken ? undefined : find(run.map(({ text }) => text).join(' '));
      if (found !== undefined) {
        this.#words.splice(0, length);
        return found;
      }
    }
    return undefined;
  }

  name<Name extends string>(kind: string, index: NameIndex<Name>, longest?: number): Name {
    return this.match((text) => index.find(text), longest) ?? this.#unknown(kind, this.peek(), index.names);
  }

  /** The id of a row: a drug, a spell, an item. */
  id(table: Table<unknown>): string {
    return (
      this.match((text) => table.find(text)) ??
      this.#partOf(table.ids, namesWithPart) ??
      this.#unknown(table.kind, this.phrase(), table.ids)
    );
  }

  seat(): Seat {
    // A number there is the start of what follows the name.
    const stray = () => (/^\d/u.test(this.peek() ?? '') ? undefined : this.peek());
    return this.optionalSeat() ?? this.#unknown('character', stray(), this.vocabulary.names);
  }

  optionalSeat(): Seat | undefined {
    const { names } = this.vocabulary;
    const index = new NameIndex(names);
    const name =
      this.match((text) => index.find(text)) ??
      this.#partOf(names, namesWithPart) ??
      this.#partOf(names, namesBegun);
    return name === undefined ? undefined : names.indexOf(name);
  }

  /** A part of a name will do, if only one fits. A recorded line has every name whole. */
  #partOf(names: readonly string[], fitting: typeof namesWithPart): string | undefined {
    if (this.vocabulary.isRecorded) return undefined;
    return this.match((text) => {
      const found = fitting(text, names);
      return found.length > 1 ? this.fail(couldBe(text, found)) : found[0];
    });
  }

  /** A name, several joined by commas or `and`, or `party`; in party order. */
  who(): Who {
    if (this.peek() === undefined) this.missing('the character', ['party', ...this.vocabulary.names]);
    return this.optionalWho() ?? [this.seat()];
  }

  optionalWho(): Who | undefined {
    const taken = new Set(this.vocabulary.names.map(nameKey));
    const isParty = (key: string) => PARTY.has(key) && !taken.has(key);
    if (this.match((text) => isParty(nameKey(text)) || undefined)) return 'party';
    const first = this.optionalSeat();
    if (first === undefined) return undefined;
    const seats = new Set([first]);
    while (this.separator()) seats.add(this.seat());
    return [...seats].toSorted((a, b) => a - b);
  }

  /** Takes a comma, an `and` or both, if that is what comes next. */
  separator(): boolean {
    const hadComma = this.comma();
    const [next] = this.#words;
    const isAnd = next !== undefined && !next.isQuoted && /^(?:and|&)$/iu.test(next.text);
    if (isAnd) this.#words.shift();
    return hadComma || isAnd;
  }

  /** The words that are left, as they were typed, without the options. They are not taken. */
  remainder(): string {
    return this.#asTyped(this.#words);
  }

  /** The same for the options. */
  remainingOptions(): string {
    return this.#asTyped(this.#options);
  }

  #asTyped(tokens: readonly Token[]): string {
    return tokens
      .map(
        ({ start, end }, index) =>
          (index === 0 || tokens[index - 1]?.end === start ? '' : ' ') + this.#line.slice(start, end),
      )
      .join('');
  }

  optionalDuration(): number | null {
    return /^[-\d.]/u.test(this.peek() ?? '') ? this.duration() : null;
  }

  duration(): number {
    if (this.peek() === undefined) this.missing('the duration');
    const known = this.match((text) => E.getOrElseW(() => undefined)(parseDuration(text)));
    return known ?? this.unwrap(parseDuration(this.phrase()));
  }

  value<A>(what: string, codec: t.Decoder<unknown, A>): A {
    return this.#decoded(what, codec, this.word(what));
  }

  /** Whether the line has this word, in any of its spellings. */
  flag(...spellings: readonly [string, ...string[]]): boolean {
    if (!spellings.every((word) => this.vocabulary.rules.tables.flags.has(word)))
      throw new RangeError(`the verb does not declare its flag "${spellings[0]}"`);
    this.offered.push(spellings[0]);
    const before = this.#words.length;
    this.#words = this.#words.filter(
      ({ text, isQuoted }) => isQuoted || !spellings.includes(text.toLowerCase()),
    );
    return this.#words.length < before;
  }

  option<A>(key: string, codec: t.Decoder<unknown, A>): A | null {
    this.offered.push(`${key}=`);
    const [first, second] = this.options((written) => usualKey(written) === usualKey(key));
    if (second) this.fail(`${key}= is given twice`);
    return first ? this.#decoded(key, codec, first[1]) : null;
  }

  required<A>(key: string, codec: t.Decoder<unknown, A>): A {
    const value = this.option(key, codec);
    if (value !== null) return value;
    this.finish();
    return this.missing(`${key}=`, [`${key}=`]);
  }

  /** Takes every option whose key is `wanted`, as pairs of key and value. */
  options(wanted: (key: string) => boolean): (readonly [string, string])[] {
    const taken = this.#options.filter(({ key }) => wanted(key ?? ''));
    this.#options = this.#options.filter((token) => !taken.includes(token));
    return taken.map(({ key, text }) => [key ?? '', text]);
  }

  /** The first option, whatever its key. Its value runs on over the words that follow: `buzz=1d4 hours`. */
  assignment(what: string, keys: () => readonly string[]): readonly [string, string] {
    const option = this.#options.shift() ?? this.missing(what, keys());
    const [first] = this.#words;
    if (first && first.start < option.start)
      this.fail(`"${first.text}" does not belong here; write ${this.usage}`);
    const runOn = this.#words.splice(0).at(-1);
    return [option.key ?? '', option.text + (runOn ? this.#line.slice(option.end, runOn.end) : '')];
  }

  /** All the rest of the line, as it was typed. */
  text(): string {
    const rest = [...this.#words.splice(0), ...this.#options.splice(0)].toSorted((a, b) => a.start - b.start);
    const [first] = rest;
    if (first === undefined) return '';
    return rest.length === 1 && first.key === null ? first.text : this.#line.slice(first.start).trim();
  }

  unwrap<A>(result: E.Either<string, A>): A {
    return E.isRight(result) ? result.right : this.fail(result.left);
  }

  /** Refuses whatever the verb did not take. */
  finish(): void {
    const stray = this.#words[0]?.text ?? (this.#options[0] && `${this.#options[0].key}=`);
    if (stray === undefined) return;
    const meant = nearestName(stray, this.offered);
    this.fail(
      `"${stray}" does not belong here; ${meant ? `did you mean "${meant}"?` : `write ${this.usage}`}`,
    );
  }

  #unknown(kind: string, text: string | undefined, names: readonly string[]): never {
    return text ? this.fail(unknownName(kind, text, names)) : this.missing(`the ${kind}`, names);
  }

  #decoded<A>(what: string, codec: t.Decoder<unknown, A>, text: string): A {
    const result = decode(codec, text);
    return E.isRight(result) ? result.right : this.fail(`${what}: ${result.left[0]?.message}`);
  }
}

/** The character whom all of `text` names, as the value of an option does. */
export function seatNamed(text: string, vocabulary: Vocabulary): Seat {
  return new Words(inQuotes(text), vocabulary).seat();
}
