import type { spellEvents, TypesIn } from '@tallystone/events';
import { plain, type Chapter } from '../../kernel/story/chapter.ts';
import { capitalised, spaced } from '../../kernel/story/scene.ts';

export const spellStory: Chapter<TypesIn<typeof spellEvents>> = {
  events: {
    'spell-cast': ({ caster, spell, target }, scene) =>
      plain(`casts ${spaced(spell)}${target === caster ? '' : ` on ${scene.name(target)}`}.`, caster),
    'spell-began': ({ until }, scene) => plain(`It takes hold, until ${scene.moment(until)}.`),
    'spell-ended': ({ who, spell }, scene) =>
      plain(`${capitalised(spaced(spell))} wears off ${scene.name(who)}.`),
  },
  rolls: {
    'spells.save': (spell) => `against ${spaced(spell)}`,
    'spells.resistance': () => 'against spell resistance',
    'spells.duration': (spell) => `for how long ${spaced(spell)} lasts`,
  },
  modifiers: { spell: spaced, 'caster-level': () => 'caster level' },
  origins: { 'caster-level': { event: ({ type }) => type === 'levelled' } },
};
