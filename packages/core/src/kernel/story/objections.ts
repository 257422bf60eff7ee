import { formatDuration, Seat, spellDuration, type TypedFaces } from '@tallystone/events';
import type { Purpose } from '../dice/dice.ts';
import type { View } from '../game/game.ts';
import { timerRule } from '../game/timers.ts';
import { rollPurpose } from './phrases.ts';
import { Scene } from './scene.ts';

declare module '../ruleset/rulebook.ts' {
  interface Hooks {
    /** Advice on a roll that waits for an action and not for a timer: anyone's, if `who` is null. */
    pendingRoll(scene: Scene, who: Seat | null): string | null;
  }
}

/** Says which typed faces found no roll, and when the roll that was probably meant will come. */
export function unusedFacesMessage(view: View, unused: readonly TypedFaces[]): string {
  const scene = new Scene(view.state, view.firstRules);
  const faces = unused.map(({ sides, faces }) => `d${sides}=${faces.join(',')}`).join(' ');
  return `${faces} was left unused, as this action has no roll for it. ${nextRoll(scene, unused[0]?.who ?? null)}`.trim();
}

function nextRoll(scene: Scene, who: number | null): string {
  const { agenda, now } = scene.state;
  const timer = agenda.findLast((other) => timerRule(scene, other).roll && (who ?? other.who) === other.who);
  const advice = scene.rules.hooks.pendingRoll?.(scene, who);
  if (advice && !(timer && timerRule(scene, timer).endsAction)) return advice;
  if (timer === undefined) return '';
  const purpose = rollPurpose({ rule: timerRule(scene, timer).roll ?? '', about: timer.about }, scene);
  const wait = timer.due - now;
  return `The next is ${scene.name(timer.who)}'s save ${purpose}, ${spellDuration(wait)} later: give its face to the action that passes that time, such as "wait ${formatDuration(wait)}".`;
}

export function missingRollMessage(view: View, purpose: Purpose, sides: number): string {
  const scene = new Scene(view.state, view.firstRules);
  return `the dice are real, and this needs a d${sides} from ${scene.name(purpose.who)} ${rollPurpose(purpose, scene)}: add its face, as in d${sides}=${Math.ceil(sides / 2)}`;
}
