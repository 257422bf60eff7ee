import type { Assignment } from '@tallystone/events';

/** A word, a comma, or the value of `key=value`. */
export interface Token {
  readonly key: string | null;
  readonly text: string;
  readonly isQuoted: boolean;
  /** Where it stands in the line. */
  readonly start: number;
  readonly end: number;
}

// An apostrophe opens a quotation only at the start of a word, so that barbarian's blood needs none.
export const QUOTATION = String.raw`"(?:[^"\\]|\\.)*"|“[^”]*”|['‘][^'’]*['’](?![\p{L}\d])`;
const KEY = String.raw`(?:${QUOTATION})?[^\s=,"“]*`;
const VALUE = String.raw`${QUOTATION}|\[[^\]]*\]|\{.*\}|\S*(?:(?<=,)\s+\d\S*)*`;
const WORD = String.raw`${QUOTATION}|,|(?:[^\s,=]|(?<=\d),(?=\d{3}(?!\d)))+`;
const TOKEN = new RegExp(String.raw`(${KEY})\s*=\s*(${VALUE})|(${WORD})`, 'gu');
const OPENING_QUOTATION = new RegExp(`^(?:${QUOTATION})`, 'u');

export function tokenize(line: string): Token[] {
  return [...line.matchAll(TOKEN)].map(({ 0: whole, 1: key, 2: value, 3: word, index }) => {
    const written = value ?? word ?? '';
    const text = unquoted(written);
    return {
      key: key === undefined ? null : unquoted(key),
      text,
      isQuoted: text !== written,
      start: index,
      end: index + whole.length,
    };
  });
}

export function unquoted(text: string): string {
  return text.replace(OPENING_QUOTATION, (quotation) =>
    quotation.startsWith('"') ? quotation.slice(1, -1).replaceAll(/\\(.)/gu, '$1') : quotation.slice(1, -1),
  );
}

/** Writes text so that it reads back as one token. */
export function quoted(text: string): string {
  return /^[\p{L}\p{M}\d_.+:/-]+$/u.test(text) ? text : inQuotes(text);
}

export function inQuotes(text: string): string {
  return `"${text.replaceAll(/["\\]/gu, '\\$&')}"`;
}

export function writeAssignment({ key, value }: Assignment): string {
  return `${quoted(key)}=${quoted(value)}`;
}
