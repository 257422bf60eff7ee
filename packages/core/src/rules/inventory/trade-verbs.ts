import { COPPER_IN, isSlipFor, Money, Text, unknownName, type Seat } from '@tallystone/events';
import { quoted } from '../../kernel/grammar/tokens.ts';
import type { Verbs } from '../../kernel/grammar/verb.ts';
import { writeWho, type Vocabulary } from '../../kernel/grammar/vocabulary.ts';
import { Words } from '../../kernel/grammar/words.ts';
import { purseOf } from './coins.ts';
import {
  putInto,
  readInto,
  readSeatOption,
  readSome,
  refuseAll,
  whoNamed,
  write,
  writeSeat,
} from './gear-words.ts';
import { SUM, sumOf, writeSum } from './sums.ts';
import { listOf, readFinds, takeText } from './thing-words.ts';

const PRICED = new RegExp(
  `^(.+?),? (?:(?:for|at) |(?<!\\b(?:worth|and|valued at) )(?=\\d[\\d,.]* ?[pgesc]p\\b))(${SUM})( each| apiece)?$`,
  'iu',
);
const AROUND_SUM = new RegExp(`^(.*?) ?(${SUM}),? ?(.*)$`, 'iu');
const AMONG =
  /^(?:evenly|equally)? ?(?:(?:among|amongst|between|with(?= (?:the )?party| everyone)) (.+))?$/iu;

/** Takes `for 300 gp` or `at 5 sp each` off the things, or else reads `price=`. */
function readPriced(words: Words) {
  const option = words.option('price', Money);
  const whole = takeText(words);
  const [, text = whole, sum, each] = PRICED.exec(whole) ?? [];
  if (sum !== undefined && option !== null) words.fail('the price is given twice');
  const price = sum === undefined ? option : sumOf(sum).copper;
  return {
    text,
    /** One price for a list is put down to its first thing. */
    priceOf: (count: number | null, index: number): number | null => {
      if (price === null || each === undefined) return price && index > 0 ? 0 : price;
      return price * (count ?? words.fail('say how many, to go with a price for each'));
    },
  };
}

const writePrice = (price: number | null) => price !== null && `price=${price / COPPER_IN.gp}`;

function readAroundSum(words: Words) {
  const [, before = '', sum, after = ''] = AROUND_SUM.exec(takeText(words)) ?? [];
  const money = sumOf(sum ?? words.missing('the sum'));
  if (money.copper === 0) words.fail('the sum has to be more than nothing');
  return { before, money, after };
}

/** The member that some words name, if any. A slip in a member's name must not send the money out of the party. */
function payee(words: Words, text: string): Seat | null {
  const { names } = words.vocabulary;
  const named = new Words(text, words.vocabulary);
  const seat = named.optionalSeat();
  if (seat !== undefined && named.peek() === undefined) return seat;
  return text !== '' && names.some((name) => isSlipFor(text, name))
    ? words.fail(unknownName('character', text, names))
    : null;
}

/** With no name, it is the one character who has that much. */
function holderOfSum(words: Words, copper: number, { names, thingsOf, rules }: Vocabulary): Seat {
  const [only, second] = [...names.keys()].filter((seat) => purseOf(thingsOf?.(seat) ?? [], rules) >= copper);
  return only !== undefined && second === undefined ? only : words.missing('whose coins they are', names);
}

export const tradeVerbs: Verbs<'buy' | 'sell' | 'pay' | 'split'> = {
  buy: {
    usage: 'buy WHO [N] [stowed] ITEM [price=GOLD] [into=CONTAINER]',
    summary: 'Pays for something with carried coins, and takes the change.',
    chains: true,
    read(words) {
      const who = words.who();
      refuseAll(words);
      const { text: things, priceOf } = readPriced(words);
      const { text, into } = readInto(words, things);
      const list = listOf(words, text);
      const { additions, finds, rules } = readFinds(words, list, list.length === 1 && priceOf(1, 0) !== null);
      const purchases = finds.map((find, index) => {
        const count = find.count ?? 1;
        const price = priceOf(count, index);
        if (
          price === null &&
          !words.vocabulary.rules.items.find(find.item) &&
          rules.items.get(find.item).value === 0
        )
          words.fail('that is not in the catalogue, so give its price, as in "for 20 gp"');
        return { type: 'buy', who, ...putInto(words, find, into, rules), count, price } as const;
      });
      return [...additions, ...purchases];
    },
    write: (action, vocabulary) => [...write(action, vocabulary), writePrice(action.price)],
  },
  sell: {
    usage: 'sell WHO [N|all] ITEM [for SUM]',
    summary: 'Sells what is carried or stored: treasure for its worth, and gear for half its price.',
    chains: true,
    read(words) {
      const who = words.who();
      const { text, priceOf } = readPriced(words);
      return readSome(words, who, text).map(
        (thing, index) => ({ type: 'sell', who, ...thing, price: priceOf(thing.count, index) }) as const,
      );
    },
    write: (action, vocabulary) => [...write(action, vocabulary), writePrice(action.price)],
  },
  pay: {
    usage: 'pay WHO SUM [to OTHER] [for WHAT]',
    summary: 'Spends WHO’s coins, or hands them to a companion, with change.',
    chains: true,
    read(words) {
      const who = words.who();
      const { before, money, after } = readAroundSum(words);
      const [, named = '', reason = ''] = (before === '' && /^to (.+?)(?: (for .+))?$/iu.exec(after)) || [
        '',
        before,
        after,
      ];
      const to = readSeatOption(words, 'to') ?? payee(words, named);
      if (who !== 'party' && who.some((seat) => seat === to))
        words.fail('this takes two different characters');
      const said = [to === null && named && `to ${named}`, reason.replace(/^each\b ?/iu, '')]
        .filter(Boolean)
        .join(' ');
      return {
        type: 'pay',
        who,
        ...money,
        to,
        what: words.option('for', Text) ?? said.replace(/^for /iu, ''),
      };
    },
    write: (action, vocabulary) => [
      writeWho(action.who, vocabulary),
      writeSum(action),
      writeSeat('to', action.to, vocabulary),
      action.what !== '' && `for=${quoted(action.what)}`,
    ],
  },
  split: {
    usage: 'split WHO SUM [among WHO]',
    summary: 'Shares out WHO’s coins evenly among the people present, WHO included.',
    chains: true,
    read(words) {
      const { vocabulary } = words;
      const named = words.optionalSeat();
      const { before, money, after } = readAroundSum(words);
      const sharing = AMONG.exec(after);
      if (!/^(?:the)?$/iu.test(before)) words.fail(unknownName('character', before, vocabulary.names));
      if (!sharing) words.fail(`"${after}" does not belong here; write ${words.usage}`);
      const among = whoNamed(words.option('among', Text) ?? sharing?.[1] ?? 'party', vocabulary);
      return { type: 'split', who: named ?? holderOfSum(words, money.copper, vocabulary), ...money, among };
    },
    write: (action, vocabulary) => [
      writeWho(action.who, vocabulary),
      writeSum(action),
      action.among !== 'party' && `among ${writeWho(action.among, vocabulary)}`,
    ],
  },
};
