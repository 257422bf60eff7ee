import { conditionActions, parseEffectLine, unknownName, type TypesIn } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { inQuotes, quoted } from '../../kernel/grammar/tokens.ts';
import type { Verbs } from '../../kernel/grammar/verb.ts';
import { writeWho } from '../../kernel/grammar/vocabulary.ts';
import { Words } from '../../kernel/grammar/words.ts';
import { givenEffect } from './actions.ts';
import { curablesOf } from './cures.ts';
import { faultsOfLine } from './line-faults.ts';

function wordsUntil(words: Words, stop: string | null): string {
  const taken: string[] = [];
  while (words.peek() !== undefined && words.peek()?.toLowerCase() !== stop) taken.push(words.word(''));
  return taken.join(' ').replaceAll(' ,', ',');
}

export const conditionVerbs: Verbs<TypesIn<typeof conditionActions>> = {
  effect: {
    usage: 'effect WHO "EFFECT" [for DURATION]',
    summary: 'Any effect, for a time or until it is cured.',
    read(words) {
      const who = words.who();
      const effect = wordsUntil(words, 'for') || words.missing('the effect');
      const lasts = words.match((text) => text.toLowerCase() === 'for' || undefined, 1)
        ? wordsUntil(words, null) || words.missing('the duration')
        : null;
      const [fault] = faultsOfLine(words.vocabulary.rules, words.unwrap(givenEffect({ effect, lasts })), {
        lifetime: 'cause',
      });
      return fault === undefined ? { type: 'effect', who, effect, lasts } : words.fail(fault);
    },
    write: ({ who, effect, lasts }, vocabulary) => [
      writeWho(who, vocabulary),
      inQuotes(effect),
      lasts !== null && `for ${quoted(lasts)}`,
    ],
  },
  expose: {
    usage: 'expose WHO CONDITION',
    summary: 'Starts a condition by its own rule, with its save if it has one.',
    read(words) {
      const who = words.who();
      words.match((text) => text.toLowerCase() === 'to' || undefined, 1);
      return { type: 'expose', who, condition: words.id(words.vocabulary.rules.conditions) };
    },
    write: ({ who, condition }, vocabulary) => [writeWho(who, vocabulary), quoted(condition)],
  },
  cure: {
    usage: 'cure WHO NAME',
    summary:
      'Ends a condition, all of a kind such as poison, a spell, an addiction, one "EFFECT", or all effects.',
    read(words) {
      const who = words.who();
      words.match((text) => text.toLowerCase() === 'of' || undefined, 1);
      const curables = curablesOf(words.vocabulary.rules);
      const text = wordsUntil(words, null) || words.missing('the condition', curables.names);
      const line = parseEffectLine(text);
      const isEffect = E.isRight(line) && line.right.effects.some(({ kind }) => kind === 'modifier');
      const what =
        curables.find(text) ?? (isEffect ? text : words.fail(unknownName('condition', text, curables.names)));
      return { type: 'cure', who, what };
    },
    write: ({ who, what }, vocabulary) => [writeWho(who, vocabulary), quoted(what)],
  },
};
