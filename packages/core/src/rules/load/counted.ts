import type { CountedRules, Holding, Item, Seat } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { copyEach } from '../../kernel/state/copy-each.ts';
import { capitalised, spaced } from '../../kernel/story/scene.ts';
import { isWorn } from '../gear/wearing.ts';
import { Formulas } from './formulas.ts';
import { costOfOne, Kinds, lineOf, pooled, takesTheRest, type Kind } from './kinds.ts';
import { Limits, ORDINARY_BUILD } from './limits.ts';
import { Manifests } from './manifest.ts';
import { outsideMagic, pack, type Listing, type Packing, type Shortfall } from './packing.ts';
import {
  stepAt,
  type Bearer,
  type Grade,
  type Ledger,
  type LoadPart,
  type LoadSystem,
  type Packer,
  type Reach,
  type Terms,
} from './system.ts';
import { Tariffs } from './tariffs.ts';
import { tally, type RatedLine } from './tally.ts';
import { roundedBy, TICKS, ticksIn } from './ticks.ts';

/** The rest is worked out when it is first asked for. */
interface Manifest {
  readonly lines: readonly RatedLine[];
  packing: Packing | null;
  /** In ticks, for each count, and the terms that they hold for. */
  totals: readonly number[];
  counting: number;
  terms: Terms | null;
  /** The grade for those terms, if it has been asked for with no rider. */
  grade: Grade | null;
}

const UNTALLIED: readonly number[] = [];
const NO_BINS: Packing['bins'] = [];
const SYMBOLS = new Set(['lb', 'kg']);
const isMagical = ({ item }: RatedLine) => item.magical;

/** Plays a load system that is written as data. */
export class CountedLoad implements LoadSystem, Packer {
  readonly id: string;
  readonly unit: string;
  readonly units: string;
  readonly ticksPerUnit = TICKS;
  readonly roomPerUnit = TICKS;
  readonly steps: CountedRules['steps'];
  readonly counts: readonly string[];
  readonly hasSlots: boolean;
  readonly limitIsHeavier: boolean;
  readonly armourSlows: boolean;
  readonly needsRoom: boolean;
  readonly packer = this;
  readonly roomUnits: string;
  readonly reach?: Reach;
  readonly formulas: Formulas;
  readonly limits: Limits;
  readonly #system: CountedRules;
  readonly #rules: Rulebook;
  readonly #lender: CountedLoad | null;
  readonly #freesBins: boolean;
  #kinds: Kinds | undefined;
  #tariffs: Tariffs | undefined;
  readonly #manifests = new Manifests<RatedLine, Manifest>({
    lineOf: (stack, { sheet }) => this.tariffs.lineOf(stack, sheet),
    manifestOf: (lines) => ({
      lines,
      packing: null,
      totals: UNTALLIED,
      counting: 0,
      terms: null,
      grade: null,
    }),
  });

  /** `lender` is the system whose containers it borrows. */
  constructor(system: CountedRules, rules: Rulebook, lender: CountedLoad | null) {
    this.id = system.id;
    this.unit = system.unit;
    this.units = system.units ?? (SYMBOLS.has(system.unit) ? system.unit : `${system.unit}s`);
    this.steps = system.steps;
    this.counts = system.counts;
    this.hasSlots = system.sheet === 'slots';
    this.limitIsHeavier = system.onTheLimit === 'heavier';
    this.armourSlows = system.armourSlows;
    this.roomUnits = (lender ?? this).units;
    this.needsRoom = lender === null && system.kinds.some(({ needsRoom }) => needsRoom);
    this.formulas = new Formulas(system, rules);
    this.limits = new Limits(system, rules, this.formulas);
    if (system.atHand) this.reach = { digging: system.digging, atHand: (bearer) => this.#atHand(bearer) };
    this.#system = system;
    this.#rules = rules;
    this.#lender = lender;
    this.#freesBins = system.kinds.some(({ freeInUse }) => freeInUse);
  }

  /** Made on first use: a formula is compiled against the status, which itself asks about the system. */
  get kinds(): Kinds {
    return (this.#kinds ??= new Kinds(this.#system, this.#rules, this.formulas));
  }

  get tariffs(): Tariffs {
    return (this.#tariffs ??= new Tariffs(
      this.#system,
      this.#rules,
      this.formulas,
      this.kinds,
      this.#lender?.tariffs,
    ));
  }

  get inputs(): LoadSystem['inputs'] {
    return this.limits.inputs;
  }

  get parts(): LoadPart[] {
    const parts = this.kinds.all.filter(({ parent }) => parent === null);
    return parts.map((kind) => this.#partOf(kind));
  }

  termsOf(view: View, who: Seat): Terms {
    return this.limits.termsOf(view, who);
  }

  heft(item: Item): number {
    const { rankLootBy, figures } = this.#system;
    const pounds = typeof figures.poundsPerUnit === 'number' ? figures.poundsPerUnit : null;
    if (rankLootBy === 'weight' && (item.kind !== 'coin' || pounds === null)) return item.lb;
    return costOfOne(this.kinds.rateOf(item, false, ORDINARY_BUILD)) * (pounds ?? 1);
  }

  weigh(bearer: Bearer, ledger?: Ledger): number {
    return this.#tallied(bearer, ledger).totals.reduce((sum, ticks) => sum + ticks, 0);
  }

  grade(bearer: Bearer): Grade {
    const manifest = this.#tallied(bearer);
    return bearer.riders === 0
      ? (manifest.grade ??= this.#graded(manifest, bearer))
      : this.#graded(manifest, bearer);
  }

  /** The count that is in the heaviest step decides. Riders go into the last. */
  #graded({ totals: own, counting }: Manifest, bearer: Bearer): Grade {
    const last = own.length - 1;
    const totals = own.slice();
    let carried = 0;
    let step = 0;
    for (let count = 0; count <= last; count++) {
      const ticks = (own[count] as number) + (count === last ? bearer.riders : 0);
      const limits = bearer.terms.limits[count] as readonly number[];
      let within = 0;
      while (within < limits.length && !(ticks <= (limits[within] as number))) within++;
      step = Math.max(step, within);
      carried += ticks;
      totals[count] = ticks / TICKS;
    }
    const overloaded = step === this.steps.length;
    if (overloaded) step--;
    return {
      carried: carried / TICKS,
      totals,
      lines: counting,
      step,
      overloaded,
      effects: stepAt(this, step),
    };
  }

  shortfall(bearer: Bearer): Shortfall {
    return this.#packed(this.#manifests.of(bearer), bearer);
  }

  freeHands(bearer: Bearer): number {
    return this.#packed(this.#manifests.of(bearer), bearer).freeHands;
  }

  listing(bearer: Bearer): Listing {
    return pack(this.#manifests.of(bearer).lines, bearer.sheet, this.#rules, true);
  }

  #packed(manifest: Manifest, { sheet }: Bearer): Packing {
    return (manifest.packing ??= pack(manifest.lines, sheet, this.#rules, false));
  }

  #tallied(bearer: Bearer, ledger?: Ledger): Manifest {
    const manifest = this.#manifests.of(bearer);
    if (manifest.terms === bearer.terms && ledger === undefined) return manifest;
    const weighty = manifest.lines.some(isMagical) ? this.#outsideMagic(bearer) : manifest.lines;
    const bins = this.#freesBins ? this.#packed(manifest, bearer).bins : NO_BINS;
    const { totals, lines } = tally(this.kinds, weighty, bins, bearer.terms, ledger);
    for (let count = 0; count < totals.length; count++)
      totals[count] = ticksIn(roundedBy(this.#system.roundTotal, totals[count] as number));
    manifest.totals = totals;
    manifest.counting = lines;
    manifest.terms = bearer.terms;
    manifest.grade = null;
    return manifest;
  }

  #outsideMagic(bearer: Bearer): RatedLine[] {
    const stacks = outsideMagic(this.#manifests.of(bearer).lines, this.listing(bearer));
    return copyEach(stacks, (stack) => this.tariffs.lineOf(stack, bearer.sheet));
  }

  /** The head of the list, up to the first stack that is too much. */
  #atHand(bearer: Bearer): Holding[] {
    const within: Holding[] = [];
    let left = bearer.terms.reach;
    for (const { stack, item, rate } of this.#manifests.of(bearer).lines) {
      if (stack.place === 'helping' || isWorn(item, stack)) continue;
      const { kind, bundle, each } = rate;
      const alone = lineOf(kind).reduce(
        (sum, pool) => pooled(pool, sum, 0),
        Math.ceil(stack.count / bundle) * each,
      );
      left -= this.#rules.rulings.stowCounts === 'items' ? 1 : alone;
      if (left < 0) break;
      within.push(stack);
    }
    return within;
  }

  #partOf({ rules, count, per, most }: Kind): LoadPart {
    const { id, title, numbered, blankLines, bands, each, adds } = rules;
    const hasOthers = this.kinds.all.some(({ parent }) => parent?.rules === rules);
    return {
      id,
      title: title ?? capitalised(spaced(id)),
      count,
      numbered,
      blankLines: adds === null || takesTheRest(rules) ? blankLines : 0,
      weightless: each[0] === 0 && adds === null && !hasOthers,
      per: rules.per && { per, path: this.kinds.pathOf(rules.per, null) ?? null },
      bands,
      most,
    };
  }
}
