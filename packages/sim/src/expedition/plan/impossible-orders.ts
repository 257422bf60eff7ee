import { itemNoun, tablesOf, type Rulebook } from '@tallystone/core';
import type { Action, Member, Problem, Who } from '@tallystone/events';
import type { Program } from '../../script/program.ts';
import type { ExpeditionPlan } from './plan.ts';

/** The item that an action cannot be taken without, and who has to have it. */
function needOf(action: Action): { readonly who: Who; readonly item: string } | null {
  if (action.type === 'dose' || action.type === 'offer') return { who: action.who, item: action.drug };
  return action.type === 'use' ? action : null;
}

/** Whether an action could put this item in someone's pack. */
function couldBring(action: Action, item: string): boolean {
  if (action.type === 'join') return action.newcomer !== null;
  if (action.type === 'rule') return /^hoards\b/iu.test(action.change.path);
  return (
    ['pickup', 'buy', 'give', 'take', 'outfit'].includes(action.type) &&
    'item' in action &&
    action.item === item
  );
}

/** The orders that could never be followed, since they take something that the taker has no way to come by. */
export function impossibleOrders(
  { tactics: { orders }, orderSources, supplies, site }: ExpeditionPlan,
  program: Program,
  party: readonly Member[],
  rules: Rulebook,
): Problem[] {
  const ordered = orders.map(({ do: order }) => (typeof order === 'string' ? null : order.command.action));
  const scripted = program.flatMap((step) => (step.op === 'act' ? [step.plan.command.action] : []));
  const isToBeHad = (item: string) =>
    supplies.some((stack) => stack.item === item) ||
    [...scripted, ...ordered].some((action) => action !== null && couldBring(action, item)) ||
    [...site.rooms.map(({ treasure }) => treasure), ...tablesOf(rules).hoards.values()].some((lots) =>
      lots.some(({ id }) => id === item),
    );

  const faults = ordered.map((action, index): Problem[] => {
    const need = action && needOf(action);
    if (!need || isToBeHad(need.item)) return [];
    // An addict buys doses in town.
    const lacks = ({ gear, addictedTo }: Member) =>
      !gear.some(({ item }) => item === need.item) && !addictedTo.includes(need.item);
    const { who } = need;
    const lacking =
      who === 'party' ? undefined : party.find((member, seat) => who.includes(seat) && lacks(member));
    if (!lacking && !party.every(lacks)) return [];
    const lack = lacking ? `${lacking.sheet.name} has no` : 'nobody has a';
    return [
      {
        path: ['orders', String(orderSources[index]), 'do'],
        message: `this order could never be followed, since ${lack} ${itemNoun(need.item, rules)}; add it to their gear, or to the expedition's supplies`,
      },
    ];
  });
  // An order for each member stands if any of them could follow it.
  return [...new Set(orderSources)].flatMap((source) => {
    const own = faults.filter((_, index) => orderSources[index] === source);
    return own.every(({ length }) => length > 0) ? (own[0] ?? []) : [];
  });
}
