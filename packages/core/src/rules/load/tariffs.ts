import { perKey, type CountedRules, type Holding, type Item } from '@tallystone/events';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import type { Build, Formulas } from './formulas.ts';
import { costOfOne, lineOf, type Kinds, type Rate } from './kinds.ts';
import type { RatedLine } from './tally.ts';
import { roundedBy, TICKS, ticksIn } from './ticks.ts';

/** All that a system makes of one item, kept in one way by a bearer of one build. Room is in ticks. */
interface Entry {
  readonly item: Item;
  readonly rate: Rate;
  /** The room that one takes where the rules put it, and in a container that it is put into by name. */
  readonly size: number;
  readonly sizeIfNamed: number;
  readonly capacity: number;
}

type Tariff = Readonly<Record<'packed' | 'ready', Map<string, Entry>>>;

/** Works out each of one system's entries once. */
export class Tariffs {
  readonly #system: CountedRules;
  readonly #rules: Rulebook;
  readonly #formulas: Formulas;
  readonly #kinds: Kinds;
  readonly #byBuild = new Map<string, Tariff>();
  readonly #tariffFor = perKey(({ size, race, beast }: Build) => {
    const key = `${size} ${race} ${beast}`;
    if (!this.#byBuild.has(key)) this.#byBuild.set(key, { packed: new Map(), ready: new Map() });
    return this.#byBuild.get(key) as Tariff;
  });

  constructor(system: CountedRules, rules: Rulebook, formulas: Formulas, kinds: Kinds) {
    this.#system = system;
    this.#rules = rules;
    this.#formulas = formulas;
    this.#kinds = kinds;
  }

  lineOf(stack: Holding, sheet: Build): RatedLine {
    const { item, rate, size, sizeIfNamed, capacity } = this.#entryOf(stack, sheet);
    const room = stack.place !== 'packed' ? 0 : stack.into === null ? size : sizeIfNamed;
    return { stack, item, size: room, capacity, only: null, rate };
  }

  #entryOf({ item: id, place }: Holding, sheet: Build): Entry {
    const { packed, ready } = this.#tariffFor(sheet);
    const entries = place === 'ready' ? ready : packed;
    let entry = entries.get(id);
    if (entry === undefined) entries.set(id, (entry = this.#entry(id, place === 'ready', sheet)));
    return entry;
  }

  /** A size is rounded down, so that what fills a container exactly does fit. */
  #entry(id: string, ready: boolean, sheet: Build): Entry {
    const item = this.#rules.items.get(id);
    const rate = this.#kinds.rateOf(item, ready, sheet);
    const { capacity, room } = this.#system;
    const figure = (formula: typeof room) =>
      ticksIn((formula && this.#formulas.ofThing(formula, item, sheet)) || 0);
    if (item.kind === 'container' || item.kind === 'chest')
      return { item, rate, size: 0, sizeIfNamed: 0, capacity: figure(capacity) };
    if (item.cursed) return { item, rate, size: 0, sizeIfNamed: 0, capacity: 0 };
    const share = roundedBy('down', costOfOne(rate) * TICKS + 1e-6);
    const size = lineOf(rate.kind).some(({ rules }) => rules.needsRoom) ? share : 0;
    return { item, rate, size, sizeIfNamed: size || (room ? figure(room) : share), capacity: 0 };
  }
}
