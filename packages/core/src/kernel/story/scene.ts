import { GM, type Action, type Seat, type Who } from '@tallystone/events';
import { View } from '../game/game.ts';
import { isHouseFigure } from '../ruleset/rulebook.ts';
import { momentFrom } from '../state/calendar.ts';

/** A moment of a campaign, as one who tells of it sees it. */
export class Scene extends View {
  /** The action being told. */
  action: Action | null = null;

  name(who: Seat): string {
    return who === GM ? 'the GM' : this.character(who).sheet.name;
  }

  names(who: Who): string {
    return who === 'party' ? 'the party' : listed(who.map((seat) => this.name(seat)));
  }

  moment(time: number): string {
    return momentFrom(this.state.now, time);
  }

  /** The mark that goes after a figure which Tallystone supplied. */
  houseMark(path: string): string {
    return isHouseFigure(this.rules, path) ? ' (house figure)' : '';
  }
}

export function listed(items: readonly string[]): string {
  return items.length <= 1 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An id as prose has it. */
export function spaced(id: string): string {
  return id.replaceAll('-', ' ');
}
