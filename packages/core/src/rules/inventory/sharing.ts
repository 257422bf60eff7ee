import type { ActionOf, Refusal, Seat } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { refusalForAny } from '../../kernel/game/targets.ts';
import { requireAble } from '../characters/preconditions.ts';
import { otherEnd } from '../gear/stacks.ts';
import { sharedWith } from './fitting.ts';
import { canShare, freeHands, whyNoPlace } from './placing.ts';

type Pickup = ActionOf<'pickup'>;

/**
 * Who picks a big thing up between them, with its owner first; or nobody, if each picks up their own. For `party`
 * it is the people who have a hand for it.
 */
export function bearersOf(view: View, { who, item, count, partner }: Pickup): readonly Seat[] {
  if (partner === null && !canShare(view.rules.items.get(item), view.rules)) return [];
  if (who !== 'party') return partner === null ? who : [...who, partner];
  const able = [...view.state.characters.keys()].filter((seat) => !requireAble(view, seat));
  const free = able.filter((seat) => freeHands(view, seat) >= count);
  const people = free.filter((seat) => !view.character(seat).sheet.beast);
  return people.length > 0 ? people : free.slice(0, 1);
}

export function whyNotShared(view: View, bearers: readonly Seat[], { item, count }: Pickup): Refusal | null {
  const [owner = 0, ...helpers] = bearers;
  const shared = sharedWith(item, count, helpers);
  return helpers.reduce(
    (found, helper) => found ?? whyNoPlace(view, helper, [otherEnd(shared, owner, helper)]),
    refusalForAny(view, bearers, requireAble) ?? whyNoPlace(view, owner, [shared]),
  );
}

export function pickUpBetween(game: Game, bearers: readonly Seat[], { item, count }: Pickup): void {
  const [owner = 0, ...helpers] = bearers;
  game.emit({ type: 'picked-up', who: owner, things: [sharedWith(item, count, helpers)] });
}
