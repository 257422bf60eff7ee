import type { inventoryEvents, inventoryRefusals, Seat, TypesIn } from '@tallystone/events';
import { untold, type Chapter } from '../story/chapter.ts';
import type { Scene } from '../story/scene.ts';

export const inventoryStory: Chapter<TypesIn<typeof inventoryEvents>, (typeof inventoryRefusals)[number]> = {
  events: { equipped: untold },
  refusals: {},
};

export function loadStanding(_who: Seat, _scene: Scene): string[] {
  return [];
}
