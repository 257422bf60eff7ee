import { valueAt } from '../../kernel/ruleset/document.ts';
import { DEFAULT, SRD, type CheckInContext, type Topic } from '../../kernel/story/topic.ts';

const writtenAt =
  (key: 'resist' | 'save') =>
  ({ check, scene: { rules } }: CheckInContext) => {
    const { about } = check.roll;
    const written = valueAt(rules.document, ['conditions', about, key]);
    return `conditions.${about}${typeof written === 'string' ? `.${key}, “${written}”` : ''}`;
  };

export const conditionTopic: Topic = {
  name: 'conditions',
  source: DEFAULT,
  sections: { conditions: SRD, counters: null, triggers: SRD, readings: null, use: null },
  synonyms: { conditions: ['poisons', 'diseases', 'house rules'] },
  statements: [
    {
      title: 'A condition',
      text: 'It takes hold unless it is resisted, and has its effects once its onset is over. Every so often it may call for a save. It ends when its time is up, on enough passed saves, or by a cure.',
      figures: ['conditions.*'],
      rolls: ['conditions.resist', 'conditions.onset', 'conditions.lasts', 'conditions.effect'],
      events: [
        'condition-began',
        'condition-showed',
        'condition-renewed',
        'condition-moved',
        'condition-ended',
        'condition-warded',
      ],
      modifiers: ['condition', 'course'],
      fields: ['conditions.*'],
      dc: writtenAt('resist'),
    },
    {
      title: 'A condition’s save',
      text: 'It has every modifier that applies against the condition or its kinds. In its DC, “saves” is how many came before.',
      figures: ['conditions.*'],
      rolls: ['conditions.save'],
      dc: writtenAt('save'),
    },
    {
      title: 'A trigger',
      text: 'At each moment the triggers of a character’s conditions fire first, and then the ruleset’s, in the order written. Each is finished before the next, with all that it sets off.',
      figures: ['triggers.*', 'counters.*'],
      rolls: ['triggers.effect'],
      events: ['triggered', 'counted'],
      modifiers: ['trigger'],
      fields: ['counters.*'],
    },
    {
      title: 'An effect',
      text: 'Its guard is read first, then its chance is rolled, and then its save. Of two modifiers of one type only the larger counts, bonuses and penalties apart. Untyped, dodge, racial and circumstance ones add up, but not when the same cause gives them again.',
      figures: ['races.*.effects', 'classes.*.effects', 'items.*.effects', 'spells.*.effects'],
      rolls: ['effects.save', 'effects.chance', 'effects.given', 'spells.effect'],
      events: ['effects-timed', 'effects-ended'],
      modifiers: ['race', 'class', 'item', 'use', 'gm'],
      dc: () => 'as the effect gives it',
    },
  ],
  readings: {},
};
