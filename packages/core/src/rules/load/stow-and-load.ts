import type { Amount, Holding, Item, LoadRules, Ruleset } from '@tallystone/events';
import { modifierOfScore } from '../characters/abilities.ts';
import { isWorn } from '../gear/wearing.ts';
import type { Line } from './packing.ts';
import { PLAIN_PARTS, plainPartOf } from './pounds.ts';
import type { StoneSystem } from './stone.ts';
import {
  bandOf,
  borne,
  countOfKind,
  gradeByLimits,
  rememberingLimits,
  type Bearer,
  type Grade,
  type Ledger,
  type LoadSystem,
  type Reach,
} from './system.ts';

const PATH = 'load.stow-and-load';

/** Stow & Load: steps of equal size, and only the head of the list within reach. */
export class StowSystem implements LoadSystem, Reach {
  readonly id = 'stow-and-load';
  readonly unit = 'load';
  readonly ticksPerUnit = 100;
  readonly steps: LoadRules['stow-and-load']['steps'];
  readonly armourSlows = false;
  readonly parts = PLAIN_PARTS;
  readonly limitIsHeavier = false;
  readonly needsRoom = false;
  readonly usesStrength = true;
  readonly reach = this;
  readonly digging: Amount;
  readonly packer: StoneSystem;
  readonly #figures: LoadRules['stow-and-load'];
  readonly #rules: Ruleset;

  constructor(rules: Ruleset, packsAs: StoneSystem) {
    this.#figures = rules.load['stow-and-load'];
    this.steps = this.#figures.steps;
    this.digging = this.#figures.digging;
    this.#rules = rules;
    this.packer = packsAs;
  }

  weigh(bearer: Bearer, ledger?: Ledger): number {
    const lines = this.packer.weighty(bearer);
    let ticks = 0;
    let coins = 0;
    for (const line of lines) {
      const { stack, item } = line;
      const count = this.#countOf(line, lines);
      if (count === 0) continue;
      const isCoin = item.kind === 'coin';
      const weight = isCoin
        ? 0
        : borne(Math.round(this.#loadOf(item, stack, count) * this.ticksPerUnit), stack);
      ticks += weight;
      if (isCoin) coins += count;
      const amount = isCoin ? count : weight / this.ticksPerUnit;
      ledger?.lines.push({
        part: plainPartOf(item),
        item: item.id,
        count,
        amount,
        path: this.#pathOf(item, amount),
      });
    }
    const per = this.#figures.coinsPerUnit;
    const amount = Math.ceil(coins / per);
    if (ledger) ledger.sums.coins = { amount, per, path: `${PATH}.coinsPerUnit` };
    return ticks + amount * this.ticksPerUnit;
  }

  readonly limits = rememberingLimits(({ str }) => {
    const perStep = Math.max(1, this.#figures.perStep + this.modifier(str));
    return this.steps.map((_, step) => (step + 1) * perStep * this.ticksPerUnit);
  });

  heft({ kind, lb }: Item): number {
    return kind === 'coin' ? this.#figures.poundsPerUnit / this.#figures.coinsPerUnit : lb;
  }

  grade(bearer: Bearer): Grade {
    return gradeByLimits(this, bearer);
  }

  modifier(score: number): number {
    return this.#rules.rulings.stowModifiers === 'bx'
      ? bandOf(this.#figures.bxModifiers, score)
      : modifierOfScore(score);
  }

  size(dex: number): number {
    return Math.max(0, this.#figures.stow + this.modifier(dex));
  }

  /** The head of the list, up to the first stack that is too much. */
  atHand(stacks: readonly Holding[], dex: number): Holding[] {
    const within: Holding[] = [];
    let left = this.size(dex);
    for (const stack of stacks) {
      const item = this.#rules.items.get(stack.item);
      if (isWorn(item, stack)) continue;
      left -= this.#rules.rulings.stowCounts === 'items' ? 1 : this.#loadOf(item, stack, stack.count);
      if (left < 0) break;
      within.push(stack);
    }
    return within;
  }

  #countOf(line: Line, lines: readonly Line[]): number {
    return this.#bundleOf(line.item) > 1 ? countOfKind(lines, line, false) : line.stack.count;
  }

  #loadOf(item: Item, stack: Holding, count: number): number {
    return Math.ceil(count / this.#bundleOf(item)) * (item.load ?? this.#loadOfBundle(item, stack));
  }

  #bundleOf({ kind, perLoad, thrown }: Item): number {
    if (perLoad !== null) return perLoad;
    if (kind === 'coin') return this.#figures.coinsPerUnit;
    if (kind === 'ammunition') return this.#figures.ammunitionBundle;
    return thrown ? this.#figures.thrownBundle : 1;
  }

  #loadOfBundle(item: Item, stack: Holding): number {
    const { armour, shield, dice, bodies, freeUnder, poundsPerUnit } = this.#figures;
    const { kind, damage, body, lb } = item;
    if (item.armour !== null) return armour[item.armour];
    if (kind === 'shield') return shield;
    if (damage !== null) return 1 + diceBelow(dice, damage);
    if (kind === 'coin' || item.perLoad !== null) return 1;
    if (kind === 'gem' || lb < freeUnder) return 0;
    const isPack = kind === 'container' && !item.magical;
    if (isPack || (kind === 'clothing' && stack.place === 'ready')) return 0;
    return (body && bodies[body]) ?? Math.ceil(lb / poundsPerUnit);
  }

  #pathOf({ id, kind, load, perLoad, damage, body }: Item, amount: number): string | undefined {
    if (kind === 'armour' || kind === 'shield') return `${PATH}.${kind}`;
    if (perLoad !== null) return `items.${id}.perLoad`;
    const byWeight = load === null && damage === null && body === null && kind !== 'coin' && amount > 0;
    return byWeight ? `${PATH}.poundsPerUnit` : undefined;
  }
}

/** How many of these dice have a lower top face than the weapon's own, whatever its bonus. */
function diceBelow(dice: readonly number[], { count, sides, times }: Amount): number {
  return dice.reduce((below, faces) => below + Number(faces < count * sides * times), 0);
}
