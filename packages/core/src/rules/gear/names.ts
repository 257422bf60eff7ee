import { counted, type Ruleset, type Stack } from '@tallystone/events';

/** What `drop` takes in place of an item. */
export const EVERYTHING = 'everything';

/** An item's name with no number: "torch", "flask of oil". */
export function itemNoun(id: string, { items }: Ruleset): string {
  return items.get(id).name ?? id.replaceAll('-', ' ');
}

/** An item's name for a list: "torch", "6 torches", "1,200 gp". */
export function itemLabel(id: string, count: number, rules: Ruleset): string {
  const { kind, plural, name } = rules.items.get(id);
  const [noun, number] = [itemNoun(id, rules), count.toLocaleString('en-US')];
  if (kind === 'coin' && name === null) return `${number} ${noun}`;
  if (count === 1) return noun;
  return plural === null ? counted(count, noun) : `${number} ${plural}`;
}

/** An item's name for a story: "a torch", "6 torches", "chainmail", "1,200 gp". */
export function itemName(id: string, count: number, rules: Ruleset): string {
  const label = itemLabel(id, count, rules);
  const { kind, plural } = rules.items.get(id);
  const takesNoArticle =
    count !== 1 || kind === 'coin' || plural?.startsWith('suits of') || /^(?:the|an?) /iu.test(label);
  if (takesNoArticle) return label;
  return `${/^(?:[aeio]|u(?!ni)|hour)/iu.test(label) ? 'an' : 'a'} ${label}`;
}

/** The names of some stacks, with those of one item put together. */
export function itemNames(stacks: readonly Stack[], rules: Ruleset): string[] {
  const counts = new Map<string, number>();
  for (const { item, count } of stacks) counts.set(item, (counts.get(item) ?? 0) + count);
  return [...counts].map(([item, count]) => itemName(item, count, rules));
}
