import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { idOf, nameKey, singular, unknownName, usualKey } from '../basics/names.ts';
import { ABILITIES, type Ability } from './abilities.ts';
import { fixedAmount } from './amount.ts';
import { parseDuration } from './duration.ts';
import { parseFormula, plainFormula, type DiceFormula } from './formula.ts';
import {
  BONUS_TYPES,
  FATIGUE_LEVELS,
  IMMUNITY_LEVELS,
  QUANTITIES,
  subjectNamed,
  type Factor,
  type Stat,
} from './stats.ts';

export interface ModifierEffect {
  readonly kind: 'modifier';
  readonly stat: Stat;
  readonly sign: 1 | -1;
  readonly amount: DiceFormula;
  readonly type: string | null;
  /** The ids of the kinds of thing that it is limited to, with spaces between. */
  readonly scope: string | null;
}

export type Hurt = Ability | 'hp' | 'nonlethal';

/** One thing that a drug, a condition, a spell or an item does. */
export type Effect =
  | ModifierEffect
  | { readonly kind: 'damage'; readonly to: Hurt; readonly amount: DiceFormula }
  | { readonly kind: 'drain'; readonly to: Ability; readonly amount: DiceFormula }
  /** `ability` is the one that has the most damage. */
  | { readonly kind: 'heal'; readonly to: Hurt | 'ability'; readonly amount: DiceFormula }
  /** `condition` is a name on its own. */
  | { readonly kind: 'condition' | 'expose' | 'cure' | 'ease' | 'restart'; readonly name: string }
  | { readonly kind: 'count'; readonly name: string; readonly adds: boolean; readonly amount: DiceFormula }
  | { readonly kind: 'action'; readonly line: string }
  | { readonly kind: 'death' };

type Parsed = E.Either<string, Effect>;

function state(stat: Stat, amount = 1, scope: string | null = null): ModifierEffect {
  return { kind: 'modifier', stat, sign: 1, amount: plainFormula(fixedAmount(amount)), type: null, scope };
}

const WORDS = new Map<string, Effect>([
  ['fatigued', state('fatigue', FATIGUE_LEVELS.fatigued)],
  ['exhausted', state('fatigue', FATIGUE_LEVELS.exhausted)],
  ['insomnia', state('insomnia')],
  ['sheds light', state('light')],
  ['helpless', state('helpless')],
  ['cannot act', state('cannot-act')],
  ['needs no food', state('needs-no-food')],
  ['carries as one size larger', state('carrying-size')],
  ['carries as one size smaller', { ...state('carrying-size'), sign: -1 }],
  ['dies', { kind: 'death' }],
  ['death', { kind: 'death' }],
]);

/** For suggestions. */
export const EFFECT_WORDS = [...WORDS.keys(), 'half pace', 'no natural healing', 'ignores fatigue'];

const PERCENTS = new Map(Object.entries({ no: 0, half: 50, double: 200, twice: 200, triple: 300 }));
export const FACTOR =
  /^(no|half|double|twice|triple|\d{1,4}%) (?:the )?(pace|speed|(?:natural )?healing|max(?:imum)? (?:hp|hit points))(?: of (.+))?(?= |$)/u;

function factor([whole, share = '', subject = '', of]: readonly (string | undefined)[]): Parsed {
  const stat: Factor = subject.endsWith('healing')
    ? 'healing-factor'
    : subject.startsWith('max')
      ? 'max-hp-factor'
      : 'pace-factor';
  if (of !== undefined && stat !== 'healing-factor')
    return E.left(`"${whole}": only healing can be "of" something`);
  return E.right(state(stat, PERCENTS.get(share) ?? parseInt(share), of === undefined ? null : scopeOf(of)));
}

/** "illusions or fear" is `illusion fear`. */
export function scopeOf(text: string): string {
  return text
    .split(/ or |,/u)
    .map((kind) => kind.trim().replace(/ (?:effects?|damage)$/u, ''))
    .map((kind) =>
      /^(?:hp|con|str|dex|int|wis|cha)$/u.test(usualKey(kind)) ? usualKey(kind) : idOf(singular(kind)),
    )
    .join(' ');
}

const ROLLED_WITH = ['attack', 'saves', 'fort', 'reflex', 'will', 'checks'];

function disadvantage(text: string): Parsed {
  const subject = subjectNamed(text.replace(/^all /u, ''));
  return subject && ROLLED_WITH.includes(subject.stat)
    ? E.right(state('disadvantage', 1, subject.scope ?? subject.stat))
    : E.left(unknownName('roll', text, ROLLED_WITH));
}

function withAmount(text: string | undefined, effect: (amount: DiceFormula) => Effect): Parsed {
  return pipe(parseFormula(text ?? ''), E.map(effect));
}

function healing(text: string): Parsed {
  const [, amount = text, subject = ''] = /^(.+?) (?:of )?([a-z][a-z ]*?)(?: damage)?$/u.exec(text) ?? [];
  const to = /^(?:(?:one|any) )?ability$/u.test(subject) ? 'ability' : hurtNamed(subject);
  if (to === undefined && /^[\dd+-]+$/u.test(amount) && subject !== '')
    return E.left(unknownName('thing to heal', subject, ['hp', 'nonlethal', 'ability', ...ABILITIES]));
  return withAmount(to ? amount : text, (formula) => ({ kind: 'heal', to: to ?? 'hp', amount: formula }));
}

const counting = (name = '', adds: boolean, amount: string | undefined) =>
  withAmount(amount, (formula) => ({ kind: 'count', name: idOf(name), adds, amount: formula }));

const PHRASES: readonly (readonly [RegExp, (parts: readonly (string | undefined)[]) => Parsed])[] = [
  [/^sickens? undead,? \(?dc ?(\d{1,4})\)?$/u, ([, dc]) => E.right(state('sickens-undead', Number(dc)))],
  [new RegExp(`${FACTOR.source}$`, 'u'), factor],
  [/^(?:pace|speed) 0$/u, () => E.right(state('pace-factor', 0))],
  [/^disadvantage (?:on|to) (.+)$/u, ([, rolls = '']) => disadvantage(rolls)],
  [
    /^immun(?:e|ity) to (.+)$/u,
    ([, to = '']) => E.right(state('immunity', IMMUNITY_LEVELS.immune, scopeOf(to))),
  ],
  [/^ignores? (.+)$/u, ([, what = '']) => E.right(state('immunity', IMMUNITY_LEVELS.ignores, scopeOf(what)))],
  [
    /^(?:damage reduction|dr) (.+)$/u,
    ([, by]) => withAmount(by, (amount) => ({ ...state('damage-reduction'), amount })),
  ],
  [
    /^full night in (.+)$/u,
    ([, time = '']) => E.map((seconds: number) => state('full-night', seconds))(parseDuration(time)),
  ],
  [/^heals? (.+)$/u, ([, what = '']) => healing(what)],
  [
    /^(expose|cure|ease|restart)s? (?:self |to )?(.+)$/u,
    ([, kind, name = '']) => E.right({ kind: kind as 'expose', name: idOf(name) }),
  ],
  [/^add (.+) to (.+)$/u, ([, amount, name]) => counting(name, true, amount)],
  [/^take (.+) from (.+)$/u, ([, amount, name]) => counting(name, true, `0 - (${amount})`)],
  [/^set (?!self )(.+?) to (.+)$/u, ([, name, amount]) => counting(name, false, amount)],
  [/^reset (.+)$/u, ([, name]) => counting(name, false, '0')],
  [/^\w+ self\b.*/u, ([line = '']) => E.right({ kind: 'action', line })],
];

/** `text` is in lower case. Where `lossIsDamage`, as in withdrawal, `2 str` and `-2 hp` are damage. */
export function parseEffect(text: string, lossIsDamage: boolean): Parsed {
  const word = WORDS.get(text);
  if (word) return E.right(word);
  for (const [pattern, read] of PHRASES) {
    const parts = pattern.exec(text);
    if (parts) return read(parts);
  }
  const isName = /^\p{L}[\p{L}\d '’-]*$/u.test(text) && !/^(?:d\d|level |amount )/u.test(text);
  return isName ? E.right({ kind: 'condition', name: idOf(text) }) : quantified(text, lossIsDamage);
}

function hurtNamed(subject: string): Hurt | undefined {
  const key = usualKey(subject);
  if (/^(?:hp|hitpoint)$/u.test(key)) return 'hp';
  return /^(?:nonlethal|subdual)$/u.test(key) ? 'nonlethal' : ABILITIES.find((ability) => ability === key);
}

const LEADING_AMOUNT = /^(\d*d\d+(?:[+-]\d+)?(?:x\d+)?|\d+(?!\d|d\d))\s*(?=[a-z])/u;
const TYPED = /^(?:(\w+) )??(?:(?:bonus|penalty) )?(?:(?:to|on) )?(?:all )?$/u;

/** An amount and then what it is of. The amount can be several words, so each place between words is tried. */
function quantified(text: string, lossIsDamage: boolean): Parsed {
  const [, sign = '', rest = '', against] =
    /^([+\-−–]?)\s*(.*?)(?: (?:against|vs\.?) (.+))?$/u.exec(text) ?? [];
  const words = rest.replace(LEADING_AMOUNT, '$1 ').split(' ');
  for (let start = 1; start < words.length; start++) {
    const tail = words.slice(start).join(' ');
    const head = words.slice(0, start).join(' ');
    const harm = against === undefined && harmIn(head, tail, sign, lossIsDamage);
    if (harm) return harm;
    const subject = subjectNamed(tail);
    if (subject === undefined) continue;
    if (against !== undefined && !['saves', 'fort', 'reflex', 'will', 'checks'].includes(subject.stat))
      return E.left(`"${text}": only saves and checks can be "against" something`);
    const negative = sign !== '' && sign !== '+';
    if (subject.stat === 'temporary-hp' && negative)
      return E.left(`"${text}": temporary hit points cannot be negative`);
    if (subject.stat !== 'temporary-hp' && sign === '')
      return E.left(
        `"${text}" needs a sign: +${text} or -${text}${hurtNamed(tail) ? `; for damage, write ${text} damage` : ''}`,
      );
    const scope = against === undefined ? subject.scope : scopeOf(against);
    return pipe(
      typedAmount(words.slice(0, start)),
      E.map((typed) => ({ ...state(subject.stat, 1, scope), sign: negative ? -1 : 1, ...typed })),
    );
  }
  return E.left(
    words.length > 1 && LEADING_AMOUNT.test(rest)
      ? unknownName('thing to modify', words.slice(1).join(' '), QUANTITIES)
      : `"${text}" is not an effect, such as +2 attack, 1d4 con damage or fatigued`,
  );
}

function unknownHarm(amount: string, name: string): string {
  const unknown = unknownName('thing to damage', name, ['hp', 'nonlethal', ...ABILITIES]);
  return `${unknown} (damage has no types such as fire, so write ${amount} damage)`;
}

function harmIn(amount: string, subject: string, sign: string, lossIsDamage: boolean): Parsed | null {
  const [, name = '', loss] =
    /^(?:points?of)?(.*?)(?:(?:of)?(damage|dmg|drain))?$/u.exec(nameKey(subject)) ?? [];
  const to = name === '' && sign === '' ? 'hp' : hurtNamed(name);
  if (to === undefined) {
    const isTyped = loss && sign === '' && /^[\dd+-]+$/u.test(amount) && /^[a-z]+ [a-z]+$/u.test(subject);
    return isTyped ? E.left(unknownHarm(amount, name)) : null;
  }
  const isAbility = to !== 'hp' && to !== 'nonlethal';
  if (loss === 'drain')
    return isAbility ? withAmount(amount, (formula) => ({ kind: 'drain', to, amount: formula })) : null;
  const isLoss = to === 'nonlethal' || (lossIsDamage && (isAbility ? sign === '' : sign !== '+'));
  return loss || isLoss ? withAmount(amount, (formula) => ({ kind: 'damage', to, amount: formula })) : null;
}

/** `+2 alchemical bonus to`, without its sign. */
function typedAmount(words: readonly string[]): E.Either<string, Pick<ModifierEffect, 'amount' | 'type'>> {
  const end = words.findIndex(
    (_, index) =>
      index > 0 &&
      !/^[+*/−-]$/u.test(words[index - 1] ?? '') &&
      /^[a-z ]+$/u.test(words.slice(index).join(' ')),
  );
  const filler = end < 0 ? '' : `${words.slice(end).join(' ')} `;
  const match = TYPED.exec(filler.replace(/^natural armou?r/u, 'natural'));
  const written = match ? match[1] : filler.trim();
  const type = written === undefined ? null : BONUS_TYPES.find((known) => known === usualKey(written));
  if (type === undefined) return E.left(unknownName('type of bonus', written ?? '', BONUS_TYPES));
  return pipe(
    parseFormula(words.slice(0, end < 0 ? undefined : end).join(' ')),
    E.map((amount) => ({ amount, type })),
  );
}
