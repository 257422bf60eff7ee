import { perKey, type CountedRules, type Holding, type Item } from '@tallystone/events';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import type { Build, Formulas } from './formulas.ts';
import { costOfOne, lineOf, type Kinds, type Rate } from './kinds.ts';
import type { RatedLine } from './tally.ts';
import { roundedBy, TICKS, ticksIn } from './ticks.ts';

/** In ticks. */
interface Room {
  /** What one takes where the rules put it, and in a container that it is put into by name. */
  readonly size: number;
  readonly sizeIfNamed: number;
  readonly capacity: number;
}

/** All that a system makes of one item, kept in one way by a bearer of one build. */
interface Entry extends Room {
  readonly item: Item;
  readonly rate: Rate;
}

type Tariff = Readonly<Record<'packed' | 'ready', Map<string, Entry>>>;

/** Works out each of one system's entries once. */
export class Tariffs {
  readonly #system: CountedRules;
  readonly #rules: Rulebook;
  readonly #formulas: Formulas;
  readonly #kinds: Kinds;
  readonly #lender: Tariffs | undefined;
  readonly #byBuild = new Map<string, Tariff>();
  readonly #tariffFor = perKey(({ size, race, beast }: Build) => {
    const key = `${size} ${race} ${beast}`;
    if (!this.#byBuild.has(key)) this.#byBuild.set(key, { packed: new Map(), ready: new Map() });
    return this.#byBuild.get(key) as Tariff;
  });

  /** Room is the `lender`'s, if the system borrows another's containers. */
  constructor(system: CountedRules, rules: Rulebook, formulas: Formulas, kinds: Kinds, lender?: Tariffs) {
    this.#system = system;
    this.#rules = rules;
    this.#formulas = formulas;
    this.#kinds = kinds;
    this.#lender = lender;
  }

  lineOf(stack: Holding, sheet: Build): RatedLine {
    const { item, rate, size, sizeIfNamed, capacity } = this.#entryOf(stack, sheet);
    const room = stack.place !== 'packed' ? 0 : stack.into === null ? size : sizeIfNamed;
    return { stack, item, size: room, capacity, only: null, rate };
  }

  #entryOf(stack: Holding, sheet: Build): Entry {
    const { packed, ready } = this.#tariffFor(sheet);
    const entries = stack.place === 'ready' ? ready : packed;
    let entry = entries.get(stack.item);
    if (entry === undefined) entries.set(stack.item, (entry = this.#newEntry(stack, sheet)));
    return entry;
  }

  #newEntry(stack: Holding, sheet: Build): Entry {
    const item = this.#rules.items.get(stack.item);
    const rate = this.#kinds.rateOf(item, stack.place === 'ready', sheet);
    const lender = this.#lender;
    const { size, sizeIfNamed, capacity } = lender
      ? lender.#entryOf(stack, sheet)
      : this.#roomOf(item, rate, sheet);
    return { item, rate, size, sizeIfNamed, capacity };
  }

  /** A size is rounded down, so that what fills a container exactly does fit. */
  #roomOf(item: Item, rate: Rate, sheet: Build): Room {
    const { capacity, room } = this.#system;
    const figure = (formula: typeof room) =>
      ticksIn((formula && this.#formulas.ofThing(formula, item, sheet)) || 0);
    if (item.kind === 'container' || item.kind === 'chest')
      return { size: 0, sizeIfNamed: 0, capacity: figure(capacity) };
    if (item.cursed) return { size: 0, sizeIfNamed: 0, capacity: 0 };
    const share = roundedBy('down', costOfOne(rate) * TICKS + 1e-6);
    const size = lineOf(rate.kind).some(({ rules }) => rules.needsRoom) ? share : 0;
    return { size, sizeIfNamed: size || (room ? figure(room) : share), capacity: 0 };
  }
}
