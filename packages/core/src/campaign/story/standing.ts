import type { Seat } from '@tallystone/events';
import type { Scene } from '../../kernel/story/scene.ts';

/** What is worth saying of how a character stands, as short phrases. */
export function standingOf(who: Seat, scene: Scene): string[] {
  if (scene.character(who).presence === 'dead') return ['dead'];
  return (scene.rules.hooks.standing?.(scene, who) ?? []).filter((phrase) => phrase !== false);
}
