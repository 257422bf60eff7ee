import {
  Count,
  Harm,
  usualKey,
  type ActionOf,
  type characterActions,
  type TypesIn,
} from '@tallystone/events';
import type * as t from 'io-ts';
import type { Verbs } from '../../kernel/grammar/verb.ts';
import { writeWho, type Vocabulary } from '../../kernel/grammar/vocabulary.ts';
import type { Words } from '../../kernel/grammar/words.ts';

/** It may be two words, as `hit points` is. */
function readHarm(words: Words): t.TypeOf<typeof Harm> {
  if (words.peek() === undefined) return 'hp';
  return (
    words.match((text) => Harm.words.find((word) => word === usualKey(text))) ??
    words.value('the ability', Harm)
  );
}

function harmVerb<Type extends 'damage' | 'heal'>(type: Type, summary: string) {
  return {
    usage: `${type} WHO AMOUNT [ABILITY]`,
    summary,
    read: (words: Words) => ({
      type,
      who: words.who(),
      amount: words.value('the amount', Count),
      to: readHarm(words),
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
