import { nameKey } from '@tallystone/events';
import { isPair, isScalar, visit, type Document } from 'yaml';

/** The keys under which a seed, a name or free text stands. */
export const TEXT_KEYS = new Set(
  'seed title party name plural aliases like label text because exits to watch trap hoard extends dungeon'.split(
    ' ',
  ),
);

const STANDARD_TAG = /^tag:yaml\.org,2002:(?:str|int|float|bool|null|map|seq)$/u;

/** Undoes YAML's reading of `007` as 7 and `1e3` as 1000, in keys and in text. `root` is the key above it all. */
export function keepTextAsWritten(document: Document, root = ''): void {
  visit(document, {
    Scalar(role, node, ancestors) {
      const { value, source } = node;
      if (source === undefined || (typeof value !== 'number' && typeof value !== 'boolean')) return;
      if (typeof value === 'number' && String(value) === source) return;
      const above = ancestors.findLast(isPair)?.key;
      const key = isScalar(above) ? String(above.value) : root;
      if (role === 'key' || TEXT_KEYS.has(nameKey(key))) node.value = source;
    },
  });
}

/** Where the values stand that open with `!`. YAML takes the mark for a tag, and drops it. */
export function offsetsOfTags(document: Document): number[] {
  const offsets: number[] = [];
  visit(document, {
    Value(_role, { tag, range }) {
      if (tag !== undefined && !STANDARD_TAG.test(tag)) offsets.push(range?.[0] ?? 0);
    },
  });
  return offsets;
}
