import {
  Money,
  NameIndex,
  refined,
  Text,
  unknownName,
  COPPER_IN,
  type inventoryActions,
  type Item,
  type Seat,
  type TypesIn,
  type Who,
} from '@tallystone/events';
import { quoted } from '../grammar/tokens.ts';
import type { Verbs } from '../grammar/verb.ts';
import { writeWho, type Vocabulary } from '../grammar/vocabulary.ts';
import type { Words } from '../grammar/words.ts';
import { parsePhrase, type Phrase } from './lots.ts';
import { EVERYTHING, itemNoun } from './names.ts';
import { canShare, isContainer } from './placing.ts';

/** The most doses or remedies that one `use` takes, as each has its own dice. */
const MOST_ROLLED_USES = 100;

function readPhrase(words: Words, text = words.phrase()): Phrase {
  const { rules } = words.vocabulary;
  if (text === '') words.missing('the item', rules.items.ids);
  return words.sure(parsePhrase(text, rules));
}

/** With no number, a plural means all that there are. */
function readSome(words: Words) {
  const { item, count } = readPhrase(words);
  return { item, count };
}

/** With no number, one. */
function readStack(words: Words) {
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

function readArriving(words: Words, text?: string) {
  const phrase = readPhrase(words, text);
  return { ...phrase, into: readInto(words, phrase.item) };
}

function readSeatOption(words: Words, key: string): Seat | null {
  const { names } = words.vocabulary;
  const name = words.option(key, Text);
  if (name === null) return null;
  return names.indexOf(new NameIndex(names).find(name) ?? words.fail(unknownName('character', name, names)));
}

/** The other character may be named before the things, after them, or as an option: `to Bob`, `to=Bob`. */
function readPassing(words: Words, key: 'to' | 'from') {
  const who = words.seat();
  const { names } = words.vocabulary;
  const index = new NameIndex(names);
  const named = (name: string | undefined) => (name === undefined ? null : names.indexOf(name));
  let other = readSeatOption(words, key);
  const parts = words.phrase().split(' ');
  let text = parts.join(' ');
  for (let length = parts.length - 1; other === null && length > 0; length--) {
    const [head, tail] = [parts.slice(0, length), parts.slice(-length)];
    other = named(index.find(head.join(' '))) ?? named(index.find(tail.join(' ')));
    if (other === null) continue;
    const rest = index.find(head.join(' ')) === undefined ? parts.slice(0, -length) : parts.slice(length);
    text = (rest.at(-1)?.toLowerCase() === key ? rest.slice(0, -1) : rest).join(' ');
  }
  if (other === null) {
    const stranger = new RegExp(` ${key} (.+)$`, 'iu').exec(text)?.[1];
    return stranger
      ? words.fail(unknownName('character', stranger, names))
      : words.missing('the other character', names);
  }
  if (other === who) words.fail('this takes two different characters');
  return { who, other, things: readArriving(words, text) };
}

/** Two who are named for one thing that can be shared carry it between them. */
function readBearers(words: Words, who: Who, item: Item, count: number): { who: Who; partner: Seat | null } {
  const shareable = count === 1 && canShare(item, words.vocabulary.rules);
  const partner = readSeatOption(words, 'with');
  if (partner === null) {
    const [first, second] = who === 'party' || who.length !== 2 ? [] : who;
    return shareable && first !== undefined && second !== undefined
      ? { who: [first], partner: second }
      : { who, partner };
  }
  if (!shareable)
    words.fail('with= is for one thing that takes two hands or two people, such as a large chest');
  if (who === 'party' || who.length > 1 || who[0] === partner)
    words.fail('with= takes one other character, to help one');
  return { who, partner };
}

function ofKind(words: Words, id: string, suits: (item: Item) => boolean, complaint: string): string {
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

function write({ who, item, count, stowed = false, into = null }: Written, vocabulary: Vocabulary) {
  return [
    writeWho(who, vocabulary),
    String(count ?? 'all'),
    stowed && 'stowed',
    quoted(item),
    into !== null && `into=${quoted(into)}`,
  ];
}

const writeSeat = (key: string, seat: Seat | null, vocabulary: Vocabulary) =>
  seat !== null && `${key}=${writeWho(seat, vocabulary)}`;

export const inventoryVerbs: Verbs<TypesIn<typeof inventoryActions>> = {
  pickup: {
    usage: 'pickup WHO [N] [stowed] ITEM [into=CONTAINER] [with=WHO]',
    summary: 'Picks something up. Weight never stops it, but a lack of room or hands does.',
    read(words) {
      const named = words.who();
      const things = readArriving(words);
      const count = things.count ?? 1;
      const { who, partner } = readBearers(
        words,
        named,
        words.vocabulary.rules.items.get(things.item),
        count,
      );
      return { type: 'pickup', who, ...things, count, partner };
    },
    write: (action, vocabulary) => [
      ...write(action, vocabulary),
      writeSeat('with', action.partner, vocabulary),
    ],
  },
  drop: {
    usage: 'drop WHO [N|all] ITEM, or drop WHO everything',
    summary: 'Leaves something on the ground. A container goes with all that is in it.',
    read(words) {
      const who = words.who();
      return {
        type: 'drop',
        who,
        ...(words.flag(EVERYTHING) ? { item: EVERYTHING, count: null } : readSome(words)),
      };
    },
    write: (action, vocabulary) =>
      action.item === EVERYTHING ? [writeWho(action.who, vocabulary), EVERYTHING] : write(action, vocabulary),
  },
  give: {
    usage: 'give WHO [N|all] ITEM to OTHER [into=CONTAINER]',
    summary: 'Hands something to another character, or loads it on a beast.',
    read(words) {
      const { who, other, things } = readPassing(words, 'to');
      return { type: 'give', who, to: other, ...things };
    },
    write: (action, vocabulary) => [...write(action, vocabulary), writeSeat('to', action.to, vocabulary)],
  },
  take: {
    usage: 'take WHO [N|all] ITEM from OTHER [into=CONTAINER]',
    summary: 'Takes something from a beast or a companion, even a dead one.',
    read(words) {
      const { who, other, things } = readPassing(words, 'from');
      return { type: 'take', who, from: other, ...things };
    },
    write: (action, vocabulary) => [...write(action, vocabulary), writeSeat('from', action.from, vocabulary)],
  },
  buy: {
    usage: 'buy WHO [N] [stowed] ITEM [price=GOLD] [into=CONTAINER]',
    summary: 'Pays for something with carried coins, and takes the change.',
    read(words) {
      const who = words.who();
      const things = readArriving(words);
      return { type: 'buy', who, ...things, count: things.count ?? 1, price: words.option('price', Money) };
    },
    write: (action, vocabulary) => [
      ...write(action, vocabulary),
      action.price !== null && `price=${action.price / COPPER_IN.gp}`,
    ],
  },
  use: {
    usage: 'use WHO [N] ITEM [on=WHO]',
    summary: 'Uses up a supply, drinks a potion or takes a dose, after digging it out if need be.',
    read(words) {
      const action = {
        type: 'use',
        who: words.who(),
        ...readStack(words),
        on: readSeatOption(words, 'on'),
      } as const;
      const { items, drugs } = words.vocabulary.rules;
      if (drugs.has(action.item) && action.on !== null)
        words.fail('to give someone a drug, write dose WHO DRUG');
      if (action.count > MOST_ROLLED_USES && (drugs.has(action.item) || items.get(action.item).heals))
        words.fail(`${MOST_ROLLED_USES} of these at most can be used at once`);
      return action;
    },
    write: (action, vocabulary) => [...write(action, vocabulary), writeSeat('on', action.on, vocabulary)],
  },
  wear: {
    usage: 'wear WHO ITEM',
    summary: 'Puts on armour, a shield or clothing that is being carried.',
    read: (words) => ({
      type: 'wear',
      who: words.who(),
      item: ofKind(words, readPhrase(words).item, ({ worn }) => worn > 0, 'cannot be worn'),
    }),
    write: ({ who, item }, vocabulary) => [writeWho(who, vocabulary), quoted(item)],
  },
  draw: {
    usage: 'draw WHO [N] WEAPON',
    summary: 'Makes a stowed weapon ready.',
    read(words) {
      const action = { type: 'draw', who: words.who(), ...readStack(words) } as const;
      ofKind(words, action.item, ({ kind }) => kind === 'weapon', 'is not a weapon');
      return action;
    },
    write,
  },
  stow: {
    usage: 'stow WHO [N|all] ITEM [into=CONTAINER]',
    summary: 'Packs away what is worn or ready, or moves something into a container.',
    read(words) {
      const who = words.who();
      const { item, count, into } = readArriving(words);
      return { type: 'stow', who, item, count, into };
    },
    write,
  },
  store: {
    usage: 'store WHO [N|all] ITEM',
    summary: 'Leaves something in safe keeping: owned, but not carried.',
    read: (words) => ({ type: 'store', who: words.who(), ...readSome(words) }),
    write,
  },
  fetch: {
    usage: 'fetch WHO [N|all] ITEM [into=CONTAINER]',
    summary: 'Takes something out of safe keeping.',
    read: (words) => ({ type: 'fetch', who: words.who(), ...readArriving(words) }),
    write,
  },
  mount: {
    usage: 'mount WHO BEAST',
    summary: 'The beast now carries the rider and the rider’s load, and sets the pace.',
    read: (words) => ({ type: 'mount', who: words.seat(), beast: words.seat() }),
    write: ({ who, beast }, vocabulary) => [writeWho(who, vocabulary), writeWho(beast, vocabulary)],
  },
  dismount: {
    usage: 'dismount WHO',
    summary: 'Gets down from a mount.',
    read: (words) => ({ type: 'dismount', who: words.who() }),
    write: ({ who }, vocabulary) => [writeWho(who, vocabulary)],
  },
  reorder: {
    usage: 'reorder WHO ITEM[, ITEM…]',
    summary: 'Moves these to the head of the equipment list, in this order.',
    read(words) {
      const who = words.who();
      const items = new Set<string>();
      do items.add(words.id(words.vocabulary.rules.items));
      while (words.comma() || words.peek() !== undefined);
      return { type: 'reorder', who, items: [...items] };
    },
    write: ({ who, items }, vocabulary) => [writeWho(who, vocabulary), items.map(quoted).join(', ')],
  },
  recalculate: {
    usage: 'recalculate [WHO]',
    summary: 'Under JDIMS, rates all that is carried by the normal rules, and starts the count again.',
    read: (words) => ({ type: 'recalculate', who: words.peek() === undefined ? 'party' : words.who() }),
    write: ({ who }, vocabulary) => [writeWho(who, vocabulary)],
  },
};
