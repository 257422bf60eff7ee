import type { Refusal, Seat } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { refusal } from '../../kernel/game/targets.ts';
import { countOf } from '../gear/gear.ts';
import { partnersOf } from '../gear/stacks.ts';
import { arriving, AS_USUAL, leaving, received, type Manner } from './placing.ts';

// These do as they are told. Whether there is room is for an action's refusal, or `mostThatFits`, to say first.

/** Takes what lies on the ground, and conjures the rest: the GM's world is outside the rules. */
export function pickUp(game: Game, who: Seat, item: string, count: number, manner: Manner = AS_USUAL): void {
  if (count > 0) game.emit({ type: 'picked-up', who, things: arriving(game, who, item, count, manner) });
}

/** Whose item it is that a character would put down: their own, or the one that they have an end of. */
export function ownerOf(view: View, who: Seat, item: string): Seat {
  const character = view.character(who);
  if (countOf(character, item) > 0) return who;
  return character.gear.helping.filter((stack) => stack.item === item).flatMap(partnersOf)[0] ?? who;
}

/** A curse lets go of the dead. */
function clings(view: View, who: Seat, item: string): boolean {
  return view.rules.items.get(item).cursed && view.character(who).presence !== 'dead';
}

/** Why a character could not part with `count` of an item, or with all that they have of it. */
export function whyKept(view: View, who: Seat, item: string, count: number | null): Refusal | null {
  if (countOf(view.character(who), item) < (count ?? 1)) return refusal('not-carried', who, item);
  return clings(view, who, item) ? refusal('cursed', who, item) : null;
}

/** Drops up to `count` of an item, with whatever they hold. */
export function putDown(game: Game, who: Seat, item: string, count: number): void {
  const owner = ownerOf(game, who, item);
  const things = clings(game, owner, item) ? [] : leaving(game, owner, item, count);
  if (things.length > 0) game.emit({ type: 'dropped', who: owner, things });
}

export function dropEverything(game: Game, who: Seat): void {
  for (const end of game.character(who).gear.helping) {
    const [owner = who] = partnersOf(end);
    putDown(game, owner, end.item, end.count);
  }
  const things = game.character(who).gear.stacks.filter(({ item }) => !clings(game, who, item));
  if (things.length > 0) game.emit({ type: 'shed', who, things });
}

export function handOver(
  game: Game,
  from: Seat,
  to: Seat,
  item: string,
  count: number,
  manner: Manner = AS_USUAL,
): void {
  const things = clings(game, from, item) ? [] : leaving(game, from, item, count);
  if (things.length > 0)
    game.emit({ type: 'handed-over', who: from, to, things, received: received(game, to, things, manner) });
}

/** Makes all that a character carries their starting point, which JDIMS rates by the normal rules. */
export function recalculate(game: Game, who: Seat): void {
  const { stacks, helping } = game.character(who).gear;
  if (helping.length > 0 || stacks.some(({ found }) => found > 0)) game.emit({ type: 'recalculated', who });
}
