import { whole, type spellActions, type TypesIn } from '@tallystone/events';
import type { Verbs } from '../grammar/verb.ts';
import { writeWho } from '../grammar/vocabulary.ts';
import { SPELLS } from './cast.ts';

export const spellVerbs: Verbs<TypesIn<typeof spellActions>> = {
  cast: {
    usage: 'cast CASTER SPELL TARGET [willing] [zones=N]',
    summary: 'Casts a spell at the caster’s level. It takes no time.',
    read(words) {
      const action = {
        type: 'cast',
        caster: words.seat(),
        spell: words.name('spell', SPELLS.index),
        target: words.seat(),
        willing: words.flag('willing'),
        zones: words.option('zones', whole(1, 12)),
      } as const;
      if (action.zones !== null && action.spell !== 'circadian-effector' && !words.vocabulary.isRecorded)
        words.fail('zones= is only for circadian effector');
      return action;
    },
    write: ({ caster, spell, target, willing, zones }, vocabulary) => [
      writeWho(caster, vocabulary),
      spell,
      writeWho(target, vocabulary),
      willing && 'willing',
      zones !== null && `zones=${zones}`,
    ],
  },
};
