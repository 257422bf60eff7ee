import { fieldOf, nameKey, perKey, withoutKeys, type RuleChange } from '@tallystone/events';
import * as t from 'io-ts';
import { parseDocument } from 'yaml';
import { keepTextAsWritten, offsetsOfTags } from './yaml-values.ts';

/**
 * Lays what a user wrote over a document. Sets of keys merge, with keys matched as names are; lists and plain
 * values replace; an empty value changes nothing.
 */
export function overlay(base: unknown, patch: unknown): unknown {
  if (patch === null || patch === undefined) return base;
  if (!t.UnknownRecord.is(base) || !t.UnknownRecord.is(patch)) return patch;
  return Object.keys(patch).length === 0 ? base : mergesOf(base)(patch);
}

/** The variants of a scenario lay the same parts over the same defaults. The same result is then decoded only once. */
const mergesOf = perKey((base: object) =>
  perKey((patch: object): unknown => {
    const merged = new Map(
      Object.entries(base).map((entry): [string, [string, unknown]] => [nameKey(entry[0]), entry]),
    );
    for (const [written, value] of Object.entries(patch)) {
      const [key, old] = merged.get(nameKey(written)) ?? [written, undefined];
      merged.set(nameKey(written), [key, overlay(old, value) ?? null]);
    }
    return Object.fromEntries(merged.values());
  }),
);

/** The smallest document that makes a change. */
export function patchOf({ path, value }: RuleChange): unknown {
  return path.split('.').reduceRight((inner, key) => Object.fromEntries([[key, inner]]), value);
}

export function valueAt(document: unknown, path: readonly string[]): unknown {
  return path.reduce((inner, key) => fieldOf(inner, key), document);
}

/** The value in `PATH=VALUE` reads as it would in a file: `14`, `true`, `1d4 hours`, `[+2 attack, -1 ac]`. */
export function parseValue(text: string, path = ''): unknown {
  const document = parseDocument(text);
  keepTextAsWritten(document, path.split('.').at(-1));
  const isPlainText = document.errors.length > 0 || /[*&]/u.test(text) || offsetsOfTags(document).length > 0;
  const value: unknown = isPlainText ? text : document.toJS();
  // Only what JSON can hold will come back from a log as it went in.
  return (JSON.parse(JSON.stringify(value)) as unknown) ?? text;
}

export function formatValue(value: unknown): string {
  return typeof value === 'string' && parseValue(value) === value ? value : JSON.stringify(value);
}

/** The path of every single value at or under `path`. */
export function pathsUnder(node: unknown, path: string): string[] {
  if (!t.UnknownRecord.is(node)) return node === undefined || node === null ? [] : [path];
  return Object.entries(node).flatMap(([key, inner]) => pathsUnder(inner, path ? `${path}.${key}` : key));
}

/** Any part of a ruleset, with each key that has a new name moved to it. */
export function withMovedKeys(rules: unknown, moves: Readonly<Record<string, string>>): unknown {
  return Object.entries(moves).reduce((document, [from, path]) => {
    const value = valueAt(document, from.split('.'));
    return value === undefined
      ? document
      : overlay(without(document, from.split('.')), patchOf({ path, value }));
  }, rules);
}

/** A set of keys that this leaves empty goes too, since it may be a section that no longer exists. */
export function without(document: unknown, [key = '', ...rest]: readonly string[]): unknown {
  if (!t.UnknownRecord.is(document)) return document;
  const inner = rest.length > 0 ? without(valueAt(document, [key]), rest) : {};
  const isEmpty = t.UnknownRecord.is(inner) && Object.keys(inner).length === 0;
  return { ...withoutKeys(document, [key]), ...(!isEmpty && { [key]: inner }) };
}
