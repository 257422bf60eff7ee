import * as E from 'fp-ts/lib/Either.js';
import { LIMITS } from '../basics/limits.ts';
import { notation } from '../codec/values.ts';

/** Money is counted in whole copper pieces, so that sums are exact. */
export const COPPER_IN = { cp: 1, sp: 10, ep: 50, gp: 100, pp: 1000 } as const;

/** A price in copper. A bare number is gold. */
export function parseMoney(text: string): E.Either<string, number> {
  const match = /^((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)\s*(cp|sp|ep|gp|pp)?$/u.exec(
    text.trim().toLowerCase(),
  );
  if (!match?.[1]) return E.left(`"${text}" is not a price, such as 5 gp or 2 sp`);
  const coins = Number(match[1].replaceAll(',', ''));
  if (coins > LIMITS.quantity) return E.left(`"${text}" is more than the limit of ${LIMITS.quantity} coins`);
  return E.right(Math.round(coins * COPPER_IN[(match[2] ?? 'gp') as keyof typeof COPPER_IN]));
}

export function inGold(copper: number): number {
  return copper / COPPER_IN.gp;
}

export function formatMoney(copper: number): string {
  return `${inGold(copper).toLocaleString('en-US')} gp`;
}

/** As a price list would have it, in the largest coin up to gold that leaves no change: `2 sp`. */
export function formatPrice(copper: number): string {
  const coin = (['gp', 'sp'] as const).find((larger) => copper % COPPER_IN[larger] === 0) ?? 'cp';
  const coins = copper / COPPER_IN[coin];
  return coins > LIMITS.quantity ? `${inGold(copper)} gp` : `${coins} ${coin}`;
}

export const Money = notation('a price, such as 5 gp', parseMoney);
