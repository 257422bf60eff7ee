import * as E from 'fp-ts/lib/Either.js';
import { ABILITIES, type Ability, type Stat } from '../characters.ts';
import { notation } from '../codec/values.ts';
import { nameKey, unknownName } from '../names.ts';
import { fixedAmount, parseAmount, type Amount } from './amount.ts';

/** One thing that a drug does: a modifier that ends with its cause, or damage that stays until healed. */
export type Effect =
  | { readonly kind: 'modifier'; readonly stat: Stat; readonly sign: 1 | -1; readonly amount: Amount }
  | { readonly kind: 'damage'; readonly to: Ability | 'hp'; readonly amount: Amount };

const SPELLINGS: Readonly<Partial<Record<Stat, readonly string[]>>> = {
  str: ['strength'],
  dex: ['dexterity'],
  con: ['constitution'],
  int: ['intelligence'],
  wis: ['wisdom'],
  cha: ['charisma'],
  attack: ['attacks', 'attack rolls', 'hit'],
  damage: ['weapon damage', 'damage rolls'],
  ac: ['armour class', 'armor class'],
  saves: ['save', 'saving throws'],
  fort: ['fortitude', 'fort saves', 'fortitude saves'],
  reflex: ['ref', 'reflex saves'],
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
  ['fatigued', condition('fatigue', 1)],
  ['exhausted', condition('fatigue', 2)],
  ['insomnia', condition('insomnia', 1)],
]);

const QUANTIFIED =
  /^([+\-−–]?)\s*(\d*d\d+(?:[+-]\d+)?|\d+)\s*(?:(?:bonus|penalty)\s+)?(?:(?:to|on)\s+)?(?:all\s+)?(\D+)$/u;

const isAbility = (stat: Stat | undefined): stat is Ability => ABILITIES.includes(stat as Ability);

/** Where `lossIsDamage`, as in withdrawal, `-2 str` and `2 str` both mean `2 str damage`. */
export function parseEffect(text: string, lossIsDamage: boolean): E.Either<string, Effect> {
  const written = text.trim().toLowerCase();
  const named = CONDITIONS.get(written);
  if (named) return E.right(named);
  const [, dc] = /^sickens? undead,? \(?dc ?(\d{1,4})\)?$/u.exec(written) ?? [];
  if (dc !== undefined) return E.right(condition('sickens-undead', Number(dc)));

  const [, sign = '', dice, subject = ''] = QUANTIFIED.exec(written) ?? [];
  if (dice === undefined) {
    return E.left(
      unknownName('effect', text, [
        ...CONDITIONS.keys(),
        'sickens undead dc 12',
        '+2 attack',
        '2 con damage',
      ]),
    );
  }
  return E.flatMap(parseAmount(dice), (amount): E.Either<string, Effect> => {
    const key = nameKey(subject);
    if (/^(?:hp|hitpoints?)(?:of)?damage$/u.test(key)) return E.right({ kind: 'damage', to: 'hp', amount });
    const damaged = STAT_BY_KEY.get(key.replace(/damage$/u, ''));
    if (isAbility(damaged) && (key.endsWith('damage') || (lossIsDamage && sign !== '+'))) {
      return E.right({ kind: 'damage', to: damaged, amount });
    }
    const stat = STAT_BY_KEY.get(key);
    if (stat === undefined) return E.left(unknownName('thing to modify', subject, Object.keys(SPELLINGS)));
    const negative = sign !== '' && sign !== '+';
    if (stat === 'temporary-hp' && negative)
      return E.left(`"${text}": temporary hit points cannot be negative`);
    if (stat !== 'temporary-hp' && sign === '')
      return E.left(`"${text}" needs a sign: +${written} or -${written}`);
    return E.right({ kind: 'modifier', stat, sign: negative ? -1 : 1, amount });
  });
}

export const DoseEffect = notation('an effect, such as +2 attack', (text) => parseEffect(text, false));
export const WithdrawalEffect = notation('an effect, such as 2 con damage', (text) =>
  parseEffect(text, true),
);
