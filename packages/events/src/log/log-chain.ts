import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { stringify } from 'safe-stable-stringify';
import { decode } from '../codec/problems.ts';
import { codecOfLine, Header, LOG_FORMAT, type LogLine } from './log.ts';

/** SHA-256 of a text's UTF-8, in hexadecimal. A host that has a faster one may supply it. */
export type Digest = (text: string) => string;

/** A line's content as it was stored, whichever release wrote it. */
export type Stored = Readonly<Record<string, unknown>>;

/** Gives stored content the shape that this release reads. */
export type Upgrade = (content: Stored) => Stored;

const portableDigest: Digest = (text) => bytesToHex(sha256(utf8ToBytes(text)));

const HASH_AT_END = ',"hash":"'.length + 64 + '"}'.length;

/** The form that is hashed: no spaces, and keys in order, but for the two that a reader looks for first. */
function canonical(content: object): string {
  const { entry, text, ...rest } = content as Record<string, unknown>;
  if (entry === undefined) return stringify(content) ?? '';
  return `${JSON.stringify({ entry, text }).slice(0, -1)},${stringify(rest).slice(1)}`;
}

const withHash = (json: string, hash: string) => `${json.slice(0, -1)},"hash":"${hash}"}\n`;

/** Writes and reads a log's lines in order. Each line's hash covers its content and the hash before it. */
export class Chain {
  /** The hash of the latest line. */
  head: string;
  readonly #digest: Digest;

  constructor(digest = portableDigest, head = '') {
    this.#digest = digest;
    this.head = head;
  }

  /** The header keeps its keys as they come, since a ruleset's tables are in the order of their keys. */
  sealHeader(header: Header): string {
    this.head = this.#digest(canonical(header));
    return withHash(JSON.stringify(header), this.head);
  }

  seal(line: LogLine): string {
    const content = canonical(line);
    this.head = this.#digest(this.head + content);
    return withHash(content, this.head);
  }

  openHeader(text: string, upgrade: Upgrade = t.identity): E.Either<string, Header> {
    return E.flatMap(parse(text), (stored) =>
      typeof stored.tallystone === 'number' && stored.tallystone > LOG_FORMAT
        ? E.left(`it has format ${stored.tallystone}, which needs a later release of Tallystone`)
        : this.#accept(text, stored, Header, upgrade),
    );
  }

  /** Reads the line that should be entry number `entry`, or says what is wrong with it. */
  open(text: string, entry: number, upgrade: Upgrade = t.identity): E.Either<string, LogLine> {
    return E.flatMap(parse(text), (stored) =>
      typeof stored.entry === 'number' && stored.entry !== entry
        ? E.left(`entry ${stored.entry} stands in its place, so a line was removed, repeated or moved`)
        : this.#accept(text, stored, codecOfLine(stored), upgrade),
    );
  }

  #accept<A>(text: string, stored: Stored, codec: t.Type<A, unknown>, upgrade: Upgrade): E.Either<string, A> {
    const { hash, ...content } = stored;
    // A line that is still as it was written is in the hashed form already, which halves the time to read it.
    const sound =
      hash === this.#digest(`${this.head}${text.slice(0, -HASH_AT_END)}}`) ||
      hash === this.#digest(this.head + canonical(content));
    if (!sound) return E.left('it does not match its hash, so it was changed after it was written');

    // Only a sound chain is upgraded, but anyone can make one, whatever it holds.
    const upgraded = E.getOrElse(() => content)(E.tryCatch(() => upgrade(content), E.toError));
    // Decoding is slow, and needed only to give an older log the keys added since, or to word an error.
    const decoded = codec.is(upgraded) ? E.right(upgraded) : decode(codec, upgraded);
    if (E.isLeft(decoded)) {
      const [first] = decoded.left;
      return E.left(`this release cannot read it (${first?.path.join('.')}: ${first?.message})`);
    }
    this.head = hash;
    return decoded;
  }
}

export const NOT_A_WHOLE_LINE = 'it is not a whole line of JSON';

function parse(text: string): E.Either<string, Record<string, unknown>> {
  try {
    const value: unknown = JSON.parse(text);
    return t.UnknownRecord.is(value) ? E.right(value) : E.left(NOT_A_WHOLE_LINE);
  } catch {
    return E.left(NOT_A_WHOLE_LINE);
  }
}
