import {
  capitalised,
  figureText,
  itemLabel,
  spaced,
  type AccountPart,
  type LoadSystem,
  type Reckoning,
  type Rulebook,
} from '@tallystone/core';
import { working } from './part-sections.ts';
import { bare, houseMark, type SheetSection } from './section.ts';

/** Past these, a thing has one line for all its slots, and empty slots are not drawn. */
const MOST_SLOTS = { ofOneThing: 6, drawn: 40 };
const CONTINUED = '(continued)';

interface Entry {
  readonly label: string;
  readonly slots: number;
}

/** Things that are rounded together, such as coins, are one entry. */
function entriesOf({ title, lines, sum, amount, per }: AccountPart, rules: Rulebook): Entry[] {
  const entries = lines.map(({ item, count, amount: slots, path, note }) => ({
    label: itemLabel(item, count, rules) + (note ? ` (${note})` : '') + houseMark(rules, path),
    slots,
  }));
  if (entries.length === 0) return amount > 0 ? [{ label: title.toLowerCase(), slots: amount }] : [];
  return per === null && sum === amount
    ? entries
    : [{ label: entries.map(({ label }) => label).join(', '), slots: amount }];
}

/** A box of numbered slots for each count, and one for what takes none. */
export function slotSections(
  { parts, steps, totals }: Reckoning,
  system: LoadSystem,
  rules: Rulebook,
): SheetSection[] {
  const free: string[][] = [];
  const boxes = totals.map((total, count): SheetSection => {
    const own = parts.filter((part) => part.count === count);
    const most = steps.at(-1)?.limits[count] ?? 0;
    const rows: string[][] = [];
    let filled = 0;
    const note = (slot: number) => {
      const step = steps.findIndex(({ limits }) => slot <= (limits[count] ?? 0));
      if (step < 0) return 'overloaded';
      const startsStep = step > 0 && slot - 1 <= (steps[step - 1]?.limits[count] ?? 0);
      return startsStep ? spaced(steps[step]?.effects.id ?? '') : '';
    };
    for (const { label, slots } of own.flatMap((part) => entriesOf(part, rules))) {
      const [first, last] = [Math.floor(filled) + 1, Math.ceil(filled + slots)];
      filled += slots;
      if (slots === 0) free.push([label]);
      else if (slots > MOST_SLOTS.ofOneThing) rows.push([`${first}–${last}`, label, note(last)]);
      else
        for (let slot = first; slot <= last; slot++)
          rows.push([String(slot), slot === first ? label : CONTINUED, note(slot)]);
    }
    for (let slot = Math.ceil(Math.max(filled, total)) + 1; slot <= Math.min(most, MOST_SLOTS.drawn); slot++)
      rows.push([String(slot), '', note(slot)]);
    return {
      title: capitalised(system.counts[count] ?? system.units),
      total: `${figureText(total)} of ${figureText(most)}`,
      grid: bare('><>', rows),
      notes: own.flatMap((part) =>
        part.per ? [`${part.title}: ${working(part, system, rules).join(' ')}`] : [],
      ),
    };
  });
  return [...boxes, { title: 'Not counted', grid: bare('<', free), spare: 3 }];
}
