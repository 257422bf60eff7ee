import {
  ABILITIES,
  inGold,
  nameKey,
  POUNDS_IN_KILOGRAM,
  Size,
  type Bands,
  type CountedRules,
  type Formula,
  type Item,
  type Seat,
  type Sheet,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { View } from '../../kernel/game/game.ts';
import { QUOTATION } from '../../kernel/grammar/tokens.ts';
import { compilePersonal, type PersonalMeasure } from '../../kernel/measures/personal.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { flagField, numberField, unorderedField, type Fields } from '../../kernel/status/field.ts';
import { modifierOfScore } from '../characters/abilities.ts';

export type Build = Pick<Sheet, 'size' | 'race' | 'beast' | 'quadruped'>;
export type Ability = (typeof ABILITIES)[number];

/** Whom a formula about a bearer speaks of. Without `seated`, nothing under `self` has a value. */
export interface Person {
  readonly sheet: Build;
  readonly score: (ability: Ability) => number;
  readonly seated?: { readonly view: View; readonly who: Seat };
}

/** A formula is about a thing with its bearer's build, about a bearer, or about neither. */
export type Scope = 'thing' | 'bearer' | 'system';

/** More than any count, so that `bundle: all` makes one bundle of them all. */
const ALL = 1e12;

export function bandOf(bands: Bands, score: number): number {
  return bands.findLast(({ from }) => score >= from)?.adds ?? 0;
}

export const isKilogram = (unit: string) => /^(?:kg|kilo|kilogram|kilogramme)s?$/iu.test(unit);

/** What a weight in pounds is in a system that weighs in this unit. */
export function weightIn({ unit }: Pick<CountedRules, 'unit'>, lb: number): number {
  return isKilogram(unit) ? lb / POUNDS_IN_KILOGRAM : lb;
}

/** The names in a formula, as keys. */
export function wordsOf(formula: Formula | null): string[] {
  return (formula ?? []).flatMap((text) => String(text).match(/\p{L}[\p{L}\d.-]*/gu) ?? []).map(nameKey);
}

const QUOTATION_OR_SIGN = new RegExp(String.raw`${QUOTATION}|(?<=[\p{L}\d)] ?)[+*/×÷]`, 'gu');

/** A measure needs spaces round a sign, which a character's name might hold. No name in a formula does, but for a hyphen. */
function withSpacedSigns(text: string): string {
  return text.replaceAll(QUOTATION_OR_SIGN, (found) => (found.length === 1 ? ` ${found} ` : found));
}

/** Works out one system's formulas. They are measures, with more names of their own. */
export class Formulas {
  readonly #system: CountedRules;
  readonly #rules: Rulebook;
  readonly #compiled = { thing: new Map(), bearer: new Map(), system: new Map() } as Readonly<
    Record<Scope, Map<string, E.Either<string, PersonalMeasure>>>
  >;
  /** For a formula that reads nothing of the game but the rulings. */
  readonly #nobody: View;
  readonly #namesIn: Partial<Record<Scope, Fields>> = {};
  // What the formula that is being worked out speaks of.
  #item!: Item;
  #person: Person | null = null;
  #sheet: Build | null = null;

  constructor(system: CountedRules, rules: Rulebook) {
    this.#system = system;
    this.#rules = rules;
    this.#nobody = new View({ ruleChanges: [] } as never, rules);
  }

  /** NaN if no part of the formula has a value. */
  ofThing(formula: Formula, item: Item, sheet: Build): number {
    return this.partFor(formula, item, sheet).value;
  }

  /** The part of a formula that counts for a thing, and its value. */
  partFor(formula: Formula, item: Item, sheet: Build): { part: Formula; value: number } {
    this.#item = item;
    this.#sheet = sheet;
    this.#person = null;
    return this.#first(formula, 'thing');
  }

  ofBearer(formula: Formula, person: Person): number {
    this.#person = person;
    this.#sheet = person.sheet;
    return this.#first(formula, 'bearer').value;
  }

  ofSystem(formula: Formula): number {
    this.#person = this.#sheet = null;
    return this.#first(formula, 'system').value;
  }

  /** What is wrong with a formula as it is written, if anything. */
  faultIn(formula: Formula, scope: Scope): string | null {
    const faults = formula.map((text) => (typeof text === 'string' ? this.#compile(text, scope) : null));
    return faults.find((fault) => fault !== null && E.isLeft(fault))?.left ?? null;
  }

  #first(formula: Formula, scope: Scope): { part: Formula; value: number } {
    for (const text of formula) {
      const value = typeof text === 'number' ? text : this.#read(text, scope);
      if (!Number.isNaN(value)) return { part: [text], value };
    }
    return { part: [], value: NaN };
  }

  #read(text: string, scope: Scope): number {
    const measure = this.#compile(text, scope);
    if (E.isLeft(measure)) throw new RangeError(`load.${this.#system.id}: ${measure.left}`);
    const seated = this.#person?.seated;
    if (measure.right.paths.length === 0) return measure.right.read(this.#nobody, 0);
    return seated ? measure.right.read(seated.view, seated.who) : NaN;
  }

  #compile(text: string, scope: Scope): E.Either<string, PersonalMeasure> {
    let measure = this.#compiled[scope].get(text);
    if (measure === undefined) {
      measure = E.flatMap(
        compilePersonal(withSpacedSigns(text), this.#rules, (this.#namesIn[scope] ??= this.#names(scope))),
        (sound) => {
          const fault = faultOfScope(sound, scope);
          return fault === null ? E.right(sound) : E.left(fault);
        },
      );
      this.#compiled[scope].set(text, measure);
    }
    return measure;
  }

  #names(scope: Scope): Fields {
    const figure = (value: CountedRules['figures'][string]) =>
      numberField(() =>
        typeof value === 'number' ? value : (value?.[this.#sheet?.size ?? 'medium'] ?? NaN),
      );
    const figures = Object.entries(this.#system.figures).map(([name, value]) => [name, figure(value)]);
    const sheet = () => this.#sheet as Build;
    return {
      all: numberField(() => ALL),
      ...(scope !== 'system' && {
        sizes: figure(this.#system.sizes),
        size: unorderedField(Size.words, () => sheet().size),
        race: unorderedField(this.#rules.races.ids, () => sheet().race),
        beast: flagField(() => sheet().beast),
      }),
      ...(scope === 'thing' && this.#namesOfThing()),
      ...(scope === 'bearer' && this.#namesOfBearer()),
      ...(Object.fromEntries(figures) as Fields),
    };
  }

  #namesOfThing(): Fields {
    const system = this.#system;
    const of = (read: (item: Item) => number | null | undefined) =>
      numberField(() => read(this.#item) ?? NaN);
    return {
      lb: of(({ lb }) => lb),
      kg: of(({ lb }) => lb / POUNDS_IN_KILOGRAM),
      weight: of(({ lb }) => weightIn(system, lb)),
      value: of(({ value }) => inGold(value)),
      holds: of(({ holds }) => holds),
      stones: of(({ stones }) => stones),
      load: of(({ load }) => load),
      perLoad: of(({ perLoad }) => perLoad),
      armour: of(({ armour }) => armour && system.armour?.[armour]),
      bodies: of(({ body }) => body && system.bodies[body]),
      containers: of(({ id }) => system.containers.get(id)),
      dieSize: of(
        ({ damage }) =>
          damage && 1 + system.dice.filter((top) => top < damage.count * damage.sides * damage.times).length,
      ),
    };
  }

  #namesOfBearer(): Fields {
    const { bxModifiers } = this.#system;
    const bands = this.#rules.rulings.stowModifiers === 'bx' ? bxModifiers : null;
    return Object.fromEntries(
      ABILITIES.flatMap((ability) => {
        const score = () => (this.#person as Person).score(ability);
        const modifier = () => (bands ? bandOf(bands, score()) : modifierOfScore(score()));
        return [
          [ability, numberField(score)],
          [`${ability}Mod`, numberField(modifier)],
        ];
      }),
    );
  }
}

function faultOfScope({ paths, readsWorld }: PersonalMeasure, scope: Scope): string | null {
  if (readsWorld) return 'a load system can read its bearer and the rulings, and nothing else of the game';
  if (paths.some((path) => path.startsWith('load.'))) return 'a load system cannot depend on the load itself';
  return scope !== 'bearer' && paths.length > 0
    ? '"self" can stand only in a limit, "free", "adds" or "atHand"'
    : null;
}
