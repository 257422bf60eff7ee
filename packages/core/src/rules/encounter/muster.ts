// Who is with the party, and how they are.
import type { Seat, TriggerMoment } from '@tallystone/events';
import { Game, type View } from '../../kernel/game/game.ts';
import { perParty, perPartyStats } from '../../kernel/game/memo.ts';
import { announce } from '../../kernel/game/moments.ts';
import type { Character } from '../../kernel/state/state.ts';
import { isDown } from '../characters/health.ts';
import { healthOf } from '../encounter/fighter.ts';

function seatsWhere({ state: { characters } }: View, holds: (character: Character) => boolean): Seat[] {
  const seats: Seat[] = [];
  for (let who = 0; who < characters.length; who++) if (holds(characters[who] as Character)) seats.push(who);
  return seats;
}

/** Those who are with the party, beasts too. */
export const membersOf = perPartyStats((view): readonly Seat[] =>
  seatsWhere(view, ({ presence }) => presence === 'present'),
);

export const peopleOf = perPartyStats((view): readonly Seat[] =>
  seatsWhere(view, ({ presence, sheet }) => presence === 'present' && !sheet.beast),
);

const NOBODY: readonly Seat[] = [];

/** The members who are dying or helpless. */
export const fallenOf = perParty((view) => {
  let down = NOBODY;
  for (const who of membersOf(view)) if (isDown(view, who)) down = [...down, who];
  return down;
});

/** How many of the people are not down. */
export function countStanding(view: View): number {
  let standing = peopleOf(view).length;
  for (const who of fallenOf(view)) if (!view.character(who).sheet.beast) standing--;
  return standing;
}

/** Those who can take on a load, with the beasts first. */
export const ableBearers = perParty((view): readonly Seat[] => {
  const down = fallenOf(view);
  const bearers: Seat[] = [];
  for (const who of membersOf(view))
    if (view.character(who).sheet.beast && !down.includes(who)) bearers.push(who);
  for (const who of peopleOf(view))
    if (view.character(who).night === null && !down.includes(who)) bearers.push(who);
  return bearers;
});

export function anyoneAsleep({ state }: View): boolean {
  return state.characters.some(isSleeping);
}

const isSleeping = ({ presence, night }: Character) => night !== null && presence === 'present';

/** The people's hit points, as a percentage of all that they could have. */
export const partyHealth = perParty((view) => healthOf(view, peopleOf(view)));

/** The same for whoever is worst off. */
export const weakestHealth = perParty((view) => {
  let weakest = 100;
  for (const who of peopleOf(view))
    if (view.character(who).wounds > 0) weakest = Math.min(weakest, healthOf(view, [who]));
  return weakest;
});

export function anyoneLeft(view: View): boolean {
  return peopleOf(view).length > 0;
}

export function announceToParty(game: Game, moment: TriggerMoment): void {
  for (const who of peopleOf(game)) announce(game, who, moment);
}
