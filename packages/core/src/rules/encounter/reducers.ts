import type { encounterEvents, Outcome, Seat, TypesIn } from '@tallystone/events';
import { schedule } from '../../kernel/state/agenda.ts';
import { withSeat } from '../../kernel/state/by-seat.ts';
import { copyEach } from '../../kernel/state/copy-each.ts';
import { unchanged, type Reducers } from '../../kernel/state/reducer.ts';
import { editNonStats, type StateDraft } from '../../kernel/state/state.ts';
import { addToPile } from '../gear/pile.ts';
import { inventoryReducers } from '../inventory/reducers.ts';
import { encounterIn, newEncounter, type Fights } from './encounter.ts';

function count(state: StateDraft, what: keyof Fights): void {
  const { met, fought, won, lost, escaped, caught } = state.fights;
  const fights = { met, fought, won, lost, escaped, caught };
  fights[what]++;
  state.fights = fights;
}

function stopBleeding(state: StateDraft, { who }: { readonly who: Seat }): void {
  if (state.characters[who]?.bleeding !== 'yes') return;
  editNonStats(state, who).bleeding = 'stopped';
  state.agenda = state.agenda.filter((timer) => timer.who !== who || timer.kind !== 'bleeding');
}

export const encounterReactions: Reducers<'healed' | 'wounded' | 'died' | 'spell-cast'> = {
  'spell-cast'({ encounter }, { caster, spell }) {
    if (encounter) encounter.boons = [...encounter.boons, { caster, spell }];
  },
  healed: stopBleeding,
  died: stopBleeding,
  wounded(state, { who }) {
    if (state.characters[who]?.bleeding === 'stopped') editNonStats(state, who).bleeding = 'no';
  },
};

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
  'sides-drawn'(state, { fighters, hp, back }) {
    const encounter = encounterIn(state);
    encounter.fighters = fighters;
    encounter.back = back;
    encounter.foes = copyEach(hp, (points) => ({ hp: points, sickened: null }));
  },
  'fight-began'(state, { partyFirst, losesRound, gap, isHard }) {
    const encounter = encounterIn(state);
    if (!encounter.hasFought) count(state, 'fought');
    encounter.hasFought = true;
    encounter.isHard = isHard;
    encounter.phase = 'fight';
    encounter.partyFirst = partyFirst;
    encounter.gap = gap;
    encounter.partyActsFrom = Math.max(encounter.partyActsFrom, encounter.round + 1) + Number(losesRound);
  },
  'round-began'(state) {
    encounterIn(state).round++;
  },
  'side-advanced'(state, { gap }) {
    encounterIn(state).gap = gap;
  },
  'missile-spent'(state, { who, item }) {
    const encounter = encounterIn(state);
    encounter.spent = withSeat(encounter.spent, who, addToPile(encounter.spent[who] ?? [], item, 1), []);
  },
  'foe-struck'(state, { foe, damage }) {
    const struck = encounterIn(state).foes[foe];
    if (struck) struck.hp = Math.max(0, struck.hp - damage);
  },
  'foe-missed': unchanged,
  'struck-by-foe': unchanged,
  'missed-by-foe': unchanged,
  'cast-at-foes': unchanged,
  'foe-bespelled'(state, { foe, damage }) {
    const struck = encounterIn(state).foes[foe];
    if (struck) struck.hp = damage === null ? 0 : Math.max(0, struck.hp - damage);
  },
  'spell-resisted': unchanged,
  'foe-sated'(state, { foe }) {
    const sated = encounterIn(state).foes[foe];
    if (sated) sated.hp = 0;
  },
  'foe-exposed'(state, { foe, sickened }) {
    const exposed = encounterIn(state).foes[foe];
    if (exposed) exposed.sickened = sickened;
  },
  'potion-sought'(state, { who, foundIn }) {
    const encounter = encounterIn(state);
    encounter.searches = [...encounter.searches.filter((search) => search.who !== who), { who, foundIn }];
  },
  'weapon-sought'(state, { who, foundIn }) {
    const encounter = encounterIn(state);
    encounter.armedFrom = withSeat(encounter.armedFrom, who, foundIn, 0);
  },
  bleeding(state, { who, cause, due }) {
    editNonStats(state, who).bleeding = 'yes';
    schedule(state, due, 'bleeding', who, cause);
  },
  stabilised: stopBleeding,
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
