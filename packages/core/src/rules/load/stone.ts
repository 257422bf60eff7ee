import type { Catalogue, Holding, Item, Ruleset, StoneRules } from '@tallystone/events';
import { Manifests } from './manifest.ts';
import {
  binsInUse,
  outsideMagic,
  pack,
  type Line,
  type Listing,
  type Packing,
  type Shortfall,
} from './packing.ts';
import {
  borne,
  countOfKind,
  gradeByLimits,
  rememberingLimits,
  type Bearer,
  type Grade,
  type Ledger,
  type LoadPart,
  type LoadSystem,
  type Packer,
  type Physique,
} from './system.ts';

/** The Strength at which a step's `limit` is given. */
const ORDINARY_STRENGTH = 10;
/** Lets a stone be halved for size again and again. */
const HALVINGS = 16;

const ROUNDINGS = { up: Math.ceil, down: Math.floor, exact: (value: number) => value };
const PARTIAL_STONES = { 'round-up': ROUNDINGS.up, 'round-down': ROUNDINGS.down, exact: ROUNDINGS.exact };

interface StoneLine extends Line {
  readonly part: LoadPart;
  /** The weight of the stack, if it is of a part in which each thing counts on its own. */
  readonly ticks: number;
}

/** The totals are worked out when they are first asked for. */
interface StoneManifest {
  readonly lines: readonly StoneLine[];
  readonly weighty: readonly StoneLine[];
  packing: Packing | null;
  ticks: number | null;
}

/** Encumbrance by stone. Its three published versions, and any of a designer's own, differ only in data. */
export class StoneSystem implements LoadSystem, Packer {
  readonly id: string;
  readonly unit = 'stone';
  readonly ticksPerUnit: number;
  readonly steps: StoneRules['steps'];
  readonly parts = ['armour', 'shield', 'weapons', 'coins', 'heavy', 'bundles', 'free'] as const;
  readonly limitIsHeavier: boolean;
  readonly armourSlows: boolean;
  readonly usesStrength: boolean;
  readonly roomPerUnit: number;
  readonly needsRoom = true;
  readonly packer = this;
  readonly items: Catalogue;
  readonly figures: StoneRules;
  readonly #rulings: Ruleset['rulings'];
  readonly #manifests = new Manifests<StoneLine, StoneManifest>({
    lineOf: (stack, bearer) => this.#lineOf(stack, bearer),
    manifestOf: (lines, bearer) => {
      const weighty = lines.some(({ item }) => item.magical)
        ? outsideMagic(lines, bearer.sheet).map((stack) => this.#lineOf(stack, bearer))
        : lines;
      return { lines, weighty, packing: null, ticks: null };
    },
  });

  constructor(figures: StoneRules, { items, rulings }: Ruleset) {
    this.id = figures.id;
    this.ticksPerUnit = figures.coinsPerUnit * figures.bundle * figures.bundlesPerUnit * HALVINGS;
    this.steps = figures.steps;
    this.roomPerUnit = this.ticksPerUnit;
    this.limitIsHeavier = figures.onTheLimit === 'heavier';
    this.armourSlows = figures.armourSlows;
    this.usesStrength = figures.steps.some(({ perStrength }) => perStrength > 0);
    this.items = items;
    this.figures = figures;
    this.#rulings = rulings;
  }

  /** The encumbrance rule in stones, from the lightest step's limit to the maximum. */
  rule({ sheet, str }: Physique): number[] {
    const { roundLimits, sizes, quadruped, beast } = this.figures;
    const build = (sheet.quadruped ? quadruped : 1) * (sheet.beast ? beast : 1);
    return this.steps.map(({ limit, perStrength, dividedBy, least, leastForSize }) => {
      const forStrength = ROUNDINGS[roundLimits](
        (limit + perStrength * (str - ORDINARY_STRENGTH)) / dividedBy,
      );
      return Math.max(leastForSize, Math.max(least, forStrength) * sizes[sheet.size]) * build;
    });
  }

  readonly limits = rememberingLimits((bearer) => {
    const short = this.limitIsHeavier ? 1 : 0;
    return this.rule(bearer).map(
      (stones, step) => this.#ticks(stones) - (step < this.steps.length - 1 ? short : 0),
    );
  });

  heft({ kind, lb }: Item): number {
    return kind === 'coin' ? this.figures.poundsPerUnit / this.figures.coinsPerUnit : lb;
  }

  grade(bearer: Bearer): Grade {
    return gradeByLimits(this, bearer);
  }

  weigh(bearer: Bearer, ledger?: Ledger): number {
    const manifest = this.#manifests.of(bearer);
    if (ledger === undefined && manifest.ticks !== null) return manifest.ticks;
    return (manifest.ticks = this.#total(manifest.weighty, packingOf(manifest, bearer), ledger));
  }

  shortfall(bearer: Bearer): Shortfall {
    return packingOf(this.#manifests.of(bearer), bearer);
  }

  freeHands(bearer: Bearer): number {
    return packingOf(this.#manifests.of(bearer), bearer).freeHands;
  }

  listing(bearer: Bearer): Listing {
    return pack(this.#manifests.of(bearer).lines, bearer.sheet, true);
  }

  /** What has weight: all but what is inside a magical container. */
  weighty(bearer: Bearer): readonly Line[] {
    return this.#manifests.of(bearer).weighty;
  }

  #total(lines: readonly StoneLine[], { bins }: Packing, ledger?: Ledger): number {
    const { figures } = this;
    let ticks = 0;
    let bundles = 0;
    let coins = 0;
    let gems = 0;

    for (const line of lines) {
      const { stack, item, part } = line;
      let { count } = stack;
      let amount = 0;
      if (part === 'coins') {
        amount = count;
        if (item.kind === 'coin') coins += count;
        else gems += count;
      } else if (part === 'bundles') {
        count = countOfKind(lines, line, item.kind === 'clothing' || (item.kind === 'weapon' && !item.light));
        for (const bin of bins) if (bin.line.item === item) count -= binsInUse(bin);
        if (count <= 0) continue;
        amount = item.kind === 'weapon' && !item.light ? count : Math.ceil(count / figures.bundle);
        bundles += amount;
      } else {
        amount = line.ticks / this.ticksPerUnit;
        ticks += line.ticks;
      }
      ledger?.lines.push({ part, item: item.id, count, amount, path: this.#pathOf(item, part) });
    }

    if (this.#rulings.looseChange && coins > 0 && coins <= figures.looseChange) {
      bundles++;
      coins = 0;
      if (ledger) listAsLooseChange(ledger, this.items);
    }
    const forBundles = this.#whole(bundles, figures.bundlesPerUnit, 'bundles', ledger);
    return ticks + forBundles + this.#whole(coins + gems, figures.coinsPerUnit, 'coins', ledger);
  }

  #lineOf(stack: Holding, bearer: Bearer): StoneLine {
    const item = this.items.get(stack.item);
    const part = this.#partOf(item, stack);
    const countsAlone = part !== 'coins' && part !== 'bundles' && part !== 'free';
    const ticks = countsAlone
      ? borne(this.#ticks(this.#stonesOf(item, part, bearer)) * stack.count, stack)
      : 0;
    return {
      stack,
      item,
      size: this.#size(item, stack, part),
      capacity: this.#capacity(item),
      only: null,
      part,
      ticks,
    };
  }

  #capacity({ id, kind, holds }: Item): number {
    if (kind !== 'container' && kind !== 'chest') return 0;
    return this.#ticks(this.figures.containers.get(id) ?? (holds ?? 0) / this.figures.poundsPerUnit);
  }

  #size(item: Item, stack: Holding, part: LoadPart): number {
    if (stack.place !== 'packed' || item.cursed || item.kind === 'container' || item.kind === 'chest')
      return 0;
    const { coinsPerUnit, bundle, bundlesPerUnit } = this.figures;
    if (part === 'coins') return this.ticksPerUnit / coinsPerUnit;
    if (part !== 'bundles') return stack.into === null ? 0 : this.#ticks(this.#heavyStones(item));
    return this.ticksPerUnit / bundlesPerUnit / (item.kind === 'weapon' && !item.light ? 1 : bundle);
  }

  #partOf({ kind, light, lb, stones }: Item, { place }: Holding): LoadPart {
    if (kind === 'armour' || kind === 'shield') return kind;
    if (stones !== null) return 'heavy';
    if (kind === 'coin' || kind === 'gem') return 'coins';
    if (kind === 'weapon') return light || place !== 'ready' ? 'bundles' : 'weapons';
    if (kind === 'body' || lb > this.figures.heavyOver) return 'heavy';
    return place === 'ready' && kind === 'clothing' ? 'free' : 'bundles';
  }

  #stonesOf(item: Item, part: LoadPart, { sheet }: Bearer): number {
    const { armour, leastArmour, sizes, shield, weapon } = this.figures;
    if (item.stones !== null) return item.stones;
    if (part === 'shield') return shield;
    if (part === 'weapons') return weapon;
    if (item.armour === null) return this.#heavyStones(item);
    return leastArmour === null
      ? armour[item.armour]
      : Math.max(leastArmour, armour[item.armour] * sizes[sheet.size]);
  }

  #heavyStones({ stones, body, lb }: Item): number {
    const { bodies, poundsPerUnit } = this.figures;
    return stones ?? (body && bodies[body]) ?? Math.max(1, Math.round(lb / poundsPerUnit));
  }

  /** Where in the ruleset the figure for a line comes from. */
  #pathOf({ id, body, stones }: Item, part: LoadPart): string | undefined {
    if (stones !== null) return `items.${id}.stones`;
    if (part === 'heavy') return body ? `load.${this.id}.bodies.${body}` : `items.${id}.lb`;
    if (part === 'weapons') return `load.${this.id}.weapon`;
    return part === 'armour' || part === 'shield' ? `load.${this.id}.${part}` : undefined;
  }

  #whole(count: number, per: number, part: 'bundles' | 'coins', ledger?: Ledger): number {
    const amount = PARTIAL_STONES[this.#rulings.partialStones](count / per);
    if (ledger) ledger.sums[part] = { amount, per, path: `load.${this.id}.${part}PerUnit` };
    return this.#ticks(amount);
  }

  #ticks(stones: number): number {
    return Math.round(stones * this.ticksPerUnit);
  }
}

function packingOf(manifest: StoneManifest, { sheet }: Bearer): Packing {
  return (manifest.packing ??= pack(manifest.lines, sheet, false));
}

/** All the coins together are one bundle. */
function listAsLooseChange({ lines }: Ledger, items: Catalogue): void {
  for (const [index, line] of lines.filter(({ item }) => items.get(item).kind === 'coin').entries()) {
    line.part = 'bundles';
    line.amount = index === 0 ? 1 : 0;
  }
}
