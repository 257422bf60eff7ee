import { COPPER_IN, decode, Money, problemsText } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { Misreading } from '../../kernel/grammar/words.ts';

type Coin = keyof typeof COPPER_IN;

export interface Sum {
  readonly copper: number;
  /** The smallest that it was named in. */
  readonly coin: Coin;
}

const NUMBER = String.raw`\d(?:[\d,.]*\d)?`;
const METAL = String.raw`[pgesc]p|platinum|gold|electrum|silver|copper`;
const COINS = String.raw`(${NUMBER}) ?(${METAL})\b(?: (?:pieces?|coins?)\b)?`;

/** `5 gp`, `5gp`, `5 gold pieces`, `2 gp and 5 sp`, or a bare number of gold. */
export const SUM =
  String.raw`(?<![\w.,+-])(?:${COINS}(?:(?: ?,| and)? ${COINS})*|${NUMBER}(?![\w.,]))`.replaceAll(
    /\((?!\?)/gu,
    '(?:',
  );

export function sumOf(text: string): Sum {
  const named = [...text.matchAll(new RegExp(COINS, 'giu'))];
  const parts = (named.length > 0 ? named : [['', text, 'gp']]).map(([, number, metal = '']) => {
    const coin = `${metal[0]?.toLowerCase()}p` as Coin;
    const copper = decode(Money, `${number} ${coin}`);
    if (E.isLeft(copper)) throw new Misreading(problemsText(copper.left));
    return { copper: copper.right, coin };
  });
  return parts.reduce((a, b) => ({
    copper: a.copper + b.copper,
    coin: COPPER_IN[a.coin] < COPPER_IN[b.coin] ? a.coin : b.coin,
  }));
}

export function writeSum({ copper, coin }: { readonly copper: number; readonly coin: string }): string {
  return `${copper / COPPER_IN[coin as Coin]} ${coin}`;
}
