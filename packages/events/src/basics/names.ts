import { distance } from 'fastest-levenshtein';
import pluralize from 'pluralize';
import { LIMITS } from './limits.ts';

const FEW_ENOUGH_TO_LIST = 12;
/** A name inside another is a likelier guess than one three slips away, but not than one two slips away. */
const EDITS_FOR_ABBREVIATION = 2.5;

const MOST_KNOWN_KEYS = 5000;

/** Reading a scenario asks for the keys of the same few hundred names many times over. */
function remembered(keyOf: (name: string) => string): (name: string) => string {
  const known = new Map<string, string>();
  return (name) => {
    let key = known.get(name);
    if (key === undefined) {
      if (known.size === MOST_KNOWN_KEYS) known.clear();
      known.set(name, (key = keyOf(name)));
    }
    return key;
  };
}

/** What is left of a name without its letter case, accent encoding, apostrophes, spaces and hyphens. */
export const nameKey = remembered((name) =>
  name
    .normalize('NFC')
    .toLowerCase()
    .replaceAll(/[\s'‘’_‐‑-]/gu, ''),
);

/** Words that people write for a key or a choice, and the word that Tallystone has for each. */
export const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ['strength', 'str'],
  ['dexterity', 'dex'],
  ['constitution', 'con'],
  ['intelligence', 'int'],
  ['wisdom', 'wis'],
  ['charisma', 'cha'],
  ['fortitude', 'fort'],
  ['ref', 'reflex'],
  ['hitpoints', 'hp'],
  ['armor', 'armour'],
]);

/** As `nameKey`, and the same for `Strength` as for `str`. It is for keys and choices, never for users' names. */
export function usualKey(word: string): string {
  const key = nameKey(word);
  return SYNONYMS.get(key) ?? key;
}

/** The id under which a thing with this name is filed: "Barbarian's Blood" is `barbarians-blood`. */
export function idOf(name: string): string {
  const id = name.normalize('NFC').toLowerCase().trim().replaceAll(/['‘’]/gu, '').replaceAll(/\s+/gu, '-');
  // A string that has been a key is shared with every other of its letters, so ids compare without being read.
  return Object.keys({ [id]: true })[0] ?? id;
}

/** One slip in three letters, two after a sound start, or two letters the wrong way round. More than that is another word. */
export function isSlipFor(text: string, name: string): boolean {
  const [key, other] = [nameKey(text), nameKey(name)];
  const edits = distance(key, other);
  const lettersOf = (word: string) => word.split('').toSorted().join('');
  return (
    edits <= Math.max(1, Math.floor(Math.max(key.length, other.length) / 3)) ||
    (edits === 2 && (lettersOf(key) === lettersOf(other) || key.slice(0, 3) === other.slice(0, 3)))
  );
}

export function nearestName(text: string, names: readonly string[]): string | undefined {
  const key = nameKey(text);
  let nearest: string | undefined;
  let least = Infinity;
  for (const name of names) {
    const other = nameKey(name);
    const [shorter = '', longer = ''] = [key, other].toSorted((a, b) => a.length - b.length);
    const abbreviated =
      shorter.length >= 3 &&
      longer.length >= 5 &&
      (shorter.length > 3
        ? longer.includes(shorter)
        : longer.startsWith(shorter) || longer.endsWith(shorter));
    const edits = Math.min(distance(key, other), abbreviated ? EDITS_FOR_ABBREVIATION : Infinity);
    if (
      edits < least &&
      (abbreviated || isSlipFor(text, name) || isSlipFor(text.replace(/(?<=\w{3})s$/iu, ''), name))
    ) {
      nearest = name;
      least = edits;
    }
  }
  return nearest;
}

/** Says that `text` names no `kind`, and what might have been meant. */
export function unknownName(kind: string, text: string, names: readonly string[]): string {
  const nearest = nearestName(text, names);
  const shown = text.length > LIMITS.nameLength ? `${text.slice(0, LIMITS.nameLength)}…` : text;
  const unknown = `unknown ${kind} "${shown}"`;
  if (nearest !== undefined) return `${unknown}; did you mean "${nearest}"?`;
  return names.length > 0 && names.length <= FEW_ENOUGH_TO_LIST
    ? `${unknown}; choose from ${names.join(', ')}`
    : unknown;
}

/** Finds names as people type them, in the singular or the plural. */
export class NameIndex<Name extends string = string> {
  readonly names: readonly Name[];
  readonly #byKey: Map<string, Name>;
  #bySingular: Map<string, Name> | undefined;

  constructor(names: readonly Name[]) {
    this.names = names;
    this.#byKey = new Map(names.map((name) => [nameKey(name), name]));
  }

  find(text: string): Name | undefined {
    const exact = this.#byKey.get(nameKey(text));
    if (exact !== undefined || text.length > LIMITS.lineLength) return exact;
    this.#bySingular ??= new Map(this.names.map((name) => [singularKey(name), name]));
    return this.#bySingular.get(singularKey(text));
  }
}

const singularKey = remembered((name) =>
  name
    .split(/[\s-]+/u)
    .map((word) => nameKey(pluralize.singular(word.toLowerCase())))
    .join(''),
);

/** "Arrows" is "Arrow", "wheels of cheese" is "wheel of cheese", and "Bolts, crossbow" is "Bolt, crossbow". */
export function singular(name: string): string {
  return name.replace(/\p{L}+(?=,| of |$)/u, (noun) => pluralize.singular(noun));
}

/** "1 zone", "3 zones", "2 wheels of cheese". */
export function counted(count: number, noun: string): string {
  const [head = '', ...rest] = noun.split(' of ');
  return [`${count.toLocaleString('en-US')} ${pluralize(head, count)}`, ...rest].join(' of ');
}
