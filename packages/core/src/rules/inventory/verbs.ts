import { COPPER_IN, LIMITS, Money, type inventoryActions, type TypesIn } from '@tallystone/events';
import { quoted } from '../../kernel/grammar/tokens.ts';
import type { Verbs } from '../../kernel/grammar/verb.ts';
import { writeWho } from '../../kernel/grammar/vocabulary.ts';
import { EVERYTHING } from '../gear/names.ts';
import {
  ofKind,
  readArriving,
  readBearers,
  readPassing,
  readSeatOption,
  readSome,
  readStack,
  refuseAll,
  write,
  writeSeat,
} from './gear-words.ts';

export const inventoryVerbs: Verbs<TypesIn<typeof inventoryActions>> = {
  pickup: {
    usage: 'pickup WHO [N] [stowed] ITEM [into=CONTAINER] [with=WHO]',
    summary: 'Picks something up. Weight never stops it, but a lack of room or hands does.',
    read(words) {
      const named = words.who();
      refuseAll(words);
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
    flags: [EVERYTHING],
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
      refuseAll(words);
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
      if (action.count > LIMITS.rolledUses && (drugs.has(action.item) || items.get(action.item).heals))
        words.fail(`${LIMITS.rolledUses} of these at most can be used at once`);
      return action;
    },
    write: (action, vocabulary) => [...write(action, vocabulary), writeSeat('on', action.on, vocabulary)],
  },
  wear: {
    usage: 'wear WHO ITEM',
    summary: 'Puts on armour, a shield or clothing that is being carried.',
    read(words) {
      const who = words.who();
      const { item, count } = readStack(words);
      if (count > 1) words.fail('wear puts on one thing at a time');
      return { type: 'wear', who, item: ofKind(words, item, ({ worn }) => worn > 0, 'cannot be worn') };
    },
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
