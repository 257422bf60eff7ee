import { isSlipFor, nameKey } from '@tallystone/events';
import type { Said } from '../../kernel/grammar/phrasing.ts';
import { inQuotes, unquoted } from '../../kernel/grammar/tokens.ts';
import { writeWho } from '../../kernel/grammar/vocabulary.ts';
import { Words } from '../../kernel/grammar/words.ts';
import { spellsOf } from '../spells/spell.ts';

/** The spell's name, and those whom the words after it name, if any. */
function splitOffTargets({ who, rest, vocabulary }: Said): { name: string; targets: string } {
  const parts = rest.split(' ');
  for (let length = 1; length < parts.length; length++) {
    const name = unquoted(parts.slice(0, length).join(' '));
    const after = parts
      .slice(length)
      .join(' ')
      .replace(/^(?:on|at) /iu, '');
    if (/^(?:him|her|them|it)?sel(?:f|ves)$/iu.test(after)) return { name, targets: who };
    const words = new Words(after, vocabulary);
    const targets = words.optionalWho();
    if (targets !== undefined && words.peek() === undefined)
      return { name, targets: writeWho(targets, vocabulary) };
  }
  return { name: unquoted(rest), targets: '' };
}

/** Word by word, since "cure serious wounds" is no slip for "cure light wounds". */
function isMisspelt(name: string, spell: string): boolean {
  const [typed, words] = [name.split(/[\s-]+/u), spell.split('-')];
  return (
    typed.length === words.length &&
    words.every((word, index) => isSlipFor(nameKey(typed[index] ?? ''), word))
  );
}

/** A spell that the rules have is cast, on the caster if nobody is named. Any other is recorded, unless it is a slip. */
export function casting(said: Said): string | false {
  const { who, rest, vocabulary } = said;
  if (who === '' || rest === '' || /^(?:greater )?teleport\b/iu.test(rest)) return false;
  const { name, targets } = splitOffTargets(said);
  const { index } = spellsOf(vocabulary.rules);
  if (index.find(name) !== undefined) return `cast ${who} ${inQuotes(name)} ${targets || who}`;
  const starts = rest.split(' ').map((_, last, words) => words.slice(0, last + 1).join(' '));
  const isMeantAsKnown = starts.some((start) => index.names.some((spell) => isMisspelt(start, spell)));
  return !isMeantAsKnown && `spell ${who} ${inQuotes(name)} ${targets}`;
}
