import { Signed } from '@tallystone/events';
import type { System } from '../../kernel/engine/system.ts';
import { flagField, numberField } from '../../kernel/status/field.ts';
import { setter } from '../characters/setters.ts';
import { encounterActionRules } from './actions.ts';
import { stateAc, unknownAmmunition, usualAc } from './arms.ts';
import { unknownAfflictions } from './band.ts';
import { faultsOfBattleSpells } from './battle-magic.ts';
import { bleed, isDying, startBleeding } from './dying.ts';
import { copyEncounter } from './encounter.ts';
import { encounterTopic } from './handbook.ts';
import { encounterHouseFigures, encounterNumbers } from './numbers.ts';
import { encounterReactions, encounterReducers } from './reducers.ts';
import { FIGHT_FIELDS } from './status.ts';
import { encounterStory } from './story.ts';
import { encounterVerbs } from './verbs.ts';

export const encounterSystem: System = {
  defaults: encounterNumbers,
  houseFigures: encounterHouseFigures,
  character: {
    initial: { bleeding: 'no' },
    copy(from, to) {
      to.bleeding = from.bleeding;
    },
  },
  state: {
    initial: { encounter: null, fights: { met: 0, fought: 0, won: 0, lost: 0, escaped: 0, caught: 0 } },
    copy(from, to) {
      to.encounter = from.encounter && copyEncounter(from.encounter);
      to.fights = from.fights;
    },
  },
  reducers: encounterReducers,
  reactions: encounterReactions,
  actions: encounterActionRules,
  verbs: encounterVerbs,
  timers: { bleeding: { fire: bleed, startedBy: 'bleeding', roll: 'combat.stabilising' } },
  hooks: {
    problems: (rules) => [...unknownAmmunition(rules), ...unknownAfflictions(rules)],
    faultsAsWritten: faultsOfBattleSpells,
    belowZero: startBleeding,
    afterSeating(game, who, { ac }) {
      if (ac !== null) stateAc(game, who, ac);
    },
    characterFields: (who) => ({
      ac: numberField((view) => usualAc(view, who), { inputs: ['abilities.dex', 'load.step'] }),
      dying: flagField((view) => isDying(view, who), { inputs: ['hp'] }),
    }),
    setters: () => ({ ac: setter(Signed, stateAc, 2) }),
    standing: (scene, who) => [isDying(scene, who) && 'dying'],
  },
  roots: { fights: { fields: FIGHT_FIELDS, isShown: ({ state }) => state.fights.met > 0 } },
  story: encounterStory,
  topic: encounterTopic,
};
