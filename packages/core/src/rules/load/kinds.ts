import { nameKey, type CountedRules, type Formula, type Item, type KindRules } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { isHouseFigure, type Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { plainId, readDescription, type Description } from './descriptions.ts';
import { wordsOf, type Build, type Formulas } from './formulas.ts';
import { roundedBy, type Rounding } from './ticks.ts';

/** A kind of thing, with its formulas worked out as far as they can be without a thing or a bearer. */
export interface Kind {
  readonly rules: KindRules;
  readonly index: number;
  /** The kind that its sum is added to, and the last in that line, which has a box on the sheet. */
  parent: Kind | null;
  part: Kind;
  /** Which of the system's counts its sum is added to, if it has no parent. */
  readonly count: number;
  readonly descriptions: readonly Description[] | null;
  readonly freeWith: readonly string[] | null;
  readonly upTo: number;
  readonly most: number;
  readonly per: number;
  readonly round: Rounding;
}

/** What one item counts for, kept in one way by a bearer of one build. */
export interface Rate {
  readonly kind: Kind;
  readonly bundle: number;
  readonly each: number;
  /** Whether those who carry it between them each count their share. What is rounded together is not shared. */
  readonly divides: boolean;
  /** Whether it is a container that counts only while it is empty. */
  readonly freeInUse: boolean;
  /** Its rate when the bearer has more than the kind's `upTo`. */
  readonly beyond: Rate | null;
  /** Where in the ruleset its figure comes from. */
  readonly path: string | undefined;
}

const ROUNDING_OF_RULING = { 'round-up': 'up', 'round-down': 'down', exact: 'exact' } as const;
const ITEM_FIGURES = new Map([
  ...['lb', 'stones', 'load', 'perLoad'].map((key) => [nameKey(key), key] as const),
  ['weight', 'lb'],
  ['kg', 'lb'],
]);

export const takesTheRest = ({ is, when, adds }: KindRules) => is === null && when === null && adds === null;
export const named = (name: string | null) => (other: string) => nameKey(other) === nameKey(name ?? '');

/** The kind, and each that its sum goes on into. */
export function lineOf(kind: Kind): Kind[] {
  return kind.parent ? [kind, ...lineOf(kind.parent)] : [kind];
}

/** Whether a kind's sum is other than the sum of its things. */
export function isPooled({ rules: { per, bands, most, free } }: Kind): boolean {
  return (per ?? bands ?? most ?? free) !== null;
}

/** What a kind's sum comes to, with `free` of it taken off. */
export function pooled({ rules, most, per, round }: Kind, sum: number, free: number): number {
  let left = Math.min(most, Math.max(0, sum - free));
  if (rules.bands !== null) {
    const reached = left;
    left = 0;
    for (const from of rules.bands) if (reached >= from) left++;
  }
  return rules.per === null ? left : roundedBy(round, left / per);
}

/** Roughly what one more of a thing adds to the total, with nothing rounded. */
export function costOfOne({ kind, each, bundle, beyond }: Rate): number {
  if (beyond) return costOfOne(beyond);
  return lineOf(kind).reduce((cost, { per, most, rules: { bands } }) => {
    const inBand = bands?.length ? Math.max(1, ...bands) / bands.length : 1;
    return cost >= most ? 0 : cost / per / inBand;
  }, each / bundle);
}

/** Sorts things into one system's kinds, and costs them. */
export class Kinds {
  readonly all: readonly Kind[];
  /** With each before the one that it goes into. */
  readonly inSummingOrder: readonly Kind[];
  /** Where a tally keeps the sum of each, while it adds up. It leaves them at 0. */
  readonly sums: Float64Array;
  readonly #system: CountedRules;
  readonly #rules: Rulebook;
  readonly #formulas: Formulas;

  constructor(system: CountedRules, rules: Rulebook, formulas: Formulas) {
    this.#system = system;
    this.#rules = rules;
    this.#formulas = formulas;
    this.all = system.kinds.map((kind, index) => this.#kindOf(kind, index));
    for (const kind of this.all) kind.parent = this.#find(kind.rules.in) ?? null;
    for (const kind of this.all) kind.part = lineOf(kind).at(-1) ?? kind;
    this.inSummingOrder = this.all.toSorted((a, b) => lineOf(b).length - lineOf(a).length);
    this.sums = new Float64Array(this.all.length);
  }

  /** The path of the first of these figures that is a house figure, or else of the first. */
  pathOf(formula: Formula, item: Item | null, ...others: readonly string[]): string | undefined {
    const { id, figures } = this.#system;
    const tables = { armour: item?.armour, bodies: item?.body };
    const paths = wordsOf(formula).flatMap((word) => {
      const figure = Object.keys(figures).find(named(word));
      if (figure !== undefined) return `load.${id}.${figure}`;
      if (word === 'armour' || word === 'bodies') return `load.${id}.${word}.${tables[word]}`;
      return item && ITEM_FIGURES.has(word) ? `items.${item.id}.${ITEM_FIGURES.get(word)}` : [];
    });
    return [...paths, ...others].find((path) => isHouseFigure(this.#rules, path)) ?? paths[0] ?? others[0];
  }

  #find(name: string | null): Kind | undefined {
    return name === null ? undefined : this.all.find(({ rules }) => named(name)(rules.id));
  }

  #kindOf(rules: KindRules, index: number): Kind {
    const { items, rulings } = this.#rules;
    const figure = (formula: Formula | null, otherwise: number) =>
      formula === null ? otherwise : this.#formulas.ofSystem(formula);
    return {
      rules,
      index,
      parent: null,
      part: null as never,
      count: Math.max(0, this.#system.counts.findIndex(named(rules.count))),
      descriptions:
        rules.is &&
        rules.is
          .map((text) => readDescription(text, items))
          .filter(E.isRight)
          .map(({ right }) => right),
      freeWith: rules.freeWith && rules.freeWith.flatMap((name) => items.find(name) ?? []),
      upTo: figure(rules.upTo, Infinity),
      most: figure(rules.most, Infinity),
      per: figure(rules.per, 1),
      round: rules.round === 'partialStones' ? ROUNDING_OF_RULING[rulings.partialStones] : rules.round,
    };
  }

  /** `from` is the index of the first kind that may take it. */
  rateOf(item: Item, ready: boolean, sheet: Build, from = 0): Rate {
    const { id, items } = this.#system;
    const own = items.get(item.id) ?? items.get(plainId(item));
    const kind =
      (from === 0 ? this.#find(own?.kind ?? null) : undefined) ??
      this.all.find((other) => other.index >= from && this.#takes(other, item, ready, sheet)) ??
      this.all.find(({ rules }) => takesTheRest(rules));
    if (kind === undefined) throw new RangeError(`load.${id} has no kind for ${item.id}`);
    const each = this.#formulas.partFor(own?.each ?? kind.rules.each, item, sheet);
    const bundle = this.#formulas.partFor(own?.bundle ?? kind.rules.bundle, item, sheet);
    const source = own?.each ? `load.${id}.items.${plainId(item)}` : `load.${id}.kinds.${kind.rules.id}`;
    return {
      kind,
      bundle: bundle.value,
      each: each.value,
      divides: lineOf(kind).every(({ rules }) => rules.per === null),
      freeInUse: kind.rules.freeInUse && (item.kind === 'container' || item.kind === 'chest'),
      beyond: kind.upTo < Infinity ? this.rateOf(item, ready, sheet, kind.index + 1) : null,
      path: this.pathOf([...each.part, ...bundle.part], item, source),
    };
  }

  #takes({ descriptions, rules: { when } }: Kind, item: Item, ready: boolean, sheet: Build): boolean {
    if (descriptions === null && when === null) return false;
    if (descriptions?.some((fits) => fits(item, ready)) === false) return false;
    return when === null || Boolean(this.#formulas.ofThing([when], item, sheet));
  }
}
