import {
  commandOf,
  countOf,
  countStanding,
  lightLeft,
  lightToGetOut,
  partyHealth,
  type Plan,
  planOf,
  refusalOf,
  spotHere,
} from '@tallystone/core';
import { perKey, type Aim, type HomeFor, type Seat } from '@tallystone/events';
import { isWorthCaching } from './loot.ts';
import { remedy } from './potions.ts';
import { goBackForThings } from './routes.ts';
import { cureSpell, CURES_BELOW } from './spells.ts';
import type { Party } from './party.ts';
import type { Manoeuvre, Order, Tactics } from '../plan/tactics.ts';

interface OrderHandler {
  readonly possible: (party: Party) => boolean;
  readonly carryOut: (party: Party, order: Order) => void;
  /** Whether `carryOut` records the reason. For any other handler it goes into a note. */
  readonly recordsReason?: true;
}

/** A cache needs light for three walks (out, back in, out again), and one more as a margin. */
const WALKS_FOR_A_CACHE = 4;

/** Fights and halts multiply the time to get out by about this. */
const DELAYS = 1.5;

const FIGHT = planOf(commandOf({ type: 'fight', who: 'party', summons: null }));
const FLEE = planOf(commandOf({ type: 'flee', who: 'party', summons: null, manner: null }));
const TALK = planOf(commandOf({ type: 'talk' }));
const SEARCH = planOf(commandOf({ type: 'search' }));

function reasonToHurry({ view, tactics }: Party): Party['hurry'] {
  if (partyHealth(view) < tactics.hurriesBelow) return 'wounds';
  return lightLeft(view) < DELAYS * lightToGetOut(view, tactics.slowestPaceHome) ? 'light' : null;
}

export function decide(party: Party, aim: Aim, reason: string, cause: HomeFor | null = null): void {
  if (aim === 'home' && !party.homeward) {
    party.homeward = true;
    party.hurry = reasonToHurry(party);
  }
  party.route = [];
  party.isRetiring = false;
  party.act({ type: 'decide', aim, reason, cause });
}

/** Ends the day's work, however early. */
export function retire(party: Party, reason: string): void {
  decide(party, 'camp', reason);
  party.isRetiring = true;
}

const anyoneOnTheirFeet = ({ view }: Party) => countStanding(view) > 0;
const isExploring = ({ expedition }: Party) => expedition.place >= 0 && expedition.aim === 'explore';

const IN_ENCOUNTER: Partial<Record<Manoeuvre, OrderHandler>> = {
  fight: {
    possible: () => true,
    carryOut: (party) => party.player.take(FIGHT),
  },
  flee: {
    possible: anyoneOnTheirFeet,
    carryOut: (party) => party.player.take(FLEE),
  },
  talk: {
    possible: (party) => party.view.state.encounter?.mood !== 'attacks',
    carryOut: (party) => party.player.take(TALK),
  },
};

const OUTSIDE_ENCOUNTER: Partial<Record<Manoeuvre, OrderHandler>> = {
  tend: {
    possible: (party) => (cureSpell(party, CURES_BELOW) ?? remedy(party.view)) !== null,
    carryOut(party) {
      const action = cureSpell(party, CURES_BELOW) ?? remedy(party.view);
      if (action) party.act(action);
    },
  },
  rest: {
    possible: ({ expedition }) => expedition.place >= 0,
    carryOut: (party) =>
      party.act({ type: 'halt', seconds: party.view.rules.exploration.restTakes, watch: null }),
  },
  recover: {
    possible: ({ view }) =>
      view.state.characters.some(
        ({ presence, fatigue, compounded }) =>
          presence === 'present' && (fatigue === 'exhausted' || compounded),
      ),
    carryOut: (party) =>
      party.act({ type: 'halt', seconds: party.view.rules.sleep.liftsExhaustion, watch: null }),
  },
  search: {
    possible: (party) =>
      isExploring(party) &&
      spotHere(party.expedition).foes === null &&
      lightLeft(party.view) >= party.view.rules.exploration.searchTakes,
    carryOut: (party) => party.player.take(SEARCH),
  },
  camp: {
    possible: (party) => party.expedition.aim !== 'camp' && !party.isNearlyHome(),
    carryOut: (party, { because }) => decide(party, 'camp', because),
    recordsReason: true,
  },
  retire: {
    // A party that is no better for its night does not lie down again.
    possible: ({ view, expedition: { aim, place, wokeAt }, homeward }) =>
      !homeward && aim !== 'camp' && place >= 0 && view.state.now > wokeAt,
    carryOut: (party, { because }) => retire(party, because),
    recordsReason: true,
  },
  cache: {
    possible: (party) =>
      isExploring(party) &&
      lightLeft(party.view) >= WALKS_FOR_A_CACHE * lightToGetOut(party.view) &&
      isWorthCaching(party),
    carryOut: (party, { because }) => decide(party, 'cache', because),
    recordsReason: true,
  },
  home: {
    possible: ({ homeward }) => !homeward,
    carryOut: (party, { because, cause }) => decide(party, 'home', because, cause),
    recordsReason: true,
  },
};

/** Doses must be carried: all who are named need one, and `party` means those who have one. */
function withCarriedDoses(party: Party, plan: Plan): Plan | null {
  const { view } = party;
  const { action } = plan.command;
  if (action.type !== 'dose' && action.type !== 'offer') return plan;
  const hasDose = (who: Seat) => countOf(view.character(who), action.drug) > 0;
  if ((action.who === 'party' ? party.people() : action.who).every(hasDose)) return plan;
  if (action.who !== 'party') return null;
  const planFor = (who: readonly Seat[]) => planOf({ ...plan.command, action: { ...action, who } });
  const takers = party.people().filter((who) => hasDose(who) && !refusalOf(view, planFor([who])));
  return takers.length > 0 ? planFor(takers) : null;
}

/** An action is taken at most once at any instant, and never when taken by surprise. */
function canTake(party: Party, order: Order, plan: Plan): boolean {
  const { view } = party;
  if (party.followed.get(order) === view.state.now || refusalOf(view, plan)) return false;
  return view.state.encounter?.surprised !== 'party' && withCarriedDoses(party, plan) !== null;
}

/** The handler of an order, if it has one in this situation. An order that is an action has one in every situation. */
function handlerOf(order: Order, handlers: typeof OUTSIDE_ENCOUNTER): OrderHandler | undefined {
  const ordered = order.do;
  if (typeof ordered === 'string') return handlers[ordered];
  return {
    possible: (party) => canTake(party, order, ordered),
    carryOut(party) {
      party.followed.set(order, party.view.state.now);
      party.follow(withCarriedDoses(party, ordered) ?? ordered);
    },
  };
}

function ordersFor({ orders }: Tactics, handlers: typeof OUTSIDE_ENCOUNTER) {
  return orders.flatMap((order) => {
    const handler = handlerOf(order, handlers);
    return handler ? [{ order, handler }] : [];
  });
}

const sortedOrders = perKey((tactics: Tactics) => ({
  inEncounter: ordersFor(tactics, IN_ENCOUNTER),
  outsideEncounter: ordersFor(tactics, OUTSIDE_ENCOUNTER),
}));

/** Follows the first order that holds and can be followed. Gives false if there is none. */
export function followOrders(party: Party): boolean {
  const { inEncounter, outsideEncounter } = sortedOrders(party.tactics);
  for (const { order, handler } of party.view.state.encounter ? inEncounter : outsideEncounter) {
    const { when, because } = order;
    if ((when !== null && !party.player.read(when)) || !handler.possible(party)) continue;
    if (because !== '' && !handler.recordsReason) party.attempt({ type: 'note', text: because });
    handler.carryOut(party, order);
    return true;
  }
  return false;
}

export function answerFoes(party: Party): void {
  while (party.view.state.encounter) {
    const { place } = party.expedition;
    party.route = [];
    if (!followOrders(party)) party.player.take(FIGHT);
    if (party.expedition.place !== place) goBackForThings(party, place);
  }
}
