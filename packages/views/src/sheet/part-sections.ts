import {
  amountText,
  figureText,
  itemLabel,
  type AccountPart,
  type Finds,
  type LoadPart,
  type LoadSystem,
  type Reckoning,
  type Rulebook,
} from '@tallystone/core';
import { counted } from '@tallystone/events';
import { bare, houseMark, type SheetSection } from './section.ts';

const TITLES: Readonly<Record<LoadPart, string>> = {
  armour: 'Armour',
  shield: 'Shield',
  weapons: 'Weapons',
  coins: 'Coins and gems',
  heavy: 'Heavy items',
  bundles: 'Bundles',
  gear: 'Other gear',
  free: 'Worn',
  small: 'Small items',
  large: 'Large items',
  bags: 'Bags and chests',
};

const SPARE_LINES: Partial<Record<LoadPart, number>> = {
  weapons: 1,
  coins: 2,
  heavy: 2,
  bundles: 4,
  gear: 4,
  small: 3,
  large: 2,
};

/** A line for each bundle would bury the sheet of someone with thousands of arrows. */
const MOST_NUMBERED_APART = 3;

/** "Armour 3 + Shield 1 = 4 stones". */
export function sumText({ parts, carried }: Reckoning, system: LoadSystem, riders = 0): string {
  const terms = parts
    .filter(({ amount }) => amount > 0)
    .map(({ part, amount }) => `${TITLES[part].toLowerCase()} ${figureText(amount)}`);
  if (riders > 0) terms.push(`riders ${figureText(riders)}`);
  return `${terms.join(' + ') || 'nothing'} = ${amountText(carried, system)}`;
}

export function partSection(part: AccountPart, system: LoadSystem, rules: Rulebook): SheetSection {
  const section = {
    title: TITLES[part.part],
    total: part.part === 'free' ? 'no weight' : amountText(part.amount, system),
    spare: SPARE_LINES[part.part] ?? 0,
  };
  if (part.part === 'bundles')
    return {
      ...section,
      grid: bare('><', bundleRows(part, rules)),
      notes: working(part, 'bundle', system, rules),
    };
  const showsAmounts = part.path === null && part.part !== 'free';
  const rows = part.lines.map(({ item, count, amount, path }) => [
    itemLabel(item, count, rules),
    showsAmounts ? houseMark(rules, path) + figureText(amount) : '',
  ]);
  return { ...section, grid: bare('<>', rows), notes: working(part, null, system, rules) };
}

function working(
  { count, per, amount, path }: AccountPart,
  noun: string | null,
  system: LoadSystem,
  rules: Rulebook,
): string[] {
  if (path === null) return [];
  const rate = `${per}${houseMark(rules, path)} to a ${system.unit}`;
  if (count === 0) return [`${rate}.`];
  const rounding = amount === count / per ? '' : `, rounded ${amount > count / per ? 'up' : 'down'}`;
  return [`${noun === null ? figureText(count) : counted(count, noun)} at ${rate}${rounding}.`];
}

function bundleRows({ lines }: AccountPart, rules: Rulebook): string[][] {
  let numbered = 0;
  return lines.map(({ item, count, amount }) => {
    const first = numbered + 1;
    numbered += amount;
    const { kind, light } = rules.items.get(item);
    const state = (kind === 'container' && ' (empty)') || (kind === 'weapon' && !light && ' (stowed)') || '';
    return [numbersText(first, numbered), itemLabel(item, count, rules) + state];
  });
}

function numbersText(first: number, last: number): string {
  if (last - first >= MOST_NUMBERED_APART) return `${first}–${last}`;
  return Array.from({ length: last - first + 1 }, (_, index) => first + index).join(',');
}

/** What JDIMS counts, all of it in Small items. */
export function findsSections({ parts }: Finds, rules: Rulebook): SheetSection[] {
  return parts.map(({ part, lines, amount }) => ({
    title: part === 'free' ? 'Free items found' : `${TITLES[part]}${part === 'bags' ? '' : ' found'}`,
    total: part === 'free' ? 'no weight' : `${figureText(amount)} Small`,
    grid: bare(
      '<>',
      lines.map((line) => [
        itemLabel(line.item, line.count, rules),
        part === 'free' ? '' : figureText(line.amount),
      ]),
    ),
    spare: SPARE_LINES[part] ?? 0,
  }));
}

/** "7 Small at 5 to a Large + spells 2 = 3 Large items". */
export function countText(
  { small, smallPerLarge, burden }: Finds,
  carried: number,
  system: LoadSystem,
  riders: number,
): string {
  const terms = [
    `${small} Small, at ${smallPerLarge} to a Large`,
    burden !== 0 && `${burden < 0 ? '−' : '+'} ${Math.abs(burden)} for spells`,
    riders > 0 && `+ ${riders} for riders`,
  ];
  return `${terms.filter(Boolean).join(' ')} = ${amountText(carried, system)}`;
}
