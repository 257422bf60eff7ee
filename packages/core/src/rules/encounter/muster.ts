import type { Seat, TriggerMoment } from '@tallystone/events';
import { Game, type View } from '../../kernel/game/game.ts';
import { perParty } from '../../kernel/game/memo.ts';
import { announce } from '../../kernel/game/moments.ts';
import { isDown } from '../characters/health.ts';
import { healthOf } from '../encounter/fighter.ts';

/** Who is with the party, and how they are. */
export interface Muster {
  /** Beasts too. */
  readonly members: readonly Seat[];
  readonly people: readonly Seat[];
  /** The members who are dying or helpless. */
  readonly down: readonly Seat[];
  /** How many of the people are not. */
  readonly standing: number;
  /** Those who can take on a load, with the beasts first. */
  readonly bearers: readonly Seat[];
  readonly anyoneAsleep: boolean;
  /** The people's hit points, as a percentage of all that they could have. */
  readonly health: number;
  /** The same for whoever is worst off. */
  readonly weakest: number;
}

export const musterOf = perParty((view): Muster => {
  const members: Seat[] = [];
  const people: Seat[] = [];
  const down: Seat[] = [];
  const bearers: Seat[] = [];
  let standing = 0;
  let weakest = 100;
  let anyoneAsleep = false;
  for (let who = 0; who < view.state.characters.length; who++) {
    const member = view.character(who);
    if (member.presence !== 'present') continue;
    members.push(who);
    anyoneAsleep ||= member.night !== null;
    if (!member.sheet.beast) people.push(who);
    if (!member.sheet.beast && member.wounds > 0) weakest = Math.min(weakest, healthOf(view, [who]));
    if (isDown(view, who)) down.push(who);
    else if (member.sheet.beast) bearers.push(who);
    else standing++;
  }
  for (const who of people) if (view.character(who).night === null && !down.includes(who)) bearers.push(who);
  return { members, people, down, standing, bearers, anyoneAsleep, health: healthOf(view, people), weakest };
});

export function anyoneLeft(view: View): boolean {
  return musterOf(view).people.length > 0;
}

export function announceToParty(game: Game, moment: TriggerMoment): void {
  for (const who of musterOf(game).people) announce(game, who, moment);
}
