import { compact } from '../basics/compact.ts';
import { COPPER_IN } from '../notation/money.ts';
import type { Item } from './items.ts';

export const MOST_ENHANCEMENT = 5;

/** The SRD's prices in gold: for the masterwork that it has to be, and for the square of the bonus. */
const PRICE = { weapon: { masterwork: 300, squared: 2000 }, armour: { masterwork: 150, squared: 1000 } };

/** Splits `+3 longsword` or `longsword +3`, and their id, `+3-longsword`. */
export function splitEnhancement(text: string): { readonly bonus: number; readonly base: string } | null {
  const match =
    /^\+(?<bonus>\d+)[\s-]*(?<base>\D.*)$/u.exec(text.trim()) ??
    /^(?<base>.*\S)\s+\+(?<bonus>\d+)$/u.exec(text.trim());
  const { bonus, base } = match?.groups ?? {};
  return base === undefined ? null : { bonus: Number(bonus), base };
}

/** A magic weapon, armour or shield as the SRD has it. Nothing else takes a bonus. */
export function enhanced(item: Item, bonus: number): Item | undefined {
  const { id, kind, name, plural, damage } = item;
  const protects = kind === 'armour' || kind === 'shield';
  const strikes = kind === 'weapon' && damage !== null;
  if (!(protects || strikes) || bonus < 1 || bonus > MOST_ENHANCEMENT || id.startsWith('+')) return undefined;
  const { masterwork, squared } = PRICE[protects ? 'armour' : 'weapon'];
  return compact({
    ...item,
    id: `+${bonus}-${id}`,
    name: `+${bonus} ${name ?? id.replaceAll('-', ' ')}`,
    plural: plural?.replace(/^(?:suits of )?/u, `$&+${bonus} `) ?? null,
    aliases: [],
    value: item.value + (masterwork + squared * bonus * bonus) * COPPER_IN.gp,
    ...(protects
      ? { ac: item.ac + bonus, checkPenalty: Math.min(0, item.checkPenalty + 1) }
      : { enhancement: bonus }),
  });
}
