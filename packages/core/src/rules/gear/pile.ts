import type { Stack } from '@tallystone/events';

/** Things that nobody carries, with one stack of each item. */
export type Pile = readonly Stack[];

export function countIn(stacks: readonly Stack[], item: string): number {
  let count = 0;
  for (const stack of stacks) if (stack.item === item) count += stack.count;
  return count;
}

function lineFor(pile: Pile, item: string): number {
  for (let line = 0; line < pile.length; line++) if ((pile[line] as Stack).item === item) return line;
  return -1;
}

export function addToPile(pile: Pile, item: string, count: number): Pile {
  if (count <= 0) return pile;
  const line = lineFor(pile, item);
  const added = pile.slice();
  if (line < 0) added.push({ item, count });
  else added[line] = { item, count: (pile[line] as Stack).count + count };
  return added;
}

export function heaped(pile: Pile, more: Pile): Pile {
  let heap = pile;
  for (const { item, count } of more) heap = addToPile(heap, item, count);
  return heap;
}

/** Takes as many as there are, up to `count`. */
export function takeFromPile(pile: Pile, item: string, count: number): Pile {
  const line = lineFor(pile, item);
  if (line < 0) return pile;
  const left = (pile[line] as Stack).count - count;
  return left > 0 ? pile.with(line, { item, count: left }) : pile.toSpliced(line, 1);
}

/** What is left of a pile once as many of these as there are have been taken. */
export function lessened(pile: Pile, things: Pile): Pile {
  let left = pile;
  for (const { item, count } of things) left = takeFromPile(left, item, count);
  return left;
}
