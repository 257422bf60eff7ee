import type { Stack } from '@tallystone/events';

/** Things that nobody carries, with one stack of each item. */
export type Pile = readonly Stack[];

export function countIn(stacks: readonly Stack[], item: string): number {
  let count = 0;
  for (const stack of stacks) if (stack.item === item) count += stack.count;
  return count;
}

export function addToPile(pile: Pile, item: string, count: number): Pile {
  if (count <= 0) return pile;
  const there = pile.find((stack) => stack.item === item);
  return there
    ? pile.with(pile.indexOf(there), { item, count: there.count + count })
    : [...pile, { item, count }];
}

export function heaped(pile: Pile, more: Pile): Pile {
  return more.reduce((so, { item, count }) => addToPile(so, item, count), pile);
}

/** Takes as many as there are, up to `count`. */
export function takeFromPile(pile: Pile, item: string, count: number): Pile {
  const there = pile.find((stack) => stack.item === item);
  if (there === undefined) return pile;
  const index = pile.indexOf(there);
  return there.count > count
    ? pile.with(index, { item, count: there.count - count })
    : pile.toSpliced(index, 1);
}
