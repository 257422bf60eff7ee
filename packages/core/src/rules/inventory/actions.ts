import {
  ROUND,
  type ActionOf,
  type inventoryActions,
  type Refusal,
  type Seat,
  type TypesIn,
} from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { instant, stage, type ActionRule, type ActionRules } from '../../kernel/game/stage.ts';
import { forEach, refusal, refusalFor, refusalForAny, type Precondition } from '../../kernel/game/targets.ts';
import { requireAble, requireAtTable, requirePerson, requirePresent } from '../characters/preconditions.ts';
import { countOf } from '../gear/gear.ts';
import { EVERYTHING } from '../gear/names.ts';
import { countIn } from '../gear/pile.ts';
import { makeReady, stow, whyNotReadied, whyNotStowed } from './arranging.ts';
import { eachWhoCan, inTurn, onlyOne, whyNone, type Act, type Check } from './each-who-can.ts';
import { takeAll, whyNotAllTaken } from './everything.ts';
import { hasPlaceFor } from './fitting.ts';
import { dropEverything, handOver, ownerOf, pickUp, putDown, whyKept } from './moving.ts';
import { arriving, leaving, received, whyNoPlace } from './placing.ts';
import { bearersOf, pickUpBetween, whyNotShared } from './sharing.ts';
import { buy, pay, sell, split, whyNotAfforded, whyNotBought, whyNotSold } from './trading.ts';
import { roundsToFind, useItem } from './using.ts';

const requireAblePerson: Precondition = (view, who) =>
  view.character(who).sheet.beast ? 'beast' : requireAble(view, who);

/** For an action whose item may have to be dug out first. Several dig at once, and wait for the slowest. */
function afterDigging<A extends ActionOf<'use' | 'draw'>>(check: Check<A>, act: Act<A>): ActionRule<A> {
  const dig = (action: A) =>
    stage((game) => {
      let rounds = 0;
      forEach(game, action.who, requireAblePerson, (_, who) => {
        if (!check(game, who, action)) rounds = Math.max(rounds, roundsToFind(game, who, action.item));
      });
      return rounds * ROUND;
    });
  return {
    refusal: whyNone(requireAblePerson, check),
    stages: (action) => [dig(action), inTurn(requireAblePerson, check, act, action)],
  };
}

const whyNotPickedUp: Check<ActionOf<'pickup'>> = (view, who, action) => {
  const { item, count, stowed, into } = action;
  // Tactics have just tried it on.
  if (!stowed && into === null && hasPlaceFor(view, who, item, count)) return null;
  return whyNoPlace(view, who, arriving(view, who, item, count, action));
};

const ownPickupRule = eachWhoCan(requireAble, whyNotPickedUp, (game, who, action) =>
  pickUp(game, who, action.item, action.count, action),
);

/** For several, who may have to carry it between them. */
const jointPickupRule: ActionRule<ActionOf<'pickup'>> = {
  refusal(view, action) {
    const bearers = bearersOf(view, action);
    if (bearers.length > 1) return whyNotShared(view, bearers, action);
    return ownPickupRule.refusal?.(view, bearers.length === 1 ? { ...action, who: bearers } : action) ?? null;
  },
  stages: (action) => [
    instant((game) => {
      const bearers = bearersOf(game, action);
      if (bearers.length > 1) return pickUpBetween(game, bearers, action);
      forEach(game, bearers.length === 1 ? bearers : action.who, requireAble, (_, who) => {
        if (!whyNotPickedUp(game, who, action)) pickUp(game, who, action.item, action.count, action);
      });
    }),
  ],
};

const gatherRule = eachWhoCan<ActionOf<'pickup'>>(
  requireAble,
  (view, who) => whyNotAllTaken(view, who, null),
  (game, who) => takeAll(game, who, null),
);

function pickupRuleFor({ who, item, partner }: ActionOf<'pickup'>): ActionRule<ActionOf<'pickup'>> {
  if (item === EVERYTHING) return gatherRule;
  return partner === null && onlyOne(who) !== undefined ? ownPickupRule : jointPickupRule;
}

function pass(game: Game, from: Seat, to: Seat, action: ActionOf<'give' | 'take'>): void {
  if (action.item === EVERYTHING) takeAll(game, to, from);
  else handOver(game, from, to, action.item, action.count ?? Infinity, action);
}

function whyNotPassed(view: View, from: Seat, to: Seat, action: ActionOf<'give' | 'take'>): Refusal | null {
  const { item, count } = action;
  if (item === EVERYTHING) return whyNotAllTaken(view, to, from);
  const things = received(view, to, leaving(view, from, item, count ?? Infinity), action);
  return whyKept(view, from, item, count) ?? whyNoPlace(view, to, things);
}

const whyNotUsed: Check<ActionOf<'use'>> = (view, who, { item, count, on }) => {
  const character = view.character(who);
  if (countOf(character, item) < count) return refusal('not-carried', who, item);
  const { kind, light } = view.rules.items.get(item);
  const isReady = character.gear.stacks.some((stack) => stack.item === item && stack.place === 'ready');
  if (kind === 'weapon' && !light && !isReady) return refusal('not-drawn', who, item);
  return on === null ? null : refusalFor(view, on, requirePresent);
};

function toFetch(view: View, who: Seat, action: ActionOf<'fetch'>) {
  const count = action.count ?? countIn(view.character(who).gear.stored, action.item);
  return arriving(view, who, action.item, count, action);
}

export const inventoryActionRules: ActionRules<TypesIn<typeof inventoryActions>> = {
  pickup: {
    refusal: (view, action) => pickupRuleFor(action).refusal?.(view, action) ?? null,
    stages: (action) => pickupRuleFor(action).stages(action),
  },
  drop: eachWhoCan(
    requirePresent,
    (view, who, { item, count }) =>
      item === EVERYTHING ? null : whyKept(view, ownerOf(view, who, item), item, count),
    (game, who, { item, count }) =>
      item === EVERYTHING ? dropEverything(game, who) : putDown(game, who, item, count ?? Infinity),
  ),
  give: {
    refusal: (view, action) =>
      refusalForAny(view, [action.who, action.to], requirePresent) ??
      whyNotPassed(view, action.who, action.to, action),
    stages: (action) => [instant((game) => pass(game, action.who, action.to, action))],
  },
  take: {
    refusal: (view, action) =>
      refusalFor(view, action.who, requireAble) ??
      refusalFor(view, action.from, requireAtTable) ??
      whyNotPassed(view, action.from, action.who, action),
    stages: (action) => [instant((game) => pass(game, action.from, action.who, action))],
  },
  buy: eachWhoCan(requireAblePerson, whyNotBought, buy),
  sell: eachWhoCan(requireAblePerson, whyNotSold, sell),
  pay: eachWhoCan(
    requireAblePerson,
    (view, who, { copper, to }) =>
      (to === null ? null : refusalFor(view, to, requirePresent)) ?? whyNotAfforded(view, who, copper),
    (game, who, action) => who !== action.to && pay(game, who, action),
  ),
  split: {
    refusal: (view, { who, copper, among }) =>
      refusalFor(view, who, requirePresent) ??
      refusalForAny(view, among, requirePerson) ??
      whyNotAfforded(view, who, copper),
    stages: (action) => [instant((game) => split(game, action))],
  },
  use: afterDigging(whyNotUsed, (game, who, { item, count, on }) =>
    useItem(game, who, item, count, on ?? who),
  ),
  wear: eachWhoCan(
    requireAblePerson,
    (view, who, { item }) => whyNotReadied(view, who, item, 1),
    (game, who, { item }) => makeReady(game, who, item, 1),
  ),
  draw: afterDigging(
    (view, who, { item, count }) => whyNotReadied(view, who, item, count),
    (game, who, { item, count }) => makeReady(game, who, item, count),
  ),
  stow: eachWhoCan(requirePresent, whyNotStowed, stow),
  store: eachWhoCan(
    requirePresent,
    (view, who, { item, count }) => whyKept(view, who, item, count),
    (game, who, { item, count }) =>
      game.emit({ type: 'stored', who, things: leaving(game, who, item, count ?? Infinity) }),
  ),
  fetch: eachWhoCan(
    requirePresent,
    (view, who, action) =>
      countIn(view.character(who).gear.stored, action.item) < (action.count ?? 1)
        ? refusal('not-stored', who, action.item)
        : whyNoPlace(view, who, toFetch(view, who, action)),
    (game, who, action) => game.emit({ type: 'fetched', who, things: toFetch(game, who, action) }),
  ),
  mount: {
    refusal: (view, { who, beast }) =>
      refusalFor(view, who, requireAblePerson) ??
      (view.character(who).gear.mount === null ? null : refusal('already-mounted', who)) ??
      (view.character(beast).sheet.beast ? null : refusal('not-a-mount', beast)) ??
      refusalFor(view, beast, requireAble),
    stages: ({ who, beast }) => [instant((game) => game.emit({ type: 'mounted', who, beast }))],
  },
  dismount: eachWhoCan(
    requireAtTable,
    (view, who) => (view.character(who).gear.mount === null ? refusal('not-mounted', who) : null),
    (game, who) => game.emit({ type: 'dismounted', who, beast: game.character(who).gear.mount ?? who }),
  ),
  reorder: eachWhoCan(
    requirePresent,
    (view, who, { items }) => {
      const lacking = items.find((item) => countOf(view.character(who), item) === 0);
      return lacking === undefined ? null : refusal('not-carried', who, lacking);
    },
    (game, who, { items }) => game.emit({ type: 'reordered', who, items }),
  ),
  recalculate: eachWhoCan(
    requirePresent,
    () => null,
    (game, who) => game.emit({ type: 'recalculated', who }),
  ),
};
