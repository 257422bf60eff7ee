import type { Amount, Holding, Item, JdimsRules, LoadStep, Ruleset, Seat, Sheet } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import type { Listing, Shortfall } from './packing.ts';

export type Race = ReturnType<Ruleset['races']['get']>;

/** What a system allows one bearer as they are now, whatever they carry. */
export interface Terms {
  /** For each count, the most ticks that each step holds. */
  readonly limits: readonly (readonly number[])[];
  /** For each kind of thing, how much is free, and how much the bearer has without carrying anything. */
  readonly free: readonly number[];
  readonly adds: readonly number[];
  /** How much is at hand, under a system in which not everything is. */
  readonly reach: number;
  /** Under JDIMS: the Large items that the bearer can carry, and those that spells add or take away. */
  readonly finds: { readonly limit: number; readonly burden: number } | null;
}

/** All that a system may know of whoever carries the load. */
export interface Bearer {
  readonly who: Seat;
  readonly sheet: Sheet;
  readonly race: Race;
  readonly terms: Terms;
  readonly stacks: readonly Holding[];
  /** The weight of any riders with their loads, in ticks. */
  readonly riders: number;
}

export interface Grade {
  /** In the system's own unit. */
  readonly carried: number;
  /** The totals that are held against limits: one for each count. */
  readonly totals: readonly number[];
  /** The lines of the equipment list that go into them. */
  readonly lines: number;
  /** An overloaded bearer is in the last step. */
  readonly step: number;
  readonly overloaded: boolean;
  readonly effects: LoadStep;
}

/** One of the parts that a total is made of, which has a box on the sheet. */
export interface LoadPart {
  readonly id: string;
  readonly title: string;
  /** Which of the system's counts it is in. */
  readonly count: number;
  /** What its lines are called, if they are numbered. */
  readonly numbered: string | null;
  readonly blankLines: number;
  readonly weightless: boolean;
  /** How many of its sum make one unit, and where the ruleset says so. */
  readonly per: { readonly per: number; readonly path: string | null } | null;
  /** The sums at which it counts one more, if it goes by bands. */
  readonly bands: readonly number[] | null;
  readonly most: number;
}

/** The working behind a total. A system writes it only when asked, for a sheet or an explanation. */
export interface Ledger {
  /** `amount` is what the line adds to its part: bundles, coins, Small items, or else the system's unit. */
  readonly lines: {
    part: string;
    item: string;
    count: number;
    amount: number;
    path?: string | undefined;
    /** Why it is in this part, where that is not plain. */
    note?: 'empty' | 'stowed' | undefined;
  }[];
  /** For each part: its sum, how much of that may be free, and what it comes to. */
  readonly sums: Partial<Record<string, { sum: number; free: number; amount: number }>>;
}

/** How a system fits things into containers and hands. */
export interface Packer {
  /** What room is told in, and the room in one of them. */
  readonly roomUnits: string;
  readonly roomPerUnit: number;
  shortfall(bearer: Bearer): Shortfall;
  /** Negative if there is more to hold than hands to hold it. */
  freeHands(bearer: Bearer): number;
  /** What is where. */
  listing(bearer: Bearer): Listing;
}

/** For a system in which only the head of the equipment list is at hand. */
export interface Reach {
  atHand(bearer: Bearer): Holding[];
  /** The rounds that it takes to get at anything else. */
  readonly digging: Amount;
}

/** For a system that counts what is found on the way apart from what was brought, which `normal` rates. */
export interface FindsRules {
  readonly normal: LoadSystem;
  readonly figures: JdimsRules;
  brought(bearer: Bearer): Bearer;
  listingOfFinds(bearer: Bearer): Listing;
  smallItems(bearer: Bearer): number;
  smallPerLarge(bearer: Bearer): number;
  limits(bearer: Bearer): [free: number, underLimit: number, most: number];
  isNaked(bearer: Bearer): boolean;
  lacksPartner(bearer: Bearer): boolean;
  /** Whether a thing goes into a bag only if it is put there. */
  isBaggedByChoice(item: Item): boolean;
  /** Whether putting such things into this saves anything. */
  isGoodBag(id: string): boolean;
}

/** One way to rate an inventory. Weights are whole numbers of ticks, so that a load on a limit is exactly on it. */
export interface LoadSystem {
  readonly id: string;
  readonly unit: string;
  readonly units: string;
  /** The names of its counts, if it has several. */
  readonly counts: readonly string[];
  /** Whether its sheet is a list of numbered slots. */
  readonly hasSlots: boolean;
  readonly ticksPerUnit: number;
  readonly steps: readonly LoadStep[];
  /** In the order of the equipment sheet. */
  readonly parts: readonly LoadPart[];
  /** Whether a load exactly on a limit is in the heavier step. */
  readonly limitIsHeavier: boolean;
  readonly armourSlows: boolean;
  /** Whether a pick-up needs room in a container. */
  readonly needsRoom: boolean;
  readonly packer: Packer;
  /** The paths of the bearer's status that their total and their limits depend on. */
  readonly inputs: { readonly total: readonly string[]; readonly limits: readonly string[] };
  readonly reach?: Reach;
  readonly finds?: FindsRules;
  /** Roughly the pounds that one of an item counts for. Most systems rate coins far above their weight. */
  heft(item: Item): number;
  weigh(bearer: Bearer, ledger?: Ledger): number;
  /** They are the same object for as long as what they depend on stays the same. */
  termsOf(view: View, who: Seat): Terms;
  grade(bearer: Bearer): Grade;
}

export function stepAt({ id, steps }: LoadSystem, step: number): LoadStep {
  const effects = steps[step];
  if (effects === undefined) throw new RangeError(`${id} has no step ${step}`);
  return effects;
}

export function withStacks(
  { who, sheet, race, terms, riders }: Bearer,
  stacks: readonly Holding[],
  ridden = riders,
): Bearer {
  return { who, sheet, race, terms, stacks, riders: ridden };
}
