import { formatValue, overlay, valueAt } from '@tallystone/core';
import { entriesOf, NameIndex, nameKey, withoutKeys, type Problem } from '@tallystone/events';
import * as t from 'io-ts';

/** No hyphens, so that `$size-sack` is a placeholder and more. */
const NAME = String.raw`\p{L}[\p{L}\d_]*`;
const PLACEHOLDER = new RegExp(String.raw`\$(${NAME})`, 'gu');
const ONLY_PLACEHOLDER = new RegExp(String.raw`^\$(${NAME})$`, 'u');

type Document = Readonly<Record<string, unknown>>;

export function placeholdersOf(document: Document): [string, unknown][] {
  return entriesOf(valueAt(document, ['let']) ?? {});
}

/** The document with each value under `let` in place of its `$name`. Any other `$` is only text. */
export function filledIn(document: Document): Document {
  const values = new Map(placeholdersOf(document).map(([name, value]) => [nameKey(name), value]));
  if (values.size === 0) return document;

  function filled(node: unknown): unknown {
    if (Array.isArray(node))
      return node.flatMap((entry) => (Array.isArray(entry) ? [filled(entry)] : filled(entry)));
    if (t.UnknownRecord.is(node)) return withKeysFilled(node);
    if (typeof node !== 'string') return node;
    const [, name] = ONLY_PLACEHOLDER.exec(node) ?? [];
    return (name === undefined ? undefined : values.get(nameKey(name))) ?? inText(node);
  }

  /** `$drug` may come to name a key that is there already, and then changes it rather than replacing it. */
  function withKeysFilled(node: Document): Document {
    const entries = new Map<string, unknown>();
    for (const [written, inner] of Object.entries(node)) {
      const text = inText(written);
      const key = text === written ? text : (new NameIndex([...entries.keys()]).find(text) ?? text);
      entries.set(key, entries.has(key) ? overlay(entries.get(key), filled(inner)) : filled(inner));
    }
    return Object.fromEntries(entries);
  }

  function inText(text: string): string {
    return text.replace(PLACEHOLDER, (written, name: string) => {
      const value = values.get(nameKey(name)) ?? written;
      return typeof value === 'string' ? value : formatValue(value);
    });
  }
  // What a forecast's log holds was not written for this scenario.
  const from = valueAt(document, ['from']);
  return {
    ...(filled(withoutKeys(document, ['let', 'variants', 'from'])) as Document),
    ...(from !== undefined && { from }),
  };
}

/** Placeholders that could have no effect. */
export function placeholderProblems(document: Document): Problem[] {
  const text = JSON.stringify(withoutKeys(document, ['let']));
  const used = new Set([...text.matchAll(PLACEHOLDER)].map(([, name = '']) => nameKey(name)));
  return placeholdersOf(document).flatMap(([name, value]) => {
    const fault = (message: string) => ({ path: ['let', name], message });
    if (!ONLY_PLACEHOLDER.test(`$${name}`))
      return fault(`"${name}" should be one word, of letters and digits`);
    if (value === null) return fault(`${name} needs a value`);
    return used.has(nameKey(name)) ? [] : fault(`nothing uses $${name}`);
  });
}
