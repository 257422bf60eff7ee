import { Seat, type Condition, type RulesetDocument, type TriggerMoment } from '@tallystone/events';
import type { System } from '../../kernel/engine/system.ts';
import { Game } from '../../kernel/game/game.ts';
import { announce } from '../../kernel/game/moments.ts';
import type { TimerRule } from '../../kernel/game/timers.ts';
import { overlay } from '../../kernel/ruleset/document.ts';
import { numberField } from '../../kernel/status/field.ts';
import { conditionActionRules } from './actions.ts';
import { conditionStanding } from './afflictions.ts';
import { recur, runOut, show } from './course.ts';
import { changeCondition, endTimedEffects } from './cures.ts';
import { houseRuleFaults, ownEffectLists } from './faults.ts';
import { conditionTopic } from './handbook.ts';
import { conditionReactions, conditionReducers } from './reducers.ts';
import { spellOutPatch, SRD_CONDITIONS, SRD_TRAITS } from './rule-sets.ts';
import { levelOf, standingEffects } from './standing.ts';
import { conditionSlice, counterOf } from './state.ts';
import { conditionStory } from './story.ts';
import { fireTriggers } from './triggers.ts';
import { conditionVerbs } from './verbs.ts';
import { matchWornThings, noteLoadStep, watch } from './watch.ts';
import { writtenSpells } from './written-spells.ts';

function withCondition(rule: (game: Game, who: Seat, condition: Condition) => void): TimerRule['fire'] {
  return (game, who, id) => rule(game, who, game.rules.conditions.get(id));
}

/** The sources of stored modifiers that one cause can impose again and again. */
const REPEATED = new Set(['course', 'trigger', 'use', 'until-healed']);

/** House rules as data: effects, conditions, counters and triggers. */
export const conditionSystem: System = {
  defaults: overlay(SRD_CONDITIONS, SRD_TRAITS) as RulesetDocument,
  movedRules: { hunger: 'conditions.hunger', 'combat.weary': 'conditions.weary.penalty' },
  houseFigures: ['conditions.bed-rest.onset', 'conditions.bed-rest.triggers'],
  character: conditionSlice,
  reducers: conditionReducers,
  reactions: conditionReactions,
  actions: conditionActionRules,
  verbs: conditionVerbs,
  timers: {
    'effects-end': { fire: endTimedEffects, startedBy: 'effects-timed' },
    'condition-shows': { fire: withCondition(show), startedBy: 'condition-began' },
    'condition-save': { fire: withCondition(recur), startedBy: 'condition-began', roll: 'conditions.save' },
    'condition-ends': { fire: withCondition(runOut), startedBy: 'condition-began' },
    moment: {
      fire: (game, who, moment) => announce(game, who, moment as TriggerMoment),
      startedBy: 'moment-awaited',
    },
  },
  hooks: {
    spellOut: spellOutPatch,
    faultsAsWritten: houseRuleFaults,
    effectLists: ownEffectLists,
    standingEffects,
    countsOnce: (source) => REPEATED.has(source),
    changeCondition,
    atMoment: fireTriggers,
    afterStep: watch,
    afterSeating(game, who) {
      matchWornThings(game, who, true);
      noteLoadStep(game, who);
    },
    spells: writtenSpells,
    characterFields: (who, { conditions, counters }) => ({
      conditions: Object.fromEntries(
        conditions.ids.map((id) => [id, numberField((view) => levelOf(view, who, id))]),
      ),
      counters: Object.fromEntries(
        counters.ids.map((id) => [id, numberField((view) => counterOf(view, who, id))]),
      ),
    }),
    standing: conditionStanding,
  },
  story: conditionStory,
  topic: conditionTopic,
};
