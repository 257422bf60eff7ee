import { LIMITS, type inventoryActions, type Seat, type TypesIn } from '@tallystone/events';
import { quoted } from '../../kernel/grammar/tokens.ts';
import type { Verbs } from '../../kernel/grammar/verb.ts';
import { writeWho } from '../../kernel/grammar/vocabulary.ts';
import { seatNamed, type Words } from '../../kernel/grammar/words.ts';
import { EVERYTHING } from '../gear/names.ts';
import {
  ofKind,
  putInto,
  readArriving,
  readBearers,
  readInto,
  readOthers,
  readSeatOption,
  readSome,
  readStacks,
  refuseAll,
  write,
  writeSeat,
} from './gear-words.ts';
import { listOf, readFinds, takeText } from './thing-words.ts';
import { tradeVerbs } from './trade-verbs.ts';

const ALL_OF_IT = { item: EVERYTHING, count: null, stowed: false, into: null };

function readPassed(words: Words, owner: Seat, text: string) {
  return /^(?:everything|all)$/iu.test(text) ? [ALL_OF_IT] : readArriving(words, owner, text);
}

export const inventoryVerbs: Verbs<TypesIn<typeof inventoryActions>> = {
  pickup: {
    usage: 'pickup WHO [N] [stowed] ITEM [into=CONTAINER] [with=WHO] [lb=N] [value=GOLD]',
    summary: 'Picks something up. Weight never stops it, but a lack of room or hands does.',
    chains: true,
    flags: [EVERYTHING],
    read(words) {
      const named = words.who();
      if (words.flag(EVERYTHING))
        return { type: 'pickup', who: named, ...ALL_OF_IT, count: 1, partner: null };
      refuseAll(words);
      const helper = readSeatOption(words, 'with');
      const { text, into } = readInto(words, takeText(words));
      const { additions, finds, rules } = readFinds(words, listOf(words, text));
      const pickups = finds.map((find) => {
        const count = find.count ?? 1;
        const { who, partner } = readBearers(words, named, helper, rules.items.get(find.item), count);
        return { type: 'pickup', who, ...putInto(words, find, into, rules), count, partner } as const;
      });
      return [...additions, ...pickups];
    },
    write: (action, vocabulary) => [
      ...write(action, vocabulary),
      writeSeat('with', action.partner, vocabulary),
    ],
  },
  drop: {
    usage: 'drop WHO [N|all] ITEM, or drop WHO everything',
    summary: 'Leaves something on the ground. A container goes with all that is in it.',
    flags: [EVERYTHING],
    chains: true,
    read(words) {
      const who = words.who();
      const things = words.flag(EVERYTHING) ? [{ item: EVERYTHING, count: null }] : readSome(words, who);
      return things.map((thing) => ({ type: 'drop', who, ...thing }) as const);
    },
    write,
  },
  give: {
    usage: 'give WHO [N|all] ITEM to OTHER [into=CONTAINER]',
    summary: 'Hands something to another character, or loads it on a beast.',
    chains: true,
    read(words) {
      const who = words.seat();
      const { others, text } = readOthers(words, who, 'to');
      const things = readPassed(words, who, text);
      if (others.length > 1 && things.some(({ count }) => count === null))
        words.fail('say how many each of them is to get');
      return others.flatMap((to) => things.map((thing) => ({ type: 'give', who, to, ...thing }) as const));
    },
    write: (action, vocabulary) => [...write(action, vocabulary), writeSeat('to', action.to, vocabulary)],
  },
  take: {
    usage: 'take WHO [N|all] ITEM from OTHER [into=CONTAINER]',
    summary: 'Takes something from a beast or a companion, even a dead one.',
    chains: true,
    read(words) {
      const who = words.seat();
      const { others, text } = readOthers(words, who, 'from');
      const [from = who, second] = others;
      if (second !== undefined) words.fail('take from one at a time');
      return readPassed(words, from, text).map((thing) => ({ type: 'take', who, from, ...thing }) as const);
    },
    write: (action, vocabulary) => [...write(action, vocabulary), writeSeat('from', action.from, vocabulary)],
  },
  ...tradeVerbs,
  use: {
    usage: 'use WHO [N] ITEM [on=WHO]',
    summary: 'Uses up a supply, drinks a potion or takes a dose, after digging it out if need be.',
    chains: true,
    read(words) {
      const who = words.who();
      refuseAll(words);
      const whole = takeText(words);
      const [, text = whole, patient] = /^(.+) on (.+)$/iu.exec(whole) ?? [];
      const on = patient === undefined ? readSeatOption(words, 'on') : seatNamed(patient, words.vocabulary);
      const { items, drugs } = words.vocabulary.rules;
      return readStacks(words, who, text).map(({ item, count }) => {
        if (drugs.has(item) && on !== null) words.fail('to give someone a drug, write dose WHO DRUG');
        if (count > LIMITS.rolledUses && (drugs.has(item) || items.get(item).onUse.length > 0))
          words.fail(`${LIMITS.rolledUses} of these at most can be used at once`);
        return { type: 'use', who, item, count, on } as const;
      });
    },
    write: (action, vocabulary) => [...write(action, vocabulary), writeSeat('on', action.on, vocabulary)],
  },
  wear: {
    usage: 'wear WHO ITEM',
    summary: 'Puts on armour, a shield or clothing that is being carried.',
    chains: true,
    read(words) {
      const who = words.who();
      return readStacks(words, who).map(({ item, count }) => {
        if (count > 1) words.fail('wear puts on one thing at a time');
        return {
          type: 'wear',
          who,
          item: ofKind(words, item, ({ worn }) => worn > 0, 'cannot be worn'),
        } as const;
      });
    },
    write: ({ who, item }, vocabulary) => [writeWho(who, vocabulary), quoted(item)],
  },
  draw: {
    usage: 'draw WHO [N] WEAPON',
    summary: 'Makes a stowed weapon ready.',
    chains: true,
    read(words) {
      const who = words.who();
      return readStacks(words, who).map(({ item, count }) => {
        ofKind(words, item, ({ kind }) => kind === 'weapon', 'is not a weapon');
        return { type: 'draw', who, item, count } as const;
      });
    },
    write,
  },
  stow: {
    usage: 'stow WHO [N|all] ITEM [into=CONTAINER]',
    summary: 'Packs away what is worn or ready, or moves something into a container.',
    chains: true,
    read(words) {
      const who = words.who();
      return readArriving(words, who).map(
        ({ item, count, into }) => ({ type: 'stow', who, item, count, into }) as const,
      );
    },
    write,
  },
  store: {
    usage: 'store WHO [N|all] ITEM',
    summary: 'Leaves something in safe keeping: owned, but not carried.',
    chains: true,
    read(words) {
      const who = words.who();
      return readSome(words, who).map((thing) => ({ type: 'store', who, ...thing }) as const);
    },
    write,
  },
  fetch: {
    usage: 'fetch WHO [N|all] ITEM [into=CONTAINER]',
    summary: 'Takes something out of safe keeping.',
    chains: true,
    read(words) {
      const who = words.who();
      return readArriving(words, who).map((thing) => ({ type: 'fetch', who, ...thing }) as const);
    },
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
