import type { Rulebook } from '@tallystone/core';
import { parseEffectLine } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { splitAt } from '../entries/cells.ts';
import { quote, type Remarker } from '../entries/remarks.ts';

export const DURATION = String.raw`(?:\d*d)?\d+(?:\+\d+)? (?:round|minute|hour|day)s?`;

/** An "and" before one of these starts another effect, and not another thing that the same bonus is to. */
const NEW_CLAUSE = / and (?=an? |takes |gains |is |becomes |[+\-\d])/gu;
const LEAD_IN =
  /^.*?\b(?:gains?|takes?|suffers?|receives?|grants?|is|becomes?)\b(?: also)?(?: an?)? |^(?:and |an? )+/u;
const BONUS = /^([+-]\S+ (?:\w+ )?(?:bonus|penalty) (?:to|on)) (.+)$/u;
const IF_ADDICTED = /\bif (?:\w+ is )?addicted,? ?| for as long as \w+ is addicted/gu;
const CONDITIONAL = /\b(?:if|unless|when|whenever|while|must|dc \d+|chance)\b/u;
const ADJECTIVES = new Map(
  Object.entries({
    fatigue: 'fatigued',
    exhaustion: 'exhausted',
    nausea: 'nauseated',
    blindness: 'blinded',
    paralysis: 'paralysed',
  }),
);

/** The effects in a drug's prose, as lines of the rules. */
export function effectsInProse(prose: string, drug: string, rules: Rulebook, remark: Remarker): string[] {
  return prose
    .toLowerCase()
    .split(/\.(?: |$)/u)
    .flatMap((written) => {
      const sentence = written.replaceAll(IF_ADDICTED, '');
      const guard = sentence === written ? '' : ` if self.drugs.${drug}.addicted`;
      // Leaving out only the condition would make the effect certain.
      if (CONDITIONAL.test(sentence)) {
        remark(
          'left-out',
          `${quote(written)} is left out, since it has a condition; write it as a line of "initial"`,
        );
        return [];
      }
      return linesOf(sentence, rules, remark).map((line) => line + guard);
    });
}

function linesOf(sentence: string, rules: Rulebook, remark: Remarker): string[] {
  let bonus: string | undefined;
  return splitAt(',;', sentence.replaceAll(NEW_CLAUSE, ', ')).flatMap((written) => {
    const clause = written
      .replace(LEAD_IN, '')
      .replace(new RegExp(`^(${DURATION}) of (.+)`, 'u'), '$2 for $1')
      .replace(/^\w+/u, (word) => ADJECTIVES.get(word) ?? word)
      .replace(/^\+(?=\S+ temporary)/u, '');
    const [, head, subjects = clause] = BONUS.exec(clause) ?? [];
    if (head === undefined && isEffect(clause, rules)) return [clause];
    // A bonus can be to a list of things, which commas have cut up.
    bonus = head ?? (/\d/u.test(clause) ? undefined : bonus);
    const lines = /\bagainst\b/u.test(subjects)
      ? [subjects.replaceAll(' and ', ' or ')]
      : subjects.split(' and ');
    return lines.flatMap((subject) => {
      const line = bonus === undefined ? subject : `${bonus} ${subject}`;
      const kept = [line, subject].find((text) => isEffect(text, rules));
      if (kept === undefined) remark('unused', `the rules have no place for ${quote(head ? line : subject)}`);
      return kept ?? [];
    });
  });
}

/** Any words parse as the name of a condition, so the rules must have it. */
function isEffect(text: string, { conditions }: Rulebook): boolean {
  const line = parseEffectLine(text);
  return (
    E.isRight(line) &&
    line.right.effects.every(
      (effect) =>
        effect.kind === 'modifier' ||
        effect.kind === 'damage' ||
        (effect.kind === 'condition' && conditions.find(effect.name) !== undefined),
    )
  );
}
