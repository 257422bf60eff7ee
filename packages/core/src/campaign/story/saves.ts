import { naturalOf, type Entry } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';

export interface SaveRecord {
  readonly entry: number;
  readonly who: string;
  readonly rule: string;
  readonly about: string;
  readonly dc: number;
  readonly natural: number;
  readonly bonus: number;
  readonly success: boolean;
}

/** Every saving throw of these entries, in order. */
export function savesIn(entries: readonly Entry[], view: View): SaveRecord[] {
  return entries.flatMap(({ entry, events }) =>
    events.flatMap((event) => {
      if (event.type !== 'saved' || event.roll.who < 0) return [];
      const { roll, parts, dc, success } = event;
      const who = view.character(roll.who).sheet.name;
      const bonus = parts.reduce((total, { amount }) => total + amount, 0);
      return [
        { entry, who, rule: roll.rule, about: roll.about, dc, natural: naturalOf(roll), bonus, success },
      ];
    }),
  );
}
