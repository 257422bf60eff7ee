import { View } from '../../kernel/game/game.ts';
import { emptyState, reduce } from '../../rules/index.ts';
import type { Campaign } from '../games/campaign.ts';

/** Shows `observe` a campaign at its start and at the end of every step, from the recorded events alone. */
export function replaySteps({ opening, entries, firstRules }: Campaign, observe: (view: View) => void): void {
  const state = emptyState();
  for (const event of opening) reduce(state, event);
  const view = new View(state, firstRules);
  observe(view);
  for (const { events, steps } of entries) {
    let start = 0;
    for (const end of [...steps, events.length]) {
      for (const event of events.slice(start, end)) reduce(state, event);
      view.show(state);
      observe(view);
      start = end;
    }
  }
}
