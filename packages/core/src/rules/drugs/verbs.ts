import type { drugActions, TypesIn } from '@tallystone/events';
import { quoted } from '../../kernel/grammar/tokens.ts';
import type { Verbs } from '../../kernel/grammar/verb.ts';
import { writeWho } from '../../kernel/grammar/vocabulary.ts';

export const drugVerbs: Verbs<TypesIn<typeof drugActions>> = {
  dose: {
    usage: 'dose WHO DRUG [willing]',
    summary: 'Takes a dose, using up a carried one if there is one. The willing forgo both saves.',
    flags: ['willing'],
    read(words) {
      const who = words.who();
      const willing = words.flag('willing');
      return { type: 'dose', who, drug: words.id(words.vocabulary.rules.drugs), willing };
    },
    write: ({ who, drug, willing }, vocabulary) => [
      writeWho(who, vocabulary),
      quoted(drug),
      willing && 'willing',
    ],
  },
  offer: {
    usage: 'offer WHO DRUG',
    summary: 'The chance of a dose. It moves only an addict.',
    read: (words) => ({ type: 'offer', who: words.who(), drug: words.id(words.vocabulary.rules.drugs) }),
    write: ({ who, drug }, vocabulary) => [writeWho(who, vocabulary), quoted(drug)],
  },
};
