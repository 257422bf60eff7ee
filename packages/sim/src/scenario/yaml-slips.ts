import { offsetsOfTags, TEXT_KEYS, VERBS } from '@tallystone/core';
import { nameKey } from '@tallystone/events';
import { isPair, isScalar, visit, type Document, type Scalar, type YAMLMap } from 'yaml';

/** Valid YAML that does not say what its writer meant. */
export interface Slip {
  readonly offset: number;
  readonly message: string;
}

const TAG =
  'YAML drops a "!" at the start of a value; in a measure write "not", and put quotes round other text';

const SCRIPT_KEYS = new Set(['script', 'do', 'else']);

export function slipsIn(document: Document, text: string): Slip[] {
  const slips = offsetsOfTags(document).map((offset) => ({ offset, message: TAG }));
  visit(document, {
    Map(_, map, ancestors) {
      const above = ancestors.at(-1);
      slips.push(...repeatedKeys(map, isPair(above) && nameKey(String(above.key)) === 'measure'));
      if (map.flow) slips.push(...keysWithNoValue(map));
    },
    Scalar(role, scalar, ancestors) {
      if (role === 'key' || scalar.type !== 'PLAIN' || !scalar.range) return;
      const key = nameKey(String(ancestors.findLast(isPair)?.key));
      const [start, end] = scalar.range;
      if (SCRIPT_KEYS.has(key)) slips.push(...swallowedActions(text, start, end));
      else if ((key === 'party' || !TEXT_KEYS.has(key)) && opensLine(text, start))
        slips.push(...gluedColon(scalar));
      if (SCRIPT_KEYS.has(key) || TEXT_KEYS.has(key)) slips.push(...lostTail(text, end));
    },
  });
  return slips;
}

/** What to say of text such as `str:15`, or null if it is not like that. */
export function missingSpace(written: string): string | null {
  const [, key, value] = /^(\p{L}[\p{L} -]*):([^\s/\\]\S*)/u.exec(written) ?? [];
  return key === undefined ? null : `a space is missing after the colon; write "${key}: ${value}"`;
}

const at = ({ range }: Scalar, message: string): Slip => ({ offset: range?.[0] ?? 0, message });

/** Where a key would stand. */
function opensLine(text: string, start: number): boolean {
  return /^[ \t-]*$/u.test(text.slice(text.lastIndexOf('\n', start) + 1, start));
}

function gluedColon(scalar: Scalar): Slip[] {
  const message = missingSpace(String(scalar.value));
  return message === null ? [] : [at(scalar, message)];
}

/** Only the last of them would count. Keys match as names do, but the labels of measures are free text. */
function repeatedKeys({ items }: YAMLMap, hasLabels: boolean): Slip[] {
  const seen = new Set<string>();
  return items.flatMap(({ key }) => {
    if (!isScalar(key)) return [];
    const name = hasLabels ? String(key.value) : nameKey(String(key.value));
    const isRepeated = seen.has(name);
    seen.add(name);
    return isRepeated ? [at(key, `"${String(key.value)}" is given twice`)] : [];
  });
}

/** Inside `{ }`, whatever follows a comma is a key, colon or no colon. */
function keysWithNoValue({ items }: YAMLMap): Slip[] {
  return items.flatMap(({ key, value }, index) => {
    if (value !== null || !isScalar(key)) return [];
    const glued = gluedColon(key);
    const before = items[index - 1];
    if (glued.length > 0 || !isScalar(before?.value) || typeof before.value.value !== 'string') return glued;
    const [owner, both] = [String(before.key), `${before.value.value}, ${String(key.value)}`];
    return [
      at(
        key,
        `"${String(key.value)}" has no value; if it belongs to "${owner}", write ${owner}: [${both}] for a list, or put quotes round text`,
      ),
    ];
  });
}

/** A comment has a space after its `#`, by custom, and `room #3` has none. */
function lostTail(text: string, end: number): Slip[] {
  const tail = /[ \t]*(#[^\s#].*)/uy;
  tail.lastIndex = end;
  const [, lost] = tail.exec(text) ?? [];
  if (lost === undefined) return [];
  const message = `YAML drops "${lost}" as a comment; put quotes round the whole text or, if it is a comment, a space after the #`;
  return [{ offset: end, message }];
}

/** YAML joins an indented line to the one above it. */
function swallowedActions(text: string, start: number, end: number): Slip[] {
  return [...text.slice(start, end).matchAll(/\n[ \t]*(- +)?(\S+)/gu)]
    .filter(
      ([, dash, word = '']) =>
        dash !== undefined || /^expect$/iu.test(word) || Object.hasOwn(VERBS, word.toLowerCase()),
    )
    .map(({ index }) => ({
      offset: start + index + 1,
      message:
        'YAML joins this line to the action above; start it with a dash, in line with the others, or put quotes round both lines if they are one action',
    }));
}
