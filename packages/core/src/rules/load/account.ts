import { Amount, LIMITS, type LoadStep, type Seat, type Stack } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { abilityScore } from '../characters/abilities.ts';
import { holding } from '../gear/gear.ts';
import { addToPile, type Pile } from '../gear/pile.ts';
import { withAdded } from '../gear/stacks.ts';
import { bearerOf, riderWeight } from './bearer.ts';
import type { Bin, Packed } from './packing.ts';
import { liftOf } from './limits.ts';
import { ladenPace } from './pace.ts';
import { atHand, loadUnder, type Load } from './rating.ts';
import { largestFitting } from './search.ts';
import {
  withStacks,
  type Bearer,
  type FindsRules,
  type Ledger,
  type LoadPart,
  type LoadSystem,
} from './system.ts';

export interface AccountPart extends LoadPart {
  readonly lines: Ledger['lines'];
  /** The sum of the lines, how much of that may be free, and what it comes to. */
  readonly sum: number;
  readonly free: number;
  readonly amount: number;
}

export interface AccountStep {
  readonly effects: LoadStep;
  /** A load exactly on the limit is in this step, unless it must be `under` it. */
  readonly limit: number;
  /** The limit of each count. `limit` is the last of them. */
  readonly limits: readonly number[];
  readonly under: boolean;
  readonly pace: number;
}

/** A total with its parts, and the steps that it is held against. */
export interface Reckoning {
  readonly carried: number;
  readonly totals: readonly number[];
  readonly step: number;
  readonly overloaded: boolean;
  readonly parts: readonly AccountPart[];
  readonly steps: readonly AccountStep[];
}

/** What JDIMS makes of the things that were found. */
export interface Finds {
  readonly parts: readonly AccountPart[];
  readonly small: number;
  readonly smallPerLarge: number;
  readonly burden: number;
  /** The highest count that costs nothing, that is under the limit, and that can be carried. */
  readonly limits: readonly [number, number, number];
  readonly naked: boolean;
  readonly lacksPartner: boolean;
}

export interface Container extends Stack {
  /** In the packer's `roomUnits`. */
  readonly used: number;
  readonly capacity: number;
  readonly contents: Pile;
}

/** Everything that an equipment sheet says about one character under one system. */
export interface LoadAccount {
  readonly load: Load;
  /** Under JDIMS, the normal rules' reckoning of what was brought. */
  readonly reckoning: Reckoning;
  readonly finds: Finds | null;
  readonly riders: readonly { readonly who: Seat; readonly amount: number }[];
  /** What can be added before the load gets worse, room aside. `amount` is in Small items under JDIMS. */
  readonly more: { readonly amount: number; readonly under: boolean; readonly coins: number } | null;
  readonly containers: readonly Container[];
  readonly noRoom: Pile;
  /** What the containers cannot hold, where that breaks no rule. */
  readonly overflow: Pile;
  readonly atHand: {
    readonly items: readonly string[];
    readonly reach: number;
    readonly digging: Amount;
  } | null;
  readonly lifting: ReturnType<typeof liftOf> | null;
}

export function loadAccount(view: View, who: Seat, system: LoadSystem): LoadAccount {
  const { rules } = view;
  const character = view.character(who);
  const bearer = bearerOf(view, who, system);
  const { finds: counter, reach } = system;
  const reckoning = counter
    ? reckon(view, counter.brought(bearer), counter.normal)
    : reckon(view, bearer, system);
  const finds = counter ? findsOf(bearer, system, counter) : null;
  const { bins, loose } = counter?.listingOfFinds(bearer) ?? system.packer.listing(bearer);
  const needsRoom = system.needsRoom && rules.rulings.containers === 'enforced';
  const items = atHand(view, who, system);
  return {
    load: loadUnder(view, who, system),
    reckoning,
    finds,
    riders: character.gear.riders.map((rider) => ({
      who: rider,
      amount: riderWeight(view, rider, who, system) / system.ticksPerUnit,
    })),
    more: moreOf(bearer, system, reckoning, finds),
    containers: bins.map((bin) => containerOf(bin, system.packer.roomPerUnit)),
    noRoom: needsRoom ? pileOf(loose) : [],
    overflow: needsRoom || counter || bins.length === 0 ? [] : pileOf(loose),
    atHand: items && reach ? { items, reach: bearer.terms.reach, digging: reach.digging } : null,
    lifting: system.armourSlows
      ? liftOf(abilityScore(view, who, 'str') + bearer.race.loadStrength, bearer.sheet, rules)
      : null,
  };
}

function partsOf(system: LoadSystem, bearer: Bearer): AccountPart[] {
  const ledger: Ledger = { lines: [], sums: {} };
  system.weigh(bearer, ledger);
  return system.parts.map((part) => {
    const lines = ledger.lines.filter((line) => line.part === part.id);
    const listed = lines.reduce((total, { amount }) => total + amount, 0);
    const { sum = listed, free = 0, amount = listed } = ledger.sums[part.id] ?? {};
    const tidied = lines.map((line) => ({ ...line, amount: tidy(line.amount) }));
    return { ...part, lines: tidied, sum: tidy(sum), free, amount: tidy(amount) };
  });
}

function reckon({ rules }: View, bearer: Bearer, system: LoadSystem): Reckoning {
  const { carried, totals, step, overloaded } = system.grade(bearer);
  const steps = system.steps.map((effects, index) => {
    const under = system.limitIsHeavier && index < system.steps.length - 1;
    const limits = bearer.terms.limits.map(
      (ticks) => ((ticks[index] ?? 0) + Number(under)) / system.ticksPerUnit,
    );
    return {
      effects,
      limit: limits.at(-1) ?? 0,
      limits,
      under,
      pace: ladenPace(effects, bearer.sheet.speed, bearer.race, false, rules),
    };
  });
  return { carried, totals, step, overloaded, parts: partsOf(system, bearer), steps };
}

function findsOf(bearer: Bearer, system: LoadSystem, counter: FindsRules): Finds {
  return {
    parts: partsOf(system, bearer),
    small: counter.smallItems(bearer),
    smallPerLarge: counter.smallPerLarge(bearer),
    burden: bearer.terms.finds?.burden ?? 0,
    limits: counter.limits(bearer),
    naked: counter.isNaked(bearer),
    lacksPartner: counter.lacksPartner(bearer),
  };
}

function moreOf(
  bearer: Bearer,
  system: LoadSystem,
  reckoning: Reckoning,
  finds: Finds | null,
): LoadAccount['more'] {
  const now = system.grade(bearer);
  if (now.overloaded) return null;
  const coins = largestFitting(LIMITS.quantity, (count) => {
    const stacks = withAdded(bearer.stacks, [holding('gp', count, 'packed')]);
    const { step, overloaded, effects } = system.grade(withStacks(bearer, stacks));
    return !overloaded && step === now.step && effects.attack === now.effects.attack;
  });
  if (finds) return { amount: Math.floor(coins / system.packer.roomPerUnit), under: false, coins };
  const { limit = 0, under = false } = reckoning.steps[now.step] ?? {};
  return { amount: tidy(limit - (now.totals.at(-1) ?? 0)), under, coins };
}

function containerOf({ line, used, capacity, contents }: Bin, perUnit: number): Container {
  const { item, count } = line.stack;
  return {
    item,
    count,
    used: tidy(used / perUnit),
    capacity: capacity / perUnit,
    contents: pileOf(contents ?? []),
  };
}

function pileOf(packed: readonly Packed[]): Pile {
  return packed.reduce((pile: Pile, { line, count }) => addToPile(pile, line.item.id, count), []);
}

/** Takes off the dust that adding decimal fractions leaves. */
function tidy(value: number): number {
  return Number(value.toPrecision(12));
}
