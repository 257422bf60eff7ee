import { signed } from '@tallystone/events';
import type { Entry } from '../entries/entry.ts';
import { quote } from '../entries/remarks.ts';
import type { Header } from './header.ts';

const UNARMOURED = { ascending: 10, descending: 9 };
/** No armour comes near this, so a larger figure ends in a footnote mark. */
const HIGHEST_AC = 30;

/** `+5`, `15`, `3 [16]`, `12 + Dex modifier (max 2)`. */
const AC =
  /^(?:\d+ ?\[(?<bracketed>\d+)\]|(?<sign>[+\-−–])?(?<figure>\d+)(?:\.0+)?(?: bonus)?(?<dex> ?\+ ?dex[a-z. ]*(?:\(max(?:imum)?\.? \+?(?<maxDex>\d+)\))?)?)[*†‡¹²³⁴⁵]*$/iu;

/** Tables give armour a bonus, its wearer's whole AC, or an AC that falls as it improves. The rules want the bonus. */
export function withArmourBonuses(entries: readonly Entry[], header: Header): Entry[] {
  const heading = header.texts[header.headings.findIndex((one) => one?.column.key === 'ac')] ?? '';
  const isBonus = header.isExported || /bonus/iu.test(heading);
  // Where some armour adds Dexterity to its total, the rest does not.
  const listsDex = entries.some(({ values }) => AC.exec(String(values.get('ac')))?.groups?.dex);
  const descends = !isBonus && fallsWithWeight(entries);

  return entries.map((entry) => {
    const text = entry.values.get('ac');
    if (typeof text !== 'string') return entry;
    const values = new Map(entry.values);
    values.delete('ac');
    const { bracketed, sign, figure = bracketed, dex, maxDex } = AC.exec(text)?.groups ?? {};
    if (figure === undefined) {
      entry.remark('left-out', `its ac is left out: ${quote(text)} is not an armour class, such as +5 or 15`);
      return { ...entry, values };
    }
    const hasMark = !header.isExported && Number(figure) > HIGHEST_AC;
    const value = Number(hasMark ? figure.slice(0, -1) : figure);
    const assume = (bonus: number, reason: string) => {
      entry.remark(
        'assumed',
        `its AC of ${quote(text)} is taken for ${reason}, so its bonus is ${signed(bonus)}`,
      );
      values.set('ac', bonus);
    };

    if (hasMark && (isBonus || sign)) assume(value, 'one with a footnote mark');
    else if (isBonus || sign === '+') values.set('ac', sign && sign !== '+' ? -value : value);
    else if (sign) assume(value, 'a change to a descending AC');
    else if (value >= UNARMOURED.ascending) assume(value - UNARMOURED.ascending, 'its wearer’s whole AC');
    else if (descends && !isShield(entry)) assume(UNARMOURED.descending - value, 'a descending AC');
    else assume(value, 'a bonus');
    const mostDex = dex ? maxDex : listsDex && !sign && value >= UNARMOURED.ascending ? '0' : undefined;
    if (mostDex !== undefined && !values.has('maxDex')) values.set('maxDex', Number(mostDex));
    return { ...entry, values };
  });
}

const isShield = ({ name }: Entry) => /shield|buckler|helm/iu.test(name);

function fallsWithWeight(entries: readonly Entry[]): boolean {
  const suits = entries
    .filter((entry) => /^\d$/u.test(String(entry.values.get('ac'))) && !isShield(entry))
    .map(({ values }) => ({ ac: Number(values.get('ac')), lb: Number(values.get('lb') ?? 0) }))
    .toSorted((a, b) => a.lb - b.lb);
  // With no weights, the order stays as listed, which is from the lightest.
  return (suits.at(-1)?.ac ?? 0) < (suits[0]?.ac ?? 0);
}
