import type { Seat } from '@tallystone/events';
import { imposedOn, modifiersTo } from '../../kernel/game/modifiers.ts';
import { spaced, type Scene } from '../../kernel/story/scene.ts';
import { conditionName, levelText, stateOf } from './names.ts';
import { INCLUDED } from './standing.ts';
import { heldBy } from './state.ts';

/** A condition, an effect that the GM gave, or a counter. */
export interface Affliction {
  readonly text: string;
  /** Its path in the character's status, if it has one. */
  readonly keys: readonly string[] | null;
  /** What `cure` ends it by. */
  readonly cure: string | null;
}

export function afflictionsOf(scene: Scene, who: Seat): Affliction[] {
  const { conditions, counters } = scene.character(who);
  const included = modifiersTo(scene, who, INCLUDED).map(({ scope }) => scope ?? '');
  return [
    ...[...new Set([...conditions.map(({ id }) => id), ...included])].map((id) => {
      const { level = 1, latent = false } = heldBy(scene, who, id) ?? {};
      const name = (!latent && scene.rules.conditions.get(id).is) || conditionName(id, scene);
      const text = `${name}${levelText(scene, id, level).replace(', at level', '')}${latent ? ' (yet to show)' : ''}`;
      return { text, keys: ['conditions', id], cure: id };
    }),
    ...imposedOn(scene.character(who))
      .filter(({ source, stat }) => source === 'gm' && stat !== INCLUDED && stat !== 'fatigue')
      .map((it) => ({ text: stateOf(it, scene)[1], keys: null, cure: it.about })),
    ...counters
      .filter(({ id }) => !scene.rules.counters.get(id).hidden)
      .map(({ id, value }) => ({
        text: `${scene.rules.counters.get(id).name ?? spaced(id)} ${value}`,
        keys: ['counters', id],
        cure: null,
      })),
  ];
}

export function conditionStanding(scene: Scene, who: Seat): string[] {
  return afflictionsOf(scene, who).map(({ text }) => text);
}
