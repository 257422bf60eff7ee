import {
  Amount,
  perKey,
  type Bands,
  type Holding,
  type Item,
  type LoadStep,
  type Ruleset,
  type Sheet,
} from '@tallystone/events';
import { partnersOf } from '../gear/stacks.ts';
import type { Line, Listing, Shortfall } from './packing.ts';

export type Race = ReturnType<Ruleset['races']['get']>;

/** All that a system may know of whoever carries the load. */
export interface Bearer {
  readonly sheet: Sheet;
  readonly race: Race;
  readonly str: number;
  /** The Large items that spells add or take away. */
  readonly burden: number;
  readonly stacks: readonly Holding[];
  /** The weight of any riders with their loads, in ticks. */
  readonly riders: number;
}

/** What a bearer's limits depend on. */
export interface Physique {
  readonly sheet: Pick<Sheet, 'size' | 'quadruped' | 'beast'>;
  readonly race: Race;
  readonly str: number;
}

export interface Grade {
  /** In the system's own unit. */
  readonly carried: number;
  /** An overloaded bearer is in the last step. */
  readonly step: number;
  readonly overloaded: boolean;
  readonly effects: LoadStep;
}

/** The parts that a total is made of. */
export type LoadPart =
  | 'armour'
  | 'shield'
  | 'weapons'
  | 'coins'
  | 'heavy'
  | 'bundles'
  | 'gear'
  | 'free'
  | 'small'
  | 'large'
  | 'bags';

/** The working behind a total. A system writes it only when asked, for a sheet or an explanation. */
export interface Ledger {
  /** `amount` is what the line adds to its part: bundles, coins, Small items, or else the system's unit. */
  readonly lines: {
    part: LoadPart;
    item: string;
    count: number;
    amount: number;
    path?: string | undefined;
  }[];
  /** For a part that is not just the sum of its lines: what it comes to, and how many make one unit. */
  readonly sums: Partial<Record<LoadPart, { amount: number; per: number; path: string }>>;
}

/** How a system fits things into containers and hands. */
export interface Packer {
  /** The room in a stone or, under JDIMS, in a Small item. */
  readonly roomPerUnit: number;
  shortfall(bearer: Bearer): Shortfall;
  /** Negative if there is more to hold than hands to hold it. */
  freeHands(bearer: Bearer): number;
  /** What is where. */
  listing(bearer: Bearer): Listing;
}

/** For a system in which only the head of the equipment list is at hand. */
export interface Reach {
  /** How much is: load or stacks, as the ruling has it. */
  size(dex: number): number;
  atHand(stacks: readonly Holding[], dex: number): Holding[];
  /** The rounds that it takes to get at anything else. */
  readonly digging: Amount;
}

/** For a system that counts what is found on the way apart from what was brought, which `normal` rates. */
export interface FindsRules {
  readonly normal: LoadSystem;
  brought(bearer: Bearer): Bearer;
  listingOfFinds(bearer: Bearer): Listing;
  smallItems(bearer: Bearer): number;
  smallPerLarge(bearer: Bearer): number;
  limits(bearer: Physique): [free: number, underLimit: number, most: number];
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
  readonly unit: 'stone' | 'load' | 'lb' | 'Large item';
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
  readonly usesStrength: boolean;
  readonly reach?: Reach;
  readonly finds?: FindsRules;
  /** Roughly the pounds that one of an item counts for. Most systems rate coins far above their weight. */
  heft(item: Item): number;
  weigh(bearer: Bearer, ledger?: Ledger): number;
  /** The most ticks that each step holds. */
  limits(bearer: Physique): readonly number[];
  grade(bearer: Bearer): Grade;
}

/** Limits depend only on the sheet and Strength, and every load that is tried is held against them. */
export function rememberingLimits(limitsOf: (bearer: Physique) => readonly number[]): typeof limitsOf {
  const byStrength = perKey<Physique['sheet'], (readonly number[] | undefined)[]>(() => []);
  return (bearer) => (byStrength(bearer.sheet)[bearer.str] ??= limitsOf(bearer));
}

/** The grade under a system in which the weight alone decides the step. */
export function gradeByLimits(system: LoadSystem, bearer: Bearer): Grade {
  const ticks = system.weigh(bearer) + bearer.riders;
  const within = system.limits(bearer).findIndex((limit) => ticks <= limit);
  const step = within < 0 ? system.steps.length - 1 : within;
  return {
    carried: ticks / system.ticksPerUnit,
    step,
    overloaded: within < 0,
    effects: stepAt(system, step),
  };
}

export function stepAt({ id, steps }: LoadSystem, step: number): LoadStep {
  const effects = steps[step];
  if (effects === undefined) throw new RangeError(`${id} has no step ${step}`);
  return effects;
}

/** Each bearer has an equal part, of `mostParts` at most. */
export function borne(ticks: number, stack: Holding, mostParts = Infinity): number {
  if (stack.partner === null) return ticks;
  return Math.ceil(ticks / Math.min(mostParts, 1 + partnersOf(stack).length));
}

export function bandOf(bands: Bands, score: number): number {
  return bands.findLast(({ from }) => score >= from)?.adds ?? 0;
}

/**
 * Things of one kind share bundles wherever they are kept. So the first stack of a kind answers for them all,
 * and the later ones for none. With `samePlace`, what is worn is counted apart from what is packed.
 */
export function countOfKind(lines: readonly Line[], line: Line, samePlace: boolean): number {
  let count = 0;
  for (const other of lines) {
    if (other.item !== line.item || (samePlace && other.stack.place !== line.stack.place)) continue;
    if (count === 0 && other !== line) return 0;
    count += other.stack.count;
  }
  return count;
}

export function withStacks(
  { sheet, race, str, burden, riders }: Bearer,
  stacks: readonly Holding[],
  ridden = riders,
): Bearer {
  return { sheet, race, str, burden, stacks, riders: ridden };
}
