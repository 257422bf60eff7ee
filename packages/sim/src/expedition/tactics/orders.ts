import {
  countOf,
  healthOf,
  isDown,
  lightLeft,
  lightToGetOut,
  refusalOf,
  spotHere,
  type Plan,
} from '@tallystone/core';
import type { Aim } from '@tallystone/events';
import { isWorthCaching } from './loot.ts';
import { remedy } from './potions.ts';
import type { Party } from './party.ts';
import type { Manoeuvre, Order } from './tactics.ts';

interface Drill {
  readonly possible: (party: Party) => boolean;
  readonly carryOut: (party: Party, because: string) => void;
}

/** Out with the haul, in again, and out with the rest; and as much again for the unforeseen. */
const WALKS_FOR_A_CACHE = 4;

/** Fights and halts lengthen the way out by about so much. */
const DELAYS = 1.5;

function reasonToHurry({ view, tactics }: Party): Party['hurry'] {
  if (healthOf(view, view.state.characters.keys()) < tactics.hurriesBelow) return 'wounds';
  return lightLeft(view) < DELAYS * lightToGetOut(view, tactics.slowestPaceHome) ? 'light' : null;
}

export function decide(party: Party, aim: Aim, reason: string): void {
  if (aim === 'home' && !party.homeward) {
    party.homeward = true;
    party.hurry = reasonToHurry(party);
  }
  party.route = [];
  party.act({ type: 'decide', aim, reason });
}

const anyoneOnTheirFeet = (party: Party) =>
  party.people().some((who) => !isDown(party.view.character(who), party.view.rules));
const isExploring = ({ expedition }: Party) => expedition.place >= 0 && expedition.aim === 'explore';

const FACING_FOES: Partial<Record<Manoeuvre, Drill>> = {
  fight: {
    possible: () => true,
    carryOut: (party) => party.act({ type: 'fight', who: 'party', summons: null }),
  },
  flee: {
    possible: anyoneOnTheirFeet,
    carryOut: (party) => party.act({ type: 'flee', who: 'party', summons: null }),
  },
  talk: {
    possible: (party) => party.view.state.encounter?.mood !== 'attacks' && anyoneOnTheirFeet(party),
    carryOut: (party) => party.act({ type: 'talk' }),
  },
};

const AT_LEISURE: Partial<Record<Manoeuvre, Drill>> = {
  tend: {
    possible: (party) => remedy(party) !== null,
    carryOut(party) {
      const action = remedy(party);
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
    carryOut: (party) => party.act({ type: 'search' }),
  },
  camp: {
    possible: (party) => party.expedition.aim !== 'camp' && !party.isNearlyHome(),
    carryOut: (party, because) => decide(party, 'camp', because),
  },
  cache: {
    possible: (party) =>
      isExploring(party) &&
      lightLeft(party.view) >= WALKS_FOR_A_CACHE * lightToGetOut(party.view) &&
      isWorthCaching(party),
    carryOut: (party, because) => decide(party, 'cache', because),
  },
  home: {
    possible: ({ homeward }) => !homeward,
    carryOut: (party, because) => decide(party, 'home', because),
  },
};

/** An action is taken at most once at any instant, never when taken by surprise, and no dose comes out of thin air. */
function canTake(party: Party, order: Order, plan: Plan): boolean {
  const { view } = party;
  const { action } = plan.command;
  if (party.followed.get(order) === view.state.now || refusalOf(view, plan)) return false;
  if (view.state.encounter?.surprised === 'party') return false;
  if (action.type !== 'dose' && action.type !== 'offer') return true;
  return (action.who === 'party' ? party.people() : action.who).every(
    (who) => countOf(view.character(who), action.drug) > 0,
  );
}

/** Follows the first order that holds and can be followed. Gives false if there is none. */
export function followOrders(party: Party): boolean {
  const drills = party.view.state.encounter ? FACING_FOES : AT_LEISURE;
  const holds = ({ when }: Order) => when === null || Boolean(party.player.read(when));
  for (const order of party.tactics.orders) {
    if (typeof order.do === 'string') {
      const drill = drills[order.do];
      if (drill === undefined || !holds(order) || !drill.possible(party)) continue;
      drill.carryOut(party, order.because);
    } else {
      if (!holds(order) || !canTake(party, order, order.do)) continue;
      party.followed.set(order, party.view.state.now);
      party.player.take(order.do);
    }
    return true;
  }
  return false;
}

export function answerFoes(party: Party): void {
  while (party.view.state.encounter) {
    party.route = [];
    if (!followOrders(party)) party.act({ type: 'fight', who: 'party', summons: null });
  }
}
