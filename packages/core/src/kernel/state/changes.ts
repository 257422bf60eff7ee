import type { Seat } from '@tallystone/events';

/** What a fact can depend on, besides one character's stats. They combine as bits. */
export const NON_STATS = 1;
export const OTHERS = 2;

/** A count of all the changes to any state, and where it stood when each scope last changed. Memos go by it. */
export const changes = { count: 0, byScope: [0, 0] };

/** The place in `byScope` for what depends on this much of a seat. The party's two come first. */
export function scopeOf(who: Seat, dependsOn: number): number {
  return (dependsOn & OTHERS ? 0 : 2 + 2 * who) + (dependsOn & NON_STATS);
}

export function noteNonStatChange(who: Seat): void {
  const { byScope } = changes;
  const scope = scopeOf(who, NON_STATS);
  while (byScope.length <= scope) byScope.push(0);
  byScope[scope] = byScope[scopeOf(who, OTHERS | NON_STATS)] = ++changes.count;
}

export function noteChange(who: Seat): void {
  noteNonStatChange(who);
  changes.byScope[scopeOf(who, 0)] = changes.byScope[scopeOf(who, OTHERS)] = changes.count;
}
