import {
  LIMITS,
  MINUTE,
  signed,
  spellDuration,
  type tableEvents,
  type tableRefusals,
  type TypesIn,
} from '@tallystone/events';
import { formatValue } from '../../kernel/ruleset/document.ts';
import { good, plain, type Chapter } from '../../kernel/story/chapter.ts';

export const tableStory: Chapter<TypesIn<typeof tableEvents>, (typeof tableRefusals)[number]> = {
  events: {
    'rule-changed': ({ change }) => plain(`From now on, ${change.path} is ${formatValue(change.value)}.`),
    noted: ({ text }) => plain(`Note: ${text}`),
    marked: ({ name }) => plain(`— ${name} —`),
    left: ({ who }) => plain('{leaves|leave} the table.', who),
    rejoined: ({ who, away }) =>
      plain(`{is|are} back at the table, after ${spellDuration(away - (away % MINUTE))}.`, who),
    levelled: ({ who, sheet: { level, hp, saves } }) =>
      good(
        `{is|are} now level ${level}, with ${hp} hit points and base saves of Fortitude ${signed(saves.fort)}, Reflex ${signed(saves.reflex)}, Will ${signed(saves.will)}.`,
        who,
      ),
    overruled: ({ who, setting: { key, value } }, scene) =>
      plain(`The GM overrules: ${scene.name(who)}'s ${key} is set to ${value}.`),
    revived: ({ who }) => good('{lives|live} again.', who),
  },
  causes: { overruled: 'further' },
  refusals: {
    present: (name) => `${name} is at the table already`,
    'seat-taken': (name) => `the party has a ${name} already`,
    'highest-level': (name) => `${name} is at level ${LIMITS.level}, the highest`,
    'unknown-name': () => 'it needs someone or something that the campaign does not have',
  },
};
