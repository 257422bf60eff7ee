import type { Item, LoadRules, Ruleset, Sheet } from '@tallystone/events';
import type { StoneSystem } from './stone.ts';
import {
  borne,
  gradeByLimits,
  rememberingLimits,
  type Bearer,
  type Grade,
  type Ledger,
  type LoadPart,
  type LoadSystem,
} from './system.ts';

/** Weights count to a thousandth of a pound. */
const PRECISION = 1000;

type Build = Pick<Sheet, 'size' | 'quadruped'>;

/** The SRD's maximum load in pounds, which is also what can be lifted overhead. */
export function maximumLoad(str: number, { size, quadruped }: Build, { load }: Ruleset): number {
  const { maximum, tremendous } = load.pounds;
  let [score, times] = [str, 1];
  for (; score > maximum.length; score -= tremendous.every) times *= tremendous.times;
  return (maximum[score - 1] ?? 0) * times * load.pounds[quadruped ? 'quadruped' : 'biped'][size];
}

/** In pounds: what can be lifted overhead, staggered with, and dragged on ordinary ground. */
export function liftOf(
  str: number,
  build: Build,
  rules: Ruleset,
): Record<'lift' | 'stagger' | 'drag', number> {
  const lift = maximumLoad(str, build, rules);
  return { lift, stagger: lift * rules.load.pounds.stagger, drag: lift * rules.load.pounds.drag };
}

export const PLAIN_PARTS = ['armour', 'shield', 'weapons', 'coins', 'gear'] as const;

/** Where an item goes on the sheet of a system that has no bundles. */
export function plainPartOf({ kind }: Item): LoadPart {
  if (kind === 'armour' || kind === 'shield') return kind;
  if (kind === 'weapon' || kind === 'ammunition') return 'weapons';
  return kind === 'coin' || kind === 'gem' ? 'coins' : 'gear';
}

/** The SRD's own carrying capacity, which the other systems simplify. */
export class PoundsSystem implements LoadSystem {
  readonly id = 'pounds';
  readonly unit = 'lb';
  readonly ticksPerUnit: number;
  readonly steps: LoadRules['pounds']['steps'];
  readonly armourSlows = true;
  readonly parts = PLAIN_PARTS;
  readonly limitIsHeavier = false;
  readonly needsRoom = false;
  readonly usesStrength = true;
  readonly packer: StoneSystem;
  readonly #rules: Ruleset;

  constructor(rules: Ruleset, packsAs: StoneSystem) {
    this.ticksPerUnit = PRECISION * rules.load.pounds.coinsPerUnit;
    this.steps = rules.load.pounds.steps;
    this.#rules = rules;
    this.packer = packsAs;
  }

  weigh(bearer: Bearer, ledger?: Ledger): number {
    let ticks = 0;
    for (const { stack, item } of this.packer.weighty(bearer)) {
      const each = item.kind === 'coin' ? PRECISION : Math.round(item.lb * this.ticksPerUnit);
      const weight = borne(each * stack.count, stack);
      ticks += weight;
      const amount = weight / this.ticksPerUnit;
      ledger?.lines.push({
        part: plainPartOf(item),
        item: item.id,
        count: stack.count,
        amount,
        path: `items.${item.id}.lb`,
      });
    }
    return ticks;
  }

  readonly limits = rememberingLimits(({ str, sheet, race }) => {
    const maximum = maximumLoad(str + race.loadStrength, sheet, this.#rules);
    return this.steps.map(({ share, dividedBy }) => {
      const pounds = dividedBy === 1 ? maximum * share : Math.floor((maximum * share) / dividedBy);
      return Math.round(pounds * this.ticksPerUnit);
    });
  });

  heft({ lb }: Item): number {
    return lb;
  }

  grade(bearer: Bearer): Grade {
    return gradeByLimits(this, bearer);
  }
}
