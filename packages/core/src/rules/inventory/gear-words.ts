import { NameIndex, refined, Text, unknownName, type Item, type Seat, type Who } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { quoted } from '../../kernel/grammar/tokens.ts';
import { writeWho, type Vocabulary } from '../../kernel/grammar/vocabulary.ts';
import type { Words } from '../../kernel/grammar/words.ts';
import { parsePhrase, type GearPhrase } from '../gear/lots.ts';
import { itemNoun } from '../gear/names.ts';
import { canShare, isContainer } from './placing.ts';

export function readPhrase(words: Words, text = words.phrase()): GearPhrase {
  const { rules } = words.vocabulary;
  if (text === '') words.missing('the item', rules.items.ids);
  const hint = (problem: string) =>
    problem.startsWith('unknown') ? `${problem} (to add one: rule items.NAME.lb=5)` : problem;
  return words.unwrap(E.mapLeft(hint)(parsePhrase(text, rules)));
}

/** With no number, a plural means all that there are. */
export function readSome(words: Words) {
  const { item, count } = readPhrase(words);
  return { item, count };
}

/** For an action that has no store of things to take all of. */
export function refuseAll(words: Words): void {
  if (words.peek()?.toLowerCase() === 'all') words.fail('"all" does not work here; say how many');
}

/** With no number, one. */
export function readStack(words: Words) {
  refuseAll(words);
  const { item, count } = readPhrase(words);
  return { item, count: count ?? 1 };
}

function readInto(words: Words, item: string): string | null {
  const { rules } = words.vocabulary;
  const container = words.option(
    'into',
    refined(Text, (text) => rules.items.lookUp(text)),
  );
  if (container === null) return null;
  if (!isContainer(container, rules)) words.fail(`into=${container.id}: that is not a container`);
  if (isContainer(rules.items.get(item), rules)) words.fail('containers do not go inside each other');
  return container.id;
}

export function readArriving(words: Words, text?: string) {
  const phrase = readPhrase(words, text);
  return { ...phrase, into: readInto(words, phrase.item) };
}

export function readSeatOption(words: Words, key: string): Seat | null {
  const { names } = words.vocabulary;
  const name = words.option(key, Text);
  if (name === null) return null;
  return names.indexOf(new NameIndex(names).find(name) ?? words.fail(unknownName('character', name, names)));
}

/** Splits a name off either end of a phrase: `Bob 3 torches`, `3 torches Bob`, `3 torches to Bob`. */
function splitOffName(phrase: string, key: string, names: readonly string[]) {
  const index = new NameIndex(names);
  const parts = phrase.split(' ');
  for (let length = parts.length - 1; length > 0; length--) {
    const last = index.find(parts.slice(-length).join(' '));
    const before = parts.slice(0, -length);
    if (last !== undefined && before.at(-1)?.toLowerCase() === key)
      return { name: last, rest: before.slice(0, -1).join(' ') };
    const first = index.find(parts.slice(0, length).join(' '));
    if (first !== undefined) return { name: first, rest: parts.slice(length).join(' ') };
    if (last !== undefined) return { name: last, rest: before.join(' ') };
  }
  return null;
}

/** The other character is named before the things, after them, or in an option: `to=Bob`. */
export function readPassing(words: Words, key: 'to' | 'from') {
  const who = words.seat();
  const { names } = words.vocabulary;
  let other = readSeatOption(words, key);
  let text = words.phrase();
  if (other === null) {
    const split = splitOffName(text, key, names);
    const stranger = new RegExp(` ${key} (.+)$`, 'iu').exec(text)?.[1];
    if (split === null && stranger !== undefined) words.fail(unknownName('character', stranger, names));
    const { name, rest } = split ?? words.missing('the other character', names);
    [other, text] = [names.indexOf(name), rest];
  }
  if (other === who) words.fail('this takes two different characters');
  return { who, other, things: readArriving(words, text) };
}

/** `with=` names one who helps to carry a thing that can be shared. */
export function readBearers(
  words: Words,
  who: Who,
  item: Item,
  count: number,
): { who: Who; partner: Seat | null } {
  const shareable = count === 1 && canShare(item, words.vocabulary.rules);
  const partner = readSeatOption(words, 'with');
  if (partner === null) return { who, partner };
  if (!shareable)
    words.fail('with= is for one thing that takes two hands or two people, such as a large chest');
  if (who === 'party' || who.length > 1 || who[0] === partner)
    words.fail('with= takes one other character, to help one');
  return { who, partner };
}

export function ofKind(words: Words, id: string, suits: (item: Item) => boolean, complaint: string): string {
  const { rules } = words.vocabulary;
  return suits(rules.items.get(id)) ? id : words.fail(`"${itemNoun(id, rules)}" ${complaint}`);
}

interface Written {
  readonly who: Who | Seat;
  readonly item: string;
  readonly count: number | null;
  readonly stowed?: boolean;
  readonly into?: string | null;
}

export function write({ who, item, count, stowed = false, into = null }: Written, vocabulary: Vocabulary) {
  return [
    writeWho(who, vocabulary),
    String(count ?? 'all'),
    stowed && 'stowed',
    quoted(item),
    into !== null && `into=${quoted(into)}`,
  ];
}

export const writeSeat = (key: string, seat: Seat | null, vocabulary: Vocabulary) =>
  seat !== null && `${key}=${writeWho(seat, vocabulary)}`;
