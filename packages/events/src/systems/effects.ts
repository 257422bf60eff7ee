import * as E from 'fp-ts/lib/Either.js';
import { nameKey, unknownName, usualKey } from '../basics/names.ts';
import { notation } from '../codec/values.ts';
import { fixedAmount, formatAmount, parseAmount, type Amount } from '../notation/amount.ts';
import { ABILITIES, Save, type Ability } from './characters.ts';
import { FATIGUE_LEVELS } from './sleep.ts';

/** What an effect can bear on. */
export type Stat =
  | Ability
  | Save
  | 'saves'
  | 'attack'
  | 'damage'
  | 'ac'
  | 'action-checks'
  | 'pace'
  | 'temporary-hp'
  | 'fatigue'
  | 'insomnia'
  | 'sickens-undead';

/** One thing that a drug does: a modifier that ends with its cause, or damage that stays until healed. */
export type Effect =
  | { readonly kind: 'modifier'; readonly stat: Stat; readonly sign: 1 | -1; readonly amount: Amount }
  | { readonly kind: 'damage'; readonly to: Ability | 'hp'; readonly amount: Amount };

const SPELLINGS: Readonly<Partial<Record<Stat, readonly string[]>>> = {
  str: [],
  dex: [],
  con: [],
  int: [],
  wis: [],
  cha: [],
  attack: ['attacks', 'attack rolls', 'hit'],
  damage: ['weapon damage', 'damage rolls'],
  ac: ['armour class', 'armor class'],
  saves: ['save', 'saving throws'],
  fort: ['fort saves', 'fortitude saves'],
  reflex: ['reflex saves'],
  will: ['will saves'],
  'action-checks': ['action check'],
  pace: [],
  'temporary-hp': ['temp hp', 'temporary hit points'],
};

const STAT_BY_KEY = new Map(
  (Object.keys(SPELLINGS) as Stat[]).flatMap((stat) =>
    [stat, ...(SPELLINGS[stat] ?? [])].map((spelling) => [nameKey(spelling), stat] as const),
  ),
);

const condition = (stat: Stat, level: number): Effect => ({
  kind: 'modifier',
  stat,
  sign: 1,
  amount: fixedAmount(level),
});

const CONDITIONS = new Map([
  ['fatigued', condition('fatigue', FATIGUE_LEVELS.fatigued)],
  ['exhausted', condition('fatigue', FATIGUE_LEVELS.exhausted)],
  ['insomnia', condition('insomnia', 1)],
]);

const QUANTIFIED =
  /^([+\-−–]?)\s*(\d*d\d+(?:[+-]\d+)?|\d+)\s*(?:(?:bonus|penalty)\s+)?(?:(?:to|on)\s+)?(?:all\s+)?(\D+)$/u;

const EXAMPLES = [...CONDITIONS.keys(), 'sickens undead dc 12', '+2 attack', '2 con damage'];

/** Where `lossIsDamage`, as in withdrawal, `-2 str` and `2 str` both mean `2 str damage`. */
export function parseEffect(text: string, lossIsDamage: boolean): E.Either<string, Effect> {
  const written = text.trim().toLowerCase();
  const named = CONDITIONS.get(written);
  if (named) return E.right(named);
  const [, dc] = /^sickens? undead,? \(?dc ?(\d{1,4})\)?$/u.exec(written) ?? [];
  if (dc !== undefined) return E.right(condition('sickens-undead', Number(dc)));

  const [, sign = '', dice, subject = ''] = QUANTIFIED.exec(written) ?? [];
  if (dice === undefined) return E.left(unknownName('effect', text, EXAMPLES));
  const harmed = harmedBy(subject, lossIsDamage && sign !== '+');
  return E.flatMap(parseAmount(dice), (amount) =>
    harmed
      ? E.right<string, Effect>({ kind: 'damage', to: harmed, amount })
      : modifier(written, sign, subject, amount),
  );
}

/** What an effect on `subject` damages, if it is damage. */
function harmedBy(subject: string, isLoss: boolean): Ability | 'hp' | undefined {
  const [, key = '', damage] = /^(.*?)((?:of)?damage)?$/u.exec(nameKey(subject)) ?? [];
  if (damage === undefined && !isLoss) return undefined;
  if (/^(?:hp|hitpoints?)$/u.test(key)) return 'hp';
  return ABILITIES.find((ability) => ability === usualKey(key));
}

function modifier(written: string, sign: string, subject: string, amount: Amount): E.Either<string, Effect> {
  const stat = STAT_BY_KEY.get(usualKey(subject));
  if (stat === undefined) return E.left(unknownName('thing to modify', subject, Object.keys(SPELLINGS)));
  const negative = sign !== '' && sign !== '+';
  if (stat === 'temporary-hp') {
    if (negative) return E.left(`"${written}": temporary hit points cannot be negative`);
  } else if (sign === '') return E.left(`"${written}" needs a sign: +${written} or -${written}`);
  return E.right({ kind: 'modifier', stat, sign: negative ? -1 : 1, amount });
}

/** As a ruleset would have it. `parseEffect` reads it back. */
export function formatEffect(effect: Effect): string {
  const amount = formatAmount(effect.amount);
  if (effect.kind === 'damage') return `${amount} ${effect.to} damage`;
  switch (effect.stat) {
    case 'fatigue':
      return effect.amount.plus === FATIGUE_LEVELS.exhausted ? 'exhausted' : 'fatigued';
    case 'insomnia':
      return 'insomnia';
    case 'sickens-undead':
      return `sickens undead dc ${amount}`;
    case 'temporary-hp':
      return `${amount} temporary hp`;
    default:
      return `${effect.sign < 0 ? '-' : '+'}${amount} ${effect.stat.replace('-', ' ')}`;
  }
}

export const DoseEffect = notation('an effect, such as +2 attack', (text) => parseEffect(text, false));
export const WithdrawalEffect = notation('an effect, such as 2 con damage', (text) =>
  parseEffect(text, true),
);
