import type { Bulk, Holding, Item, LoadRules, LoadStep, Ruleset } from '@tallystone/events';
import { resized } from '../inventory/stacks.ts';
import { pack, type Bin, type Packing, type Room } from './packing.ts';
import {
  bandOf,
  borne,
  stepAt,
  withStacks,
  type Bearer,
  type Grade,
  type Ledger,
  type LoadSystem,
  type Physique,
  type Race,
} from './system.ts';

/** How JDIMS classes an item, for a bearer of this race if one is given. */
export function bulkOf(item: Item, { load }: Ruleset, race?: Race): Bulk {
  const { bags, pounds } = load.jdims;
  if (item.largeForElves && race?.jdims.slight) return 'large';
  const named = bags.get(item.id)?.countsAs ?? item.jdims;
  if (named !== null) return named;
  if (item.lb < pounds.freeUnder || item.kind === 'gem') return 'free';
  if (item.lb <= pounds.small) return item.kind === 'container' ? 'free' : 'small';
  return item.lb <= pounds.large ? 'large' : 'two-man';
}

/** JDIMS: the normal rules rate what was brought, and what is found on the way is counted in Large items. */
export class JdimsSystem implements LoadSystem {
  readonly id = 'jdims';
  readonly unit = 'Large item';
  readonly ticksPerUnit = 1;
  readonly steps: readonly LoadStep[];
  readonly armourSlows = false;
  readonly parts = ['large', 'small', 'bags', 'free'] as const;
  readonly limitIsHeavier = false;
  readonly needsRoom = false;
  readonly roomPerUnit: number;
  readonly normal: LoadSystem;
  readonly #figures: LoadRules['jdims'];
  readonly #rules: Ruleset;

  constructor(rules: Ruleset, normal: LoadSystem, paces: LoadSystem) {
    this.steps = paces.steps;
    this.normal = normal;
    this.roomPerUnit = rules.load.jdims.coinsPerUnit;
    this.#figures = rules.load.jdims;
    this.#rules = rules;
  }

  /** The bearer with only what they had when the load was last recalculated. */
  brought(bearer: Bearer): Bearer {
    const stacks: Holding[] = [];
    for (const stack of bearer.stacks) {
      if (stack.found === 0) stacks.push(stack);
      else if (stack.found < stack.count) stacks.push(resized(stack, stack.count - stack.found, 0));
    }
    return withStacks(bearer, stacks, 0);
  }

  smallPerLarge({ race }: Bearer): number {
    return race.jdims.smallPerLarge ?? this.#figures.smallPerLarge;
  }

  limit({ race, str }: Physique): number {
    const { limit, strength } = this.#figures;
    return race.jdims.carries ?? Math.max(0, limit + bandOf(strength, str) + race.jdims.extraLarge);
  }

  /** The highest count that costs nothing, that costs one step, and that can be carried at all. */
  limits(bearer: Physique): [free: number, underLimit: number, most: number] {
    const limit = this.limit(bearer);
    if (bearer.race.jdims.carries !== null) return [limit, limit, limit];
    const free =
      this.#rules.rulings.extraLargeItems === 'free' ? Math.max(0, limit - this.#figures.limit) : 0;
    return [free, Math.max(free, limit - 1), limit];
  }

  weigh(bearer: Bearer, ledger?: Ledger): number {
    return Math.floor(this.smallItems(bearer, ledger) / this.smallPerLarge(bearer));
  }

  /** All that was found, as a number of Small items. The working is in coins, the least thing that counts. */
  smallItems(bearer: Bearer, ledger?: Ledger): number {
    const { coinsPerUnit } = this.#figures;
    const { bins, loose } = this.packFound(bearer, true);
    let coins = 0;
    const count = (
      part: 'small' | 'large' | 'bags' | 'free',
      item: string,
      number: number,
      weight: number,
    ) => {
      coins += weight;
      ledger?.lines.push({ part, item, count: number, amount: weight / coinsPerUnit });
    };
    for (const stack of bearer.stacks) {
      const item = this.#rules.items.get(stack.item);
      const isBin = stack.place !== 'helping' && this.#figures.bags.has(item.id);
      if (stack.found === 0 || isBin || this.#packs(item, stack, bearer)) continue;
      const weight = borne(this.#coinsIn(item, bearer) * stack.found, stack);
      count(weight === 0 ? 'free' : this.#partOf(item, bearer), item.id, stack.found, weight);
    }
    for (const { stack, count: number, size } of loose)
      count(this.#partOf(this.#rules.items.get(stack.item), bearer), stack.item, number, number * size);
    for (const bin of bins) count('bags', bin.item.id, bin.stack.count, this.#coinsInBin(bin, bearer));
    return Math.floor(coins / coinsPerUnit);
  }

  grade(bearer: Bearer): Grade {
    const { underLimit, atLimit, bags, naked } = this.#figures;
    const base = this.normal.grade(this.brought(bearer));
    const small = this.smallItems(bearer);
    const carried = Math.max(
      0,
      Math.floor(small / this.smallPerLarge(bearer)) + bearer.riders + bearer.burden,
    );
    const [free, under, most] = this.limits(bearer);

    const strained = carried > under;
    const added = strained ? atLimit.steps : underLimit.steps;
    const step = Math.min(this.steps.length - 1, base.step + (carried > free ? added : 0));
    const overloaded =
      base.overloaded ||
      carried > most ||
      this.lacksPartner(bearer) ||
      (this.isNaked(bearer) && small > naked);
    const wheeled = bearer.stacks.some(({ item }) => bags.get(item)?.wheeled);

    let effects = stepAt(this, step);
    if (strained) effects = { ...effects, attack: atLimit.attack, ac: atLimit.ac, noStealth: true };
    else if (wheeled) effects = { ...effects, noStealth: true };
    return { carried, step, overloaded, effects };
  }

  /** Whether they have found a two-man item, and have nobody at its other end. */
  lacksPartner({ sheet, race, stacks }: Bearer): boolean {
    const alone = ({ item, found, partner }: Holding) =>
      found > 0 && partner === null && bulkOf(this.#rules.items.get(item), this.#rules, race) === 'two-man';
    return !sheet.beast && stacks.some(alone);
  }

  isNaked({ sheet, stacks }: Bearer): boolean {
    return sheet.naked && !stacks.some(({ item }) => this.#figures.endsNakedness.includes(item));
  }

  /** What was brought stays where the normal rules put it, and what was found goes into the bags. */
  pack(bearer: Bearer, listing = false): Packing {
    const found = this.packFound(bearer, listing);
    const elsewhere = bearer.stacks.filter((stack) => stack.found > 0 && this.#isKeptFromBags(stack));
    const { stacks } = this.brought(bearer);
    const others = [...stacks, ...elsewhere.map((stack) => resized(stack, stack.found, stack.found))];
    const brought = this.normal.pack(withStacks(bearer, others), listing);
    const { freeHands } = this.normal.pack(bearer);
    return { ...found, bins: [...found.bins, ...brought.bins], loose: [], freeHands };
  }

  packFound(bearer: Bearer, listing: boolean): Packing {
    const { bags, coinsPerUnit } = this.#figures;
    const { items } = this.#rules;
    const room: Room = {
      items,
      capacity: ({ id }) => (bags.get(id)?.holds ?? 0) * coinsPerUnit,
      size: (item, stack) => (this.#packs(item, stack, bearer) ? this.#coinsIn(item, bearer) : 0),
      madeFor: ({ id }) => bags.get(id)?.only ?? null,
    };
    // Coins go in last, so that an odd few, which count for nothing, do not keep a whole item out.
    const [things, coins]: [Holding[], Holding[]] = [[], []];
    for (const stack of bearer.stacks) {
      if (bags.has(stack.item)) things.push(stack);
      else if (stack.found > 0)
        (items.get(stack.item).kind === 'coin' ? coins : things).push(
          resized(stack, stack.found, stack.found),
        );
    }
    return pack(withStacks(bearer, things.concat(coins)), room, listing);
  }

  /** Small things go into any bag with room, and Large ones only if they are put there. Bags do not nest. */
  #packs(item: Item, stack: Holding, { race }: Bearer): boolean {
    if (item.cursed || stack.partner !== null || this.#figures.bags.has(item.id)) return false;
    if (this.#isKeptFromBags(stack)) return false;
    const bulk = bulkOf(item, this.#rules, race);

    return item.kind === 'coin' || bulk === 'small' || (bulk === 'large' && stack.into !== null);
  }

  /** Whether it was put into something, such as the backpack, that JDIMS does not rate. */
  #isKeptFromBags({ into }: Holding): boolean {
    return into !== null && !this.#figures.bags.has(into);
  }

  #partOf(item: Item, { race }: Bearer): 'small' | 'large' {
    return item.kind === 'coin' || bulkOf(item, this.#rules, race) === 'small' ? 'small' : 'large';
  }

  #coinsIn(item: Item, bearer: Bearer): number {
    if (item.kind === 'coin') return 1;
    const { coinsPerUnit, twoManShare } = this.#figures;
    const bulk = bulkOf(item, this.#rules, bearer.race);
    if (bulk === 'free') return 0;
    if (bulk === 'small') return coinsPerUnit;
    const large = coinsPerUnit * this.smallPerLarge(bearer);
    return bulk === 'large' ? large : 2 * large * (bulk === 'double' ? 1 : twoManShare);
  }

  /** The lesser of a bag's rating and its contents. What takes wheels or two people counts in full. */
  #coinsInBin({ item, stack, each, used }: Bin, bearer: Bearer): number {
    const rating = this.#coinsIn(item, bearer);
    const bag = this.#figures.bags.get(item.id);
    if (bag?.wheeled || bag?.countsAs === 'two-man' || stack.partner !== null)
      return borne(rating * Math.max(stack.found, Math.ceil(used / each)), stack);
    return Math.floor(used / each) * Math.min(rating, each) + Math.min(rating, used % each);
  }
}
