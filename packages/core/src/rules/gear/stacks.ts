import { deepEqual, type Holding, type Place, type Seat } from '@tallystone/events';

/** Whether two stacks are of one item kept in one way, and so belong on one line. */
export function alike(a: Holding, b: Holding): boolean {
  return (
    a.item === b.item &&
    a.place === b.place &&
    a.into === b.into &&
    (a.partner === b.partner || deepEqual(a.partner, b.partner))
  );
}

/** Spelt out, so that every stack has one shape and the code that reads them stays fast. */
export function resized({ item, place, into, partner }: Holding, count: number, found: number): Holding {
  return { item, count, place, found, into, partner };
}

/** The same things, kept in another way. */
export function rehoused(
  { item, count, found }: Holding,
  place: Place,
  into: string | null,
  partner: Holding['partner'],
): Holding {
  return { item, count, place, found, into, partner };
}

const NOBODY: readonly Seat[] = [];

/** The others who bear a stack. For a helper, the first is its owner. */
export function partnersOf({ partner }: Holding): readonly Seat[] {
  return typeof partner === 'number' ? [partner] : (partner ?? NOBODY);
}

export function withPartners(stack: Holding, partners: readonly Seat[], place = stack.place): Holding {
  return rehoused(stack, place, stack.into, partners.length > 1 ? partners : (partners[0] ?? null));
}

/** The end of `owner`'s shared stack that `helper` has. */
export function otherEnd(stack: Holding, owner: Seat, helper: Seat): Holding {
  return withPartners(stack, [owner, ...partnersOf(stack).filter((seat) => seat !== helper)], 'helping');
}

/** Some of a stack. What was found goes before what was brought. */
export function portion(stack: Holding, count: number): Holding {
  return resized(stack, count, Math.min(count, stack.found));
}

function lineFor(stacks: readonly Holding[], thing: Holding): number {
  for (let line = 0; line < stacks.length; line++) if (alike(stacks[line] as Holding, thing)) return line;
  return -1;
}

/** New kinds go to the end of the list, or to line `at`. */
export function withAdded(stacks: readonly Holding[], things: readonly Holding[], at = Infinity): Holding[] {
  const result = stacks.slice();
  for (const thing of things) {
    const line = lineFor(result, thing);
    if (line >= 0) {
      const there = result[line] as Holding;
      result[line] = resized(there, there.count + thing.count, there.found + thing.found);
    } else if (at < result.length) result.splice(at, 0, thing);
    else result.push(thing);
  }
  return result;
}

export function withRemoved(stacks: readonly Holding[], things: readonly Holding[]): Holding[] {
  const result = stacks.slice();
  for (const thing of things) {
    const line = lineFor(result, thing);
    if (line < 0) continue;
    const there = result[line] as Holding;
    const count = there.count - thing.count;
    if (count > 0)
      result[line] = resized(there, count, Math.min(count, Math.max(0, there.found - thing.found)));
    else result.splice(line, 1);
  }
  return result;
}

/** Up to `count` of an item. Spares go before what is worn or wielded, and later stacks before earlier. */
export function portionsOf(stacks: readonly Holding[], item: string, count: number): Holding[] {
  const portions: Holding[] = [];
  let wanted = count;
  for (const place of ['packed', 'ready']) {
    for (let index = stacks.length - 1; index >= 0 && wanted > 0; index--) {
      const stack = stacks[index];
      if (stack?.item !== item || stack.place !== place) continue;
      portions.push(portion(stack, Math.min(wanted, stack.count)));
      wanted -= stack.count;
    }
  }
  return portions;
}
