import type { EventOf, Part, Refusal, Roll } from '@tallystone/events';
import type { Phrase } from './chapter.ts';
import { spaced, type Scene } from './scene.ts';

function phrase(phrases: Readonly<Record<string, Phrase>>, id: string, about: string, scene: Scene): string {
  return phrases[id]?.(about, scene) ?? spaced(id);
}

export function rollPurpose({ rule, about }: Pick<Roll, 'rule' | 'about'>, scene: Scene): string {
  return phrase(scene.rules.tables.story.rolls, rule, about, scene);
}

export function modifierName({ source, about }: Part, scene: Scene): string {
  return phrase(scene.rules.tables.story.modifiers, source, about, scene);
}

export function refusalText({ reason, who, about }: Refusal, scene: Scene): string {
  return scene.rules.tables.story.refusals[reason](scene.name(who), about, scene);
}

/** "DC 14", or "AC 14". */
export function targetText({ roll, dc }: EventOf<'saved' | 'checked'>, scene: Scene): string {
  return `${scene.rules.tables.story.targets[roll.rule] ?? 'DC'} ${dc}`;
}
