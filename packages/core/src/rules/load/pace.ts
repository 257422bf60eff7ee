import type { LoadStep } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { perStats } from '../../kernel/game/memo.ts';
import { factorOf, modifierTo } from '../../kernel/game/modifiers.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { isDisabled, isStaggered } from '../characters/health.ts';
import { armourAmong, wornBy } from '../gear/worn.ts';
import { fatigueOf } from '../sleep/fatigue.ts';
import type { Race } from './system.ts';
import type { Weighing } from './weighing.ts';

/** The pace on foot under a load. */
export function paceWith(view: View, { system, bearer, grade }: Weighing): number {
  if (grade.overloaded) return 0;
  const { rules } = view;
  const { who, race, sheet, stacks } = bearer;
  const armour = system.armourSlows ? armourAmong(stacks, wornBy(view, who), rules).class : null;
  const armourSlows = armour === 'medium' || armour === 'heavy';
  const { faster, added, share, factor } = gaitOf(view, who);
  const disabled = isDisabled(view, who) || isStaggered(view, who) ? rules.characters.disabledPace : 1;
  const usual = ladenPace(grade.effects, Math.max(0, sheet.speed + faster), race, armourSlows, rules);
  // A classic pace takes no notice of speed, so it moves in the same proportion.
  const laden =
    grade.effects.pace === null || faster === 0 ? usual : usual * (1 + faster / Math.max(1, sheet.speed));
  return Math.max(0, Math.round((laden + added) * share * disabled * factor));
}

/** What a character's stats do to their pace, whatever they carry. */
export const gaitOf = perStats((view, who) => {
  const felt = fatigueOf(view, who);
  return {
    isFresh: felt === 'none',
    faster: modifierTo(view, who, 'speed'),
    added: modifierTo(view, who, 'pace'),
    share: felt === 'exhausted' ? view.rules.fatigue.exhaustedPace : 1,
    factor: factorOf(view, who, 'pace-factor'),
  };
});

/** The pace in a step, before fatigue and modifiers. Armour and load never both slow. */
export function ladenPace(
  step: LoadStep,
  speed: number,
  race: Race,
  armourSlows: boolean,
  { load }: Rulebook,
): number {
  const { classicPace, pacePerSpeed, slowed } = load.movement;
  if (step.pace !== null) return Math.round((step.pace * (race.classicPace ?? classicPace)) / classicPace);
  const reduced =
    Math.ceil((speed * slowed.times) / (slowed.dividedBy * slowed.roundedUpTo)) * slowed.roundedUpTo;
  const walking = (step.slowed || armourSlows) && !race.steady ? Math.min(speed, reduced) : speed;
  return Math.max(0, walking - step.speedLoss) * pacePerSpeed;
}
