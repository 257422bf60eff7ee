import { nameKey, usualKey } from '../basics/names.ts';
import { ABILITIES } from './abilities.ts';

/** What a bonus or a penalty can be to, each with its other spellings. */
const SPELLINGS = {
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
  checks: ['check', 'ability checks', 'skill checks', 'skills'],
  initiative: [],
  'sneak-attack': ['sneak attack dice'],
  pace: [],
  speed: ['ft speed', 'feet speed', 'ft of speed', 'ft'],
  'max-hp': ['maximum hp', 'maximum hit points', 'max hit points'],
  'temporary-hp': ['temp hp', 'temporary hit points'],
} as const;

export type Quantity = keyof typeof SPELLINGS;
export const QUANTITIES = Object.keys(SPELLINGS) as Quantity[];

/** A factor is stored as a percentage. */
export type Factor = 'pace-factor' | 'max-hp-factor' | 'healing-factor';

/** What a modifier can bear on. */
export type Stat =
  | Quantity
  | Factor
  | 'fatigue'
  | 'insomnia'
  | 'light'
  | 'sickens-undead'
  | 'damage-reduction'
  | 'carrying-size'
  | 'full-night'
  | 'needs-no-food'
  | 'helpless'
  | 'cannot-act'
  | 'disadvantage'
  | 'immunity';

/** The amount of a modifier that brings fatigue. */
export const FATIGUE_LEVELS = { fatigued: 1, exhausted: 2 } as const;
/** The amount of a modifier that gives immunity. What is only ignored can still be caught. */
export const IMMUNITY_LEVELS = { ignores: 1, immune: 2 } as const;

/** Two bonuses of one of these types add up, as untyped ones do. */
export const STACKING_TYPES: readonly string[] = ['dodge', 'racial', 'circumstance'];
export const BONUS_TYPES: readonly string[] = [
  ...STACKING_TYPES,
  ...'alchemical armour competence deflection enhancement inherent insight item luck morale'.split(' '),
  ...'natural profane resistance sacred shield size status trait'.split(' '),
];

/** A quantity, and for the checks of one ability, that ability. */
export interface Subject {
  readonly stat: Quantity;
  readonly scope: string | null;
}

const BY_KEY = new Map(
  QUANTITIES.flatMap((stat) =>
    [stat, ...SPELLINGS[stat]].map((spelling) => [nameKey(spelling), stat] as const),
  ),
);

export function subjectNamed(text: string): Subject | undefined {
  const stat = BY_KEY.get(usualKey(text));
  if (stat !== undefined) return { stat, scope: null };
  const [, name = ''] = /^(\w+)(?:[ -]based)? checks?$/u.exec(text.trim()) ?? [];
  const ability = ABILITIES.find((known) => known === usualKey(name));
  return ability && { stat: 'checks', scope: ability };
}
