import type { System } from '../../kernel/engine/system.ts';
import { refusalFor } from '../../kernel/game/targets.ts';
import { numberField } from '../../kernel/status/field.ts';
import { requireAble, requirePerson } from '../characters/preconditions.ts';
import { tableActionRules } from './actions.ts';
import { afflict } from './ailments.ts';
import { xpSetter } from './experience.ts';
import { PHRASINGS } from './phrasings/index.ts';
import { tableReducers } from './reducers.ts';
import { tableStory } from './story.ts';
import { tableVerbs } from './verbs.ts';

/** What the GM does outside the game: comings and goings, levels, overruling and changes of rule. */
export const tableSystem: System = {
  character: {
    initial: { xp: 0 },
    copy(from, to) {
      to.xp = from.xp;
    },
  },
  state: {
    initial: { absences: [] },
    copy(from, to) {
      to.absences = from.absences;
    },
    moveTimes(state, move) {
      if (state.absences.length === 0) return;
      state.absences = state.absences.map(({ who, since, timers }) => ({
        who,
        since: move(since),
        timers: timers.map((timer) => ({ ...timer, due: move(timer.due) })),
      }));
    },
  },
  reducers: tableReducers,
  actions: tableActionRules,
  verbs: tableVerbs,
  phrasings: PHRASINGS,
  hooks: {
    afterSeating: afflict,
    vocabulary: (view) => ({
      now: view.state.now,
      people: [...view.state.characters.keys()].filter(
        (seat) => (refusalFor(view, seat, requirePerson) ?? refusalFor(view, seat, requireAble)) === null,
      ),
    }),
    characterFields: (who) => ({ xp: numberField((view) => view.character(who).xp) }),
    setters: () => ({ xp: xpSetter }),
    standing: (scene, who) => [
      scene.character(who).xp > 0 && `${scene.character(who).xp.toLocaleString('en-US')} xp`,
    ],
  },
  story: tableStory,
};
