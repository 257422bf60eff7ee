import type { encounterEvents, Outcome, TypesIn } from '@tallystone/events';
import { copyEach } from '../../kernel/state/copy-each.ts';
import { unchanged, type Reducers } from '../../kernel/state/reducer.ts';
import type { StateDraft } from '../../kernel/state/state.ts';
import { inventoryReducers } from '../inventory/reducers.ts';
import { encounterIn, newEncounter, type Fights } from './encounter.ts';

function count(state: StateDraft, what: keyof Fights): void {
  const { met, won, lost, escaped, caught } = state.fights;
  const fights = { met, won, lost, escaped, caught };
  fights[what]++;
  state.fights = fights;
}

const COUNTED_AS: Partial<Record<Outcome, keyof Fights>> = {
  slain: 'won',
  routed: 'won',
  defeat: 'lost',
  outran: 'escaped',
  'lost-at-corner': 'escaped',
  distracted: 'escaped',
  outlasted: 'escaped',
};

export const encounterReducers: Reducers<TypesIn<typeof encounterEvents>> = {
  'foes-appeared'(state, { band, distance, setting, inLair }) {
    state.encounter = newEncounter(band, distance, setting, inLair);
    count(state, 'met');
  },
  'surprise-settled'(state, { surprised }) {
    const encounter = encounterIn(state);
    encounter.surprised = surprised;
    encounter.partyActsFrom = surprised === 'party' ? 2 : 1;
    encounter.foesActFrom = surprised === 'foes' ? 2 : 1;
  },
  'foes-reacted'(state, { mood }) {
    encounterIn(state).mood = mood;
  },
  'sides-drawn'(state, { fighters, hp }) {
    const encounter = encounterIn(state);
    encounter.fighters = fighters;
    encounter.foes = copyEach(hp, (points) => ({ hp: points, sickened: null }));
  },
  'fight-began'(state, { partyFirst, losesRound }) {
    const encounter = encounterIn(state);
    encounter.phase = 'fight';
    encounter.partyFirst = partyFirst;
    encounter.gap = 0;
    encounter.partyActsFrom = Math.max(encounter.partyActsFrom, encounter.round + 1) + Number(losesRound);
  },
  'round-began'(state) {
    encounterIn(state).round++;
  },
  'foe-struck'(state, { foe, damage }) {
    const struck = encounterIn(state).foes[foe];
    if (struck) struck.hp = Math.max(0, struck.hp - damage);
  },
  'foe-missed': unchanged,
  'struck-by-foe': unchanged,
  'missed-by-foe': unchanged,
  'foe-exposed'(state, { foe, sickened }) {
    const exposed = encounterIn(state).foes[foe];
    if (exposed) exposed.sickened = sickened;
  },
  'potion-sought'(state, { who, foundIn }) {
    const encounter = encounterIn(state);
    encounter.searches = [...encounter.searches.filter((search) => search.who !== who), { who, foundIn }];
  },
  stabilised(state, { who }) {
    const encounter = encounterIn(state);
    encounter.stable = [...encounter.stable, who];
  },
  'morale-held'(state, { atHalf }) {
    encounterIn(state).moraleHeld = atHalf ? 'at-half' : 'at-first-death';
  },
  'chase-began'(state, { gap }) {
    const encounter = encounterIn(state);
    encounter.phase = 'chase';
    encounter.gap = gap;
  },
  'chase-ran'(state, { gap, feet }) {
    const encounter = encounterIn(state);
    encounter.gap = gap;
    encounter.feetRun += feet;
    encounter.roundsRun++;
  },
  shouldered: (state, { who, bearer }) =>
    inventoryReducers.mounted(state, { type: 'mounted', who, beast: bearer }),
  'set-down': (state, { who, bearer }) =>
    inventoryReducers.dismounted(state, { type: 'dismounted', who, beast: bearer }),
  caught(state) {
    encounterIn(state).cornered = true;
    count(state, 'caught');
  },
  'encounter-decided'(state, { outcome }) {
    encounterIn(state).outcome = outcome;
    const what = COUNTED_AS[outcome];
    if (what) count(state, what);
  },
  'encounter-closed'(state) {
    state.encounter = null;
  },
};
