import { ROAD, TOWN, type expeditionEvents, type TypesIn } from '@tallystone/events';
import { dayOf } from '../../kernel/state/calendar.ts';
import { copyEach } from '../../kernel/state/copy-each.ts';
import { unchanged, type Reducers } from '../../kernel/state/reducer.ts';
import { editNonStats, type StateDraft } from '../../kernel/state/state.ts';
import { mergedBand } from '../encounter/band.ts';
import { heaped, takeFromPile } from '../gear/pile.ts';
import { lose, putInStore } from '../inventory/reducers.ts';
import { expeditionIn, newExpedition, newSpot, spotHere } from './expedition.ts';
import { enterSheets } from './load-keeping.ts';

const here = (state: StateDraft) => spotHere(expeditionIn(state));
const ledger = (state: StateDraft) => expeditionIn(state).ledger;

/** What is on the ground stays behind. Along the road it joins all that was left there before. */
function leaveGround(state: StateDraft): void {
  const spot = here(state);
  spot.pile = expeditionIn(state).place === ROAD ? heaped(spot.pile, state.ground) : state.ground;
  state.ground = [];
}

export const expeditionReducers: Reducers<TypesIn<typeof expeditionEvents>> = {
  'expedition-planned'(state, { site }) {
    state.expedition = newExpedition(site, state.now);
  },
  paid(state, { copper, what, who }) {
    const accounts = ledger(state);
    accounts.cost += copper;
    if (what === 'beast') accounts.beastsBought = [...accounts.beastsBought, who];
  },
  'trip-began'(state) {
    const expedition = expeditionIn(state);
    expedition.trip++;
    expedition.tripBegan = state.now;
    expedition.aim = 'explore';
    expedition.fedDay = dayOf(state.now);
    expedition.unfed = [];
  },
  'aim-decided'(state, { aim, cause }) {
    const expedition = expeditionIn(state);
    const { trip, place, ledger: accounts } = expedition;
    expedition.aim = aim;
    if (aim === 'home' && place !== TOWN && accounts.turnedBack.at(-1)?.trip !== trip)
      accounts.turnedBack = [...accounts.turnedBack, { trip, cause: cause ?? 'order' }];
  },
  'goal-advanced'(state, { count }) {
    ledger(state).towardGoal += count;
  },
  'road-taken'(state, { feet, outbound }) {
    const expedition = expeditionIn(state);
    expedition.feetToGo = feet;
    expedition.outbound = outbound;
  },
  marched(state, { feet }) {
    expeditionIn(state).feetToGo -= feet;
    leaveGround(state);
  },
  'errand-began'(state, { until, watch }) {
    const expedition = expeditionIn(state);
    expedition.activityBegan = state.now;
    expedition.activityUntil = until;
    expedition.watch = watch;
  },
  'errand-ended'(state, { errand, seconds, step, rested }) {
    const expedition = expeditionIn(state);
    if (rested) expedition.restedAt = state.now;
    if (expedition.place >= 0 && errand !== 'halt') {
      const { secondsAtStep } = expedition.ledger;
      expedition.ledger.secondsAtStep = copyEach(secondsAtStep, (spent, other) =>
        other === Math.min(step, 3) ? spent + seconds : spent,
      );
    }
    const watcher = expedition.watch === null ? null : editNonStats(state, expedition.watch);
    if (watcher?.night) watcher.night.awake += seconds;
  },
  'light-lit'(state, { until }) {
    expeditionIn(state).lightUntil = until;
  },
  'darkness-changed'(state, { dark }) {
    expeditionIn(state).dark = dark;
  },
  travelled: unchanged,
  'meal-taken'(state, { who, day, from }) {
    if (from !== 'ration') return;
    editNonStats(state, who).ateOn = day;
    const { expedition } = state;
    if (expedition) expedition.unfed = expedition.unfed.map((days, seat) => (seat === who ? 0 : days));
  },
  'day-fed'(state, { day, unfed }) {
    const expedition = expeditionIn(state);
    expedition.fedDay = day;
    expedition.unfed = unfed;
  },
  'wanderers-neared'(state) {
    expeditionIn(state).wanderers++;
  },
  'wanderers-arrived'(state) {
    expeditionIn(state).wanderers--;
    ledger(state).wanderersMet++;
  },
  moved(state, { to, leftFor, wayOut, feetOut }) {
    const expedition = expeditionIn(state);
    if (leftFor !== null) here(state).leftFor = leftFor;
    leaveGround(state);
    if (expedition.place < 0 || to < 0) {
      expedition.restedAt = state.now;
      expedition.wanderers = 0;
      expedition.dark = false;
    }
    expedition.cameFrom = expedition.place;
    expedition.place = to;
    expedition.spots[to - TOWN] ??= newSpot(wayOut, feetOut);
    const spot = here(state);
    spot.wayOut = wayOut;
    spot.feetOut = feetOut;
    if (to !== ROAD) state.ground = spot.pile;
  },
  'room-stocked'(state, { foes, trap, hoard, worth }) {
    const spot = here(state);
    spot.foes = foes;
    spot.trap = trap;
    if (foes) spot.hoard = hoard;
    else state.ground = heaped(state.ground, hoard);
    ledger(state).found += worth;
  },
  'trap-sprung'(state) {
    here(state).trap = null;
    ledger(state).trapsSprung++;
  },
  'trap-escaped': unchanged,
  'trap-found'(state) {
    here(state).trap = null;
  },
  'secret-door-found'(state, { to }) {
    const spot = here(state);
    spot.secrets = [...spot.secrets, to];
  },
  searched(state) {
    here(state).searches++;
  },
  'lair-cleared'(state, { hoard }) {
    const spot = here(state);
    state.ground = heaped(state.ground, hoard);
    spot.foes = null;
    spot.hoard = [];
  },
  'lair-spared'(state, { survivors, truce }) {
    const spot = here(state);
    if (spot.foes)
      spot.foes = mergedBand(
        spot.foes.map(({ monster }, kind) => ({ monster, count: survivors[kind] ?? 0 })),
      );
    spot.foesMetOn = expeditionIn(state).trip;
    spot.truce = truce;
  },
  'treasure-thrown'(state, { copper }) {
    here(state).thrown += copper;
  },
  'bait-taken'(state, { things, copper }) {
    const spot = here(state);
    state.ground = things.reduce((pile, { item, count }) => takeFromPile(pile, item, count), state.ground);
    spot.thrown -= copper;
    spot.taken += copper;
  },
  salvaged: unchanged,
  'belongings-noted'(state, { who, things }) {
    const expedition = expeditionIn(state);
    expedition.belongings = [...expedition.belongings, { who, things }];
  },
  'haul-pooled': (state, { who, things }) => lose(state, who, things),
  'share-stored': (state, { who, things }) => putInStore(state, who, things),
  'treasure-banked'(state, { copper, found }) {
    if (found) ledger(state).banked += copper;
  },
  'sheets-noted': enterSheets,
  'trip-ended'(state, { wiped }) {
    const accounts = ledger(state);
    expeditionIn(state).belongings = [];
    accounts.secondsOut += state.now - expeditionIn(state).tripBegan;
    if (wiped) accounts.wipes++;
  },
};
