import type { Holding, Seat } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { perPart } from '../../kernel/game/memo.ts';
import { copyEach } from '../../kernel/state/copy-each.ts';
import type { Character } from '../../kernel/state/state.ts';
import { bodyItemOf, holding } from '../gear/gear.ts';
import { partnersOf, withPartners } from '../gear/stacks.ts';
import type { Bearer, LoadSystem } from './system.ts';

/** A character as a load system sees them. */
export function bearerOf(view: View, who: Seat, system: LoadSystem): Bearer {
  const { sheet, gear } = view.character(who);
  const stacks = borneWith(view, who, gear.stacks);
  let riders = 0;
  for (const rider of gear.riders) riders += riderWeight(view, rider, who, system);
  return { who, sheet, race: raceOf(view, who), terms: system.termsOf(view, who), stacks, riders };
}

const raceOf = perPart(
  (view, who) => view.character(who).sheet,
  ({ race }, { races }) => races.get(race),
);

/** All that a character would bear, if these were their own stacks. */
export function borneWith(view: View, who: Seat, own: readonly Holding[]): readonly Holding[] {
  const { helping } = view.character(who).gear;
  const stacks = helping.length > 0 ? [...own, ...helping] : own;
  return anyShared(stacks) ? copyEach(stacks, (stack) => asBorne(view, stack)) : stacks;
}

function anyShared(stacks: readonly Holding[]): boolean {
  for (let index = 0; index < stacks.length; index++)
    if ((stacks[index] as Holding).partner !== null) return true;
  return false;
}

/** Whether a character's load can change when only someone else does. */
export function dependsOnOthers({ gear }: Character): boolean {
  return gear.mount !== null || gear.riders.length > 0 || gear.helping.length > 0 || anyShared(gear.stacks);
}

/** The weight falls on the bearers who are left. */
function asBorne(view: View, stack: Holding): Holding {
  const partners = partnersOf(stack);
  const left = partners.filter((seat) => view.character(seat).presence === 'present');
  return left.length < partners.length ? withPartners(stack, left) : stack;
}

/** A rider's body and load, in ticks. One who has left the table weighs nothing. */
export function riderWeight(view: View, rider: Seat, mount: Seat, system: LoadSystem): number {
  if (view.character(rider).presence === 'away') return 0;
  const bearer = bearerOf(view, rider, system);
  const body = holding(bodyItemOf(bearer.sheet, view.rules), 1, 'packed');
  const { sheet } = view.character(mount);
  // The rider's allowances have gone into their own load.
  const nothing = bearer.terms.adds.map(() => 0);
  return (
    system.weigh(bearer) +
    system.weigh({
      who: mount,
      sheet,
      race: raceOf(view, mount),
      terms: { ...bearer.terms, free: nothing, adds: nothing },
      stacks: [body],
      riders: bearer.riders,
    })
  );
}
