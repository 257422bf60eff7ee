import type { Seat, Stack } from '@tallystone/events';
import type { Game } from '../engine/game.ts';

export function equip(game: Game, who: Seat, stacks: readonly Stack[]): void {
  if (stacks.length > 0) game.emit({ type: 'equipped', who, stacks });
}

export function useCarriedDose(game: Game, who: Seat, drug: string): void {
  const { stacks } = game.character(who).gear;
  if (!stacks.some(({ item, count }) => item === drug && count > 0)) return;
  equip(
    game,
    who,
    stacks.map((stack) => (stack.item === drug ? { ...stack, count: stack.count - 1 } : stack)),
  );
}
