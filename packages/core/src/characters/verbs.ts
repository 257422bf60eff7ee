import { Count, Harm, type ActionOf, type characterActions, type TypesIn } from '@tallystone/events';
import type { Verbs } from '../grammar/verb.ts';
import { writeWho, type Vocabulary } from '../grammar/vocabulary.ts';
import type { Words } from '../grammar/words.ts';

function harmVerb<Type extends 'damage' | 'heal'>(type: Type, summary: string) {
  return {
    usage: `${type} WHO AMOUNT [ABILITY]`,
    summary,
    read: (words: Words) => ({
      type,
      who: words.who(),
      amount: words.value('the amount', Count),
      to: words.peek() === undefined ? 'hp' : words.value('the ability', Harm),
    }),
    write: ({ who, amount, to }: ActionOf<'damage' | 'heal'>, vocabulary: Vocabulary) => [
      writeWho(who, vocabulary),
      String(amount),
      to !== 'hp' && to,
    ],
  };
}

export const characterVerbs: Verbs<TypesIn<typeof characterActions>> = {
  damage: harmVerb('damage', 'Takes away hit points or ability points, for harm done outside these rules.'),
  heal: harmVerb('heal', 'Gives back hit points or ability points.'),
};
