import type { tableActions, TypesIn } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { quoted } from '../grammar/tokens.ts';
import type { Verbs } from '../grammar/verb.ts';
import { formatValue, parseValue } from '../ruleset/document.ts';
import { amend } from '../ruleset/rulebook.ts';

export const tableVerbs: Verbs<TypesIn<typeof tableActions>> = {
  rule: {
    usage: 'rule PATH=VALUE',
    summary: 'Changes a house rule, from now on.',
    read(words) {
      const [path, text] = words.assignment('PATH=VALUE');
      const change = { path, value: parseValue(text) };
      const amended = amend(words.vocabulary.rules, change);
      if (E.isLeft(amended)) words.fail(`${path}: ${amended.left.map(({ message }) => message).join('; ')}`);
      return { type: 'rule', change };
    },
    write: ({ change }) => [`${change.path}=${quoted(formatValue(change.value))}`],
    teaches: ({ change }, { names, rules }) => ({ names, rules: rules.amendedBy([change]) }),
  },
};
