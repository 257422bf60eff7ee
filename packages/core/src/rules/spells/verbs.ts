import { whole, type spellActions, type TypesIn } from '@tallystone/events';
import type { Verbs } from '../../kernel/grammar/verb.ts';
import { writeWho } from '../../kernel/grammar/vocabulary.ts';
import { spaced } from '../../kernel/story/scene.ts';
import { spellsOf } from './spell.ts';

export const spellVerbs: Verbs<TypesIn<typeof spellActions>> = {
  cast: {
    usage: 'cast CASTER SPELL TARGET [willing] [free] [zones=N]',
    summary:
      'Casts a spell at the caster’s level. It takes no time, and with free it takes none of the day’s spells.',
    chains: true,
    flags: ['willing', 'free'],
    read(words) {
      const spells = spellsOf(words.vocabulary.rules);
      const action = {
        type: 'cast',
        caster: words.seat(),
        spell: words.name('spell', spells.index),
        target: words.seat(),
        willing: words.flag('willing'),
        free: words.flag('free'),
        zones: words.option('zones', whole(1, 12)),
      } as const;
      if (action.zones !== null && !spells.get(action.spell).takesZones)
        words.fail(
          `zones= is only for ${spells.rows
            .filter(({ takesZones }) => takesZones)
            .map(({ id }) => spaced(id))
            .join(', ')}`,
        );
      return action;
    },
    write: ({ caster, spell, target, willing, free, zones }, vocabulary) => [
      writeWho(caster, vocabulary),
      spell,
      writeWho(target, vocabulary),
      willing && 'willing',
      free && 'free',
      zones !== null && `zones=${zones}`,
    ],
  },
};
