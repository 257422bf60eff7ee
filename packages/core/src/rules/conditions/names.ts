import {
  Ability,
  counted,
  FATIGUE_LEVELS,
  IMMUNITY_LEVELS,
  spellDuration,
  type Modifier,
} from '@tallystone/events';
import type { Phrase } from '../../kernel/story/chapter.ts';
import { spaced, type Scene } from '../../kernel/story/scene.ts';
import { bonusText, scopeText, statName } from '../characters/story.ts';
import { INCLUDED } from './standing.ts';

export function conditionName(id: string, { rules }: Scene): string {
  return (rules.conditions.has(id) && rules.conditions.get(id).name) || spaced(id);
}

/** What someone who has it is: "sickened", "affected by filth fever". */
export function predicate(id: string, scene: Scene): string {
  const name = conditionName(id, scene);
  const { is, kind } = scene.rules.conditions.get(id);
  // A poison may yet come to nothing, since its saves follow.
  return (
    is ??
    (/^\p{L}+ed$/u.test(name) ? name : `${kind.includes('poison') ? 'exposed to' : 'affected by'} ${name}`)
  );
}

export function triggerName(id: string, { rules }: Scene): string {
  if (!rules.triggers.has(id)) return spaced(id);
  const { name, on } = rules.triggers.get(id);
  return (
    name ??
    (/^\d+$/u.test(id)
      ? `the house rule on “${spaced(on.moment)}${on.of ? ` of ${spaced(on.of)}` : ''}”`
      : spaced(id))
  );
}

/** Any cause of effects, by its id. */
export const causeName: Phrase = (id, scene) => {
  const { conditions, drugs, items, triggers } = scene.rules;
  if (conditions.has(id)) return conditionName(id, scene);
  if (triggers.has(id)) return triggerName(id, scene);
  return (
    (drugs.has(id) ? drugs.get(id).name : items.has(id) && items.get(id).name) ||
    (/^[\p{L}\d-]+$/u.test(id) ? spaced(id) : `“${id}”`)
  );
};

const FACTORS: Partial<Record<number, string>> = { 0: 'no', 50: 'half', 200: 'double' };
const times =
  (noun: string) =>
  ({ amount, scope }: Modifier) =>
    [
      'has',
      `${FACTORS[amount] ?? `${amount}% of the usual`} ${noun}${scope === null ? '' : ` of ${scopeText(scope)} damage`}`,
    ] as const;

/** A modifier as something that one is or has. */
export const STATES: Readonly<
  Record<string, (modifier: Modifier, scene: Scene) => readonly ['is' | 'has', string]>
> = {
  [INCLUDED]: ({ scope }, scene) => ['is', predicate(scope ?? '', scene)],
  'pace-factor': times('pace'),
  'max-hp-factor': times('maximum hit points'),
  'healing-factor': times('natural healing'),
  'damage-reduction': ({ amount }) => ['has', `damage reduction ${amount}`],
  'carrying-size': ({ amount }) => ['is', `able to carry as one size ${amount > 0 ? 'larger' : 'smaller'}`],
  'full-night': ({ amount }) => ['is', `fully rested by ${spellDuration(amount)} of sleep`],
  'needs-no-food': () => ['has', 'no need of food'],
  helpless: () => ['is', 'helpless'],
  'cannot-act': () => ['is', 'unable to act'],
  'overdose-risk': ({ about }, scene) => ['is', `at risk from another dose of ${causeName(about, scene)}`],
  disadvantage: ({ scope }) => [
    'has',
    `disadvantage on ${Ability.is(scope) ? `${statName(scope)} checks` : statName(scope ?? '')}`,
  ],
  immunity: ({ amount, scope }) => [
    'is',
    `${amount === IMMUNITY_LEVELS.immune ? 'immune to' : 'untroubled by'} ${scopeText(scope ?? '')}`,
  ],
};

export function stateOf(modifier: Modifier, scene: Scene): readonly ['is' | 'has', string] {
  const { stat, amount } = modifier;
  if (stat === 'fatigue') return ['is', amount === FATIGUE_LEVELS.exhausted ? 'exhausted' : 'fatigued'];
  if (stat === 'temporary-hp') return ['has', counted(amount, 'temporary hit point')];
  if (stat === 'insomnia') return ['has', 'insomnia'];
  return STATES[stat]?.(modifier, scene) ?? ['has', bonusText(modifier)];
}

export const levelText = (scene: Scene, id: string, level: number) =>
  scene.rules.conditions.get(id).again === 'worsens' ? `, at level ${level}` : '';
