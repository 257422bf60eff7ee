import type { Holding, Item, JdimsRules, LoadStep, Ruleset, Seat } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { modifierTo } from '../../kernel/game/modifiers.ts';
import { abilityScore } from '../characters/abilities.ts';
import { resized } from '../gear/stacks.ts';
import { bandOf } from './formulas.ts';
import {
  bulkOf,
  isCoin,
  isKeptFromBags,
  isTooLong,
  jdimsLiner,
  manifestOf,
  smallPerLarge,
  type Find,
  type JdimsLine,
  type JdimsManifest,
} from './jdims-lines.ts';
import { Manifests } from './manifest.ts';
import { pack, type Bin, type Listing, type Shortfall } from './packing.ts';
import {
  stepAt,
  withStacks,
  type Bearer,
  type FindsRules,
  type Grade,
  type Ledger,
  type LoadPart,
  type LoadSystem,
  type Packer,
  type Terms,
} from './system.ts';

/** JDIMS gives each bearer of a shared thing half of it, however many they are. */
const borne = (coins: number, { partner }: Holding) => (partner === null ? coins : Math.ceil(coins / 2));

const PARTS = (
  [
    ['large', 'Large items found', 2],
    ['small', 'Small items found', 3],
    ['bags', 'Bags and chests', 0],
    ['free', 'Free items found', 0],
  ] as const
).map(([id, title, blankLines]): LoadPart => ({
  id,
  title,
  blankLines,
  count: 0,
  numbered: null,
  weightless: id === 'free',
  per: null,
  bands: null,
  most: Infinity,
}));

/** JDIMS: the normal rules rate what was brought, and what is found on the way is counted in Large items. */
export class JdimsSystem implements LoadSystem, Packer, FindsRules {
  readonly id: string;
  readonly unit = 'Large item';
  readonly units = 'Large items';
  readonly roomUnits = 'Small items';
  readonly counts = [];
  readonly hasSlots = false;
  readonly ticksPerUnit = 1;
  readonly steps: readonly LoadStep[];
  readonly armourSlows = false;
  readonly parts = PARTS;
  readonly limitIsHeavier = false;
  readonly needsRoom = false;
  readonly inputs: LoadSystem['inputs'];
  readonly packer = this;
  readonly finds = this;
  readonly roomPerUnit: number;
  readonly normal: LoadSystem;
  readonly figures: JdimsRules;
  readonly #rules: Ruleset;
  /** By step, its effects on someone who is at the limit. */
  readonly #strained: LoadStep[] = [];
  readonly #latestTerms: Terms[] = [];
  readonly #manifests: Manifests<JdimsLine, JdimsManifest>;

  constructor(rules: Ruleset, normal: LoadSystem, paces: LoadSystem) {
    this.id = rules.load.jdims.id;
    this.inputs = {
      total: [],
      limits: [...new Set(['abilities.str', ...Object.values(normal.inputs).flat()])],
    };
    this.steps = paces.steps;
    this.normal = normal;
    this.roomPerUnit = rules.load.jdims.coinsPerUnit;
    this.figures = rules.load.jdims;
    this.#rules = rules;
    const lineOf = jdimsLiner(rules);
    this.#manifests = new Manifests({ lineOf: (stack, { race }) => lineOf(stack, race), manifestOf });
  }

  termsOf(view: View, who: Seat): Terms {
    const normal = this.normal.termsOf(view, who);
    const limit = this.#limitOf(view, who);
    const burden = modifierTo(view, who, 'burden');
    const latest = this.#latestTerms[who];
    const isSame = latest?.finds?.limit === limit && latest.finds.burden === burden;
    if (isSame && latest.limits === normal.limits) return latest;
    const { limits, free, adds, reach } = normal;
    return (this.#latestTerms[who] = { limits, free, adds, reach, finds: { limit, burden } });
  }

  /** The bearer with only what they had when the load was last recalculated. */
  brought(bearer: Bearer): Bearer {
    return withStacks(bearer, this.#manifests.of(bearer).brought, 0);
  }

  smallPerLarge({ race }: Bearer): number {
    return smallPerLarge(race, this.#rules);
  }

  #limitOf(view: View, who: Seat): number {
    const { limit, strength } = this.figures;
    const { carries, extraLarge } = view.rules.races.get(view.character(who).sheet.race).jdims;
    return carries ?? Math.max(0, limit + bandOf(strength, abilityScore(view, who, 'str')) + extraLarge);
  }

  /** The highest count that costs nothing, that costs one step, and that can be carried at all. */
  limits(bearer: Bearer): [free: number, underLimit: number, most: number] {
    const limit = bearer.terms.finds?.limit ?? 0;
    if (bearer.race.jdims.carries !== null) return [limit, limit, limit];
    const free = this.#rules.rulings.extraLargeItems === 'free' ? Math.max(0, limit - this.figures.limit) : 0;
    return [free, Math.max(free, limit - 1), limit];
  }

  weigh(bearer: Bearer, ledger?: Ledger): number {
    return Math.floor(this.smallItems(bearer, ledger) / this.smallPerLarge(bearer));
  }

  /** All that was found, as a number of Small items. */
  smallItems(bearer: Bearer, ledger?: Ledger): number {
    return this.#smallItemsIn(this.#manifests.of(bearer), bearer, ledger);
  }

  /** The working is in coins, the least thing that counts. */
  #smallItemsIn({ finds }: JdimsManifest, { sheet }: Bearer, ledger?: Ledger): number {
    const { coinsPerUnit } = this.figures;
    const { bins, loose, lacking } = pack(finds, sheet, this.#rules, ledger !== undefined);
    let coins = lacking;
    for (const find of finds) {
      const { stack, item, size, bag } = find;
      const isBin = bag !== null && stack.place !== 'helping';
      if (stack.found === 0 || isBin || size > 0) continue;
      const weight = borne(find.coins * stack.found, stack);
      coins += weight;
      ledger?.lines.push({
        part: weight === 0 ? 'free' : partOf(find),
        item: item.id,
        count: stack.found,
        amount: weight / coinsPerUnit,
      });
    }
    for (const { line, count } of loose)
      ledger?.lines.push({
        part: partOf(line),
        item: line.item.id,
        count,
        amount: (count * line.size) / coinsPerUnit,
      });
    for (const bin of bins) {
      const { item, count } = bin.line.stack;
      const weight = coinsInBin(bin);
      coins += weight;
      ledger?.lines.push({ part: 'bags', item, count, amount: weight / coinsPerUnit });
    }
    return Math.floor(coins / coinsPerUnit);
  }

  grade(bearer: Bearer): Grade {
    const { underLimit, atLimit, naked } = this.figures;
    const manifest = this.#manifests.of(bearer);
    const base = this.normal.grade(withStacks(bearer, manifest.brought, 0));
    const small = this.#smallItemsIn(manifest, bearer);
    const carried = Math.max(
      0,
      Math.floor(small / this.smallPerLarge(bearer)) + bearer.riders + (bearer.terms.finds?.burden ?? 0),
    );
    const [free, under, most] = this.limits(bearer);

    const strained = carried > under;
    const added = strained ? atLimit.steps : underLimit.steps;
    const step = Math.min(this.steps.length - 1, base.step + (carried > free ? added : 0));
    const overloaded =
      base.overloaded ||
      carried > most ||
      lacksPartner(manifest, bearer) ||
      (this.isNaked(bearer) && small > naked);

    let effects = stepAt(this, step);
    if (strained)
      effects = this.#strained[step] ??= {
        ...effects,
        attack: atLimit.attack,
        ac: atLimit.ac,
        noStealth: true,
      };
    else if (manifest.finds.some(({ bag }) => bag?.wheeled)) effects = { ...effects, noStealth: true };
    const lines = manifest.finds.reduce(
      (sum, { stack, coins }) => sum + Number(stack.found * coins > 0),
      base.lines,
    );
    return { carried, totals: [carried], lines, step, overloaded, effects };
  }

  heft(item: Item): number {
    const { pounds, coinsPerUnit, smallPerLarge: perLarge, twoManShare } = this.figures;
    if (item.kind === 'coin') return pounds.small / coinsPerUnit;
    const small = {
      free: 0,
      small: 1,
      large: perLarge,
      double: 2 * perLarge * twoManShare,
      'two-man': 2 * perLarge * twoManShare,
    };
    return pounds.small * small[bulkOf(item, this.#rules)];
  }

  isBaggedByChoice(item: Item): boolean {
    return bulkOf(item, this.#rules) === 'large';
  }

  isGoodBag(id: string): boolean {
    return this.figures.bags.get(id)?.countsAs === 'large';
  }

  lacksPartner(bearer: Bearer): boolean {
    return lacksPartner(this.#manifests.of(bearer), bearer);
  }

  isNaked({ sheet, stacks }: Bearer): boolean {
    return sheet.naked && !stacks.some(({ item }) => this.figures.endsNakedness.includes(item));
  }

  shortfall(bearer: Bearer): Shortfall {
    const { lacking, lackingAsNamed } = pack(
      this.#manifests.of(bearer).finds,
      bearer.sheet,
      this.#rules,
      false,
    );
    const sticking = bearer.stacks.filter((stack) => stack.into !== null && isTooLong(stack, this.#rules));
    return { lacking, lackingAsNamed: sticking.reduce((sum, { count }) => sum + count, lackingAsNamed) };
  }

  freeHands(bearer: Bearer): number {
    return this.normal.packer.freeHands(bearer);
  }

  /** What was brought stays where the normal rules put it, and what was found goes into the bags. */
  listing(bearer: Bearer): Listing {
    const elsewhere = bearer.stacks.filter((stack) => stack.found > 0 && isKeptFromBags(stack, this.#rules));
    const { stacks } = this.brought(bearer);
    const others = [...stacks, ...elsewhere.map((stack) => resized(stack, stack.found, stack.found))];
    const brought = this.normal.packer.listing(withStacks(bearer, others));
    return { bins: [...this.listingOfFinds(bearer).bins, ...brought.bins], loose: [] };
  }

  listingOfFinds(bearer: Bearer): Listing {
    return pack(this.#manifests.of(bearer).finds, bearer.sheet, this.#rules, true);
  }
}

const partOf = (find: Find) => (isCoin(find) || find.bulk === 'small' ? 'small' : 'large');

/** Whether they have found a two-man item, and have nobody at its other end. */
function lacksPartner({ finds }: JdimsManifest, { sheet }: Bearer): boolean {
  return (
    !sheet.beast &&
    finds.some(({ stack, bulk }) => bulk === 'two-man' && stack.found > 0 && stack.partner === null)
  );
}

/** The lesser of a bag's rating and its contents. What takes wheels or two people counts in full. */
function coinsInBin({ line: { stack, bag, coins: rating, capacity }, used }: Bin<Find>): number {
  if (bag?.wheeled || bag?.countsAs === 'two-man' || stack.partner !== null)
    return borne(rating * Math.max(stack.found, Math.ceil(used / capacity)), stack);
  return Math.floor(used / capacity) * Math.min(rating, capacity) + Math.min(rating, used % capacity);
}
