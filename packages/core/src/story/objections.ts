import { formatDuration, spellDuration, type Timer, type TypedFaces } from '@tallystone/events';
import type { Purpose } from '../dice/dice.ts';
import type { View } from '../engine/game.ts';
import { rollPurpose } from './chapters.ts';
import { Scene } from './scene.ts';

const RULE_OF_TIMER: Partial<Record<Timer['kind'], string>> = {
  secondary: 'drugs.secondary',
  withdrawal: 'drugs.withdrawal',
  'missed-night': 'sleep.missed-night',
};

/** Says which typed faces found no roll, and when the roll that was probably meant will come. */
export function unusedFacesMessage(view: View, unused: readonly TypedFaces[]): string {
  const scene = new Scene(view.state, view.firstRules);
  const faces = unused.map(({ sides, faces }) => `d${sides}=${faces.join(',')}`).join(' ');
  return `${faces} was left unused, as this action has no roll for it. ${nextRoll(scene, unused[0]?.who ?? null)}`.trim();
}

function nextRoll(scene: Scene, who: number | null): string {
  const { agenda, characters, now } = scene.state;
  const timer = agenda.findLast((other) => other.kind in RULE_OF_TIMER && (who ?? other.who) === other.who);
  const sleeper = characters.findIndex(({ night }, seat) => night !== null && (who ?? seat) === seat);
  if (sleeper >= 0 && timer?.kind !== 'secondary') {
    return `${scene.name(sleeper)}'s night is judged on waking: give its face to "wake".`;
  }
  if (timer === undefined) return '';
  const purpose = rollPurpose({ rule: RULE_OF_TIMER[timer.kind] ?? '', about: timer.about }, scene);
  const wait = timer.due - now;
  return `The next is ${scene.name(timer.who)}'s save ${purpose}, ${spellDuration(wait)} later: give its face to the action that passes that time, such as "wait ${formatDuration(wait)}".`;
}

export function missingRollMessage(view: View, purpose: Purpose, sides: number): string {
  const scene = new Scene(view.state, view.firstRules);
  return `the dice are real, and this needs a d${sides} from ${scene.name(purpose.who)} ${rollPurpose(purpose, scene)}: add its face, as in d${sides}=${Math.ceil(sides / 2)}`;
}
