import {
  Ability,
  Amount,
  Count,
  formatAmount,
  Harm,
  parseAmount,
  Save,
  scopeOf,
  usualKey,
  type ActionOf,
  type characterActions,
  type TypesIn,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type * as t from 'io-ts';
import { quoted } from '../../kernel/grammar/tokens.ts';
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

function readDealt(words: Words): number | string {
  const dice = words.match(
    (text) => (/d\d/iu.test(text) ? E.toUnion(E.mapLeft(() => undefined)(parseAmount(text))) : undefined),
    3,
  );
  if (dice) return formatAmount(dice);
  return /^\d*d\d/iu.test(words.peek() ?? '')
    ? formatAmount(words.value('the dice', Amount))
    : words.value('the amount', Count);
}

function harmVerb<Type extends 'damage' | 'heal'>(type: Type, summary: string) {
  return {
    usage: `${type} WHO AMOUNT [ABILITY|nonlethal]`,
    summary,
    read: (words: Words) => ({ type, who: words.who(), amount: readDealt(words), to: readHarm(words) }),
    write: ({ who, amount, to }: ActionOf<'damage' | 'heal'>, vocabulary: Vocabulary) => [
      writeWho(who, vocabulary),
      String(amount),
      to !== 'hp' && to,
    ],
  };
}

/** `[dc] 14 [against poison]`. */
function readCall(words: Words): { dc: number; against: string | null } {
  const take = (pattern: RegExp) => words.match((text) => pattern.test(text) || undefined, 1);
  take(/^(?:save|check)$/iu);
  take(/^dc$/iu);
  const dc =
    words.match((text) => Number(/^dc(\d{1,4})$/iu.exec(text)?.[1]) || undefined, 1) ??
    words.value('the DC', Count);
  if (!take(/^(?:against|vs\.?)$/iu)) return { dc, against: null };
  return { dc, against: scopeOf(words.phrase().toLowerCase() || words.missing('what it is against')) };
}

const writeCall = ({ dc, against }: ActionOf<'save' | 'check'>) => [
  String(dc),
  against !== null && `against ${quoted(against.replaceAll(' ', ' or '))}`,
];

export const characterVerbs: Verbs<TypesIn<typeof characterActions>> = {
  damage: harmVerb('damage', 'Harm done outside these rules. The amount can be dice.'),
  heal: harmVerb('heal', 'Gives back hit points or ability points. The amount can be dice.'),
  save: {
    usage: 'save WHO fort|reflex|will DC [against KIND]',
    summary: 'A saving throw that the GM calls for, with every modifier that applies.',
    read: (words) => ({
      type: 'save',
      who: words.who(),
      save: words.value('the save', Save),
      ...readCall(words),
    }),
    write: (action, vocabulary) => [writeWho(action.who, vocabulary), action.save, ...writeCall(action)],
  },
  check: {
    usage: 'check WHO ABILITY DC [against KIND]',
    summary: 'An ability check, likewise.',
    read: (words) => ({
      type: 'check',
      who: words.who(),
      ability: words.value('the ability', Ability),
      ...readCall(words),
    }),
    write: (action, vocabulary) => [writeWho(action.who, vocabulary), action.ability, ...writeCall(action)],
  },
  roll: {
    usage: 'roll DICE',
    summary: 'The GM rolls dice, such as 2d6+1, and the log keeps them.',
    read(words) {
      const dice = readDealt(words);
      return {
        type: 'roll',
        dice: typeof dice === 'string' ? dice : words.fail(`${dice} is no dice; write roll 1d${dice}`),
      };
    },
    write: ({ dice }) => [dice],
  },
};
