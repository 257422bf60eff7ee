import { perKey, type Holding, type Seat } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { dependOnOthers, perStats } from '../../kernel/game/memo.ts';
import { copyEach } from '../../kernel/state/copy-each.ts';
import { bodyItemOf, holding } from '../gear/gear.ts';
import { partnersOf, withPartners } from '../gear/stacks.ts';
import { withStacks, type Bearer, type LoadSystem, type Terms } from './system.ts';
import { systemOf } from './systems.ts';

const NOTHING: readonly Holding[] = [];

function unladenUnder(view: View, who: Seat, system: LoadSystem): Bearer {
  const { sheet } = view.character(who);
  const race = view.rules.races.get(sheet.race);
  return { who, sheet, race, terms: system.termsOf(view, who), stacks: NOTHING, riders: 0 };
}

const unladenInForce = perStats((view, who) => unladenUnder(view, who, systemOf(view.rules)));

function unladen(view: View, who: Seat, system: LoadSystem): Bearer {
  return system === systemOf(view.rules) ? unladenInForce(view, who) : unladenUnder(view, who, system);
}

/** A character as a load system sees them. */
export function bearerOf(view: View, who: Seat, system: LoadSystem): Bearer {
  const { stacks, riders } = view.character(who).gear;
  const ridden = riders.length === 0 ? 0 : weightOfRiders(view, riders, who, system);
  return withStacks(unladen(view, who, system), borneWith(view, who, stacks), ridden);
}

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

/** The weight falls on the bearers who are left. */
function asBorne(view: View, stack: Holding): Holding {
  dependOnOthers();
  const partners = partnersOf(stack);
  const left = partners.filter((seat) => view.character(seat).presence === 'present');
  return left.length < partners.length ? withPartners(stack, left) : stack;
}

export function weightOfRiders(view: View, riders: readonly Seat[], mount: Seat, system: LoadSystem): number {
  return riders.reduce((ticks, rider) => ticks + riderWeight(view, rider, mount, system), 0);
}

/** A rider's body and load, in ticks. One who has left the table weighs nothing. */
export function riderWeight(view: View, rider: Seat, mount: Seat, system: LoadSystem): number {
  dependOnOthers();
  if (view.character(rider).presence === 'away') return 0;
  const bearer = bearerOf(view, rider, system);
  const body = holding(bodyItemOf(bearer.sheet, view.rules), 1, 'packed');
  const { sheet, race } = unladen(view, mount, system);
  const terms = withoutAllowances(bearer.terms);
  return (
    system.weigh(bearer) +
    system.weigh({ who: mount, sheet, race, terms, stacks: [body], riders: bearer.riders })
  );
}

/** A rider's allowances have gone into their own load. */
const withoutAllowances = perKey((terms: Terms): Terms => {
  const nothing = copyEach(terms.adds, () => 0);
  return { ...terms, free: nothing, adds: nothing };
});
