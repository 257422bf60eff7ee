import { parseLot, type Rulebook } from '@tallystone/core';
import {
  formatPrice,
  MOST_ENHANCEMENT,
  nameKey,
  singular,
  splitEnhancement,
  type Item,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { tidy } from '../entries/cells.ts';
import { isName, plainId, type Belonging, type Entry } from '../entries/entry.ts';
import { quote } from '../entries/remarks.ts';

type Figures = Readonly<Record<string, unknown>>;

/** What an actor's file may change of an item that the rules have. */
const CHANGED_FIGURES = ['lb', 'ac', 'maxDex', 'checkPenalty', 'armour'] as const;
const ARMS = ['weapon', 'armour', 'shield'];

/** Things with names of their own that work as an item of the catalogue does. */
const FAMILIES: readonly (readonly [RegExp, string])[] = [
  [/^potion\b.*\b(?:cure|healing)\b/iu, 'potion'],
  [/^(?:spell )?scroll\b(?! ?case)/iu, 'scroll'],
  [/\b(?:clothes|outfit|vestments|robes?)$/iu, 'clothes'],
  [/\b(?:pouch|purse)$/iu, 'belt-pouch'],
];
const MASTERWORK = /^(?:mwk\.?|masterwork) |,? \(?(?:mwk|masterwork)\)?$/iu;

/** Turns actors' belongings into gear lists, and gathers the items that those need. */
export class Outfitter {
  /** A row for each item that is new, or that an actor's file gives other figures. */
  readonly entries: Entry[] = [];
  readonly #rules: Rulebook;
  /** The items that a table has given figures, which win over an actor's. */
  readonly #fromTables: ReadonlySet<string>;
  /** The figures under each id that someone carries already. */
  readonly #taken = new Map<string, Figures>();

  constructor(rules: Rulebook, fromTables: readonly string[]) {
    this.#rules = rules;
    this.#fromTables = new Set(fromTables);
  }

  gearList(owner: Entry, belongings: readonly Belonging[]): string[] {
    const before = this.entries.length;
    const held = new Set<string>();
    const lines = belongings
      .map((belonging) => this.#counted(owner, belonging))
      .flatMap((belonging) => this.#line(owner, belonging, held) ?? []);
    const changed = this.entries.slice(before).filter(({ name }) => this.#rules.items.has(name));
    if (changed.length > 0)
      owner.remark(
        'assumed',
        `its file's figures replace the catalogue's for ${changed.map(({ name }) => name).join(', ')}`,
      );
    // Containers are filled in the order of the list.
    return lines.toSorted((a, b) => Number(b.isMagicBag) - Number(a.isMagicBag)).map(({ text }) => text);
  }

  #line(owner: Entry, belonging: Belonging, held: Set<string>) {
    const { name, plain, known, bonus } = this.#identified(belonging);
    if (belonging.isAttack && (plain?.kind !== 'weapon' || held.has(plain.id))) return null;
    if (!isName(name)) {
      owner.remark('left-out', `${quote(name)} is left out: it is no name for an item`);
      return null;
    }
    if (belonging.isAttack) owner.remark('assumed', `it is given the weapon of its attack ${quote(name)}`);
    const figures = figuresOf(belonging);
    const model = known ?? plain ?? this.#modelFor(name, belonging);
    held.add(model?.id ?? '');
    const id = known ? this.#knownId(owner, known, figures) : this.#newId(owner, name, model, figures, bonus);

    const kind = model?.kind ?? (['damage', 'ac'].some((key) => key in figures) ? 'weapon' : 'gear');
    const isArms = ARMS.includes(kind);
    if (isArms && bonus > MOST_ENHANCEMENT)
      owner.remark('assumed', `${quote(name)} is given the highest bonus, +${MOST_ENHANCEMENT}`);
    const { count } = belonging;
    const words = [
      (count !== 1 || kind === 'coin') && String(count),
      isArms && belonging.stowed && 'stowed',
      isArms && bonus > 0 && `+${Math.min(bonus, MOST_ENHANCEMENT)}`,
      id,
    ];
    return { text: words.filter(Boolean).join(' '), isMagicBag: Boolean(figures.magical ?? model?.magical) };
  }

  /** A name can hold a magic bonus: `Morningstar +1`. */
  #identified(belonging: Belonging) {
    const { name: written } = belonging;
    const isArms = ['damage', 'ac'].some((key) => belonging.figures[key] !== undefined);
    const split = splitEnhancement(written);
    const magic = split && (isArms || this.#lotOf(split.base)) ? split : null;
    const name = magic?.base ?? written;
    const [lot, plainLot] = [name, name.replace(MASTERWORK, '')].map((text) => this.#lotOf(text));
    // A sample of leather or a set of scales has the name of a suit of armour, and none of its figures.
    const suits = (item: Item) =>
      item.kind !== 'armour' || isArms || !belonging.figures.lb || belonging.figures.lb > item.lb / 3;
    const [known, plain] = [lot, plainLot].map((one) =>
      [one && this.#rules.items.get(one.item)].find((item) => item && suits(item)),
    );
    return { name, known, plain, bonus: magic?.bonus ?? belonging.bonus };
  }

  /** A name can say how many there are: `Rope (100 ft.)`, `Javelins (7)`. The catalogue has the figures of one. */
  #counted(owner: Entry, belonging: Belonging): Belonging {
    const lot = this.#lotOf(belonging.name);
    const [, plural, inBrackets] = /^(.+) \((\d+)\)$/u.exec(belonging.name) ?? [];
    const times = lot?.count ?? Number(inBrackets ?? 1);
    if (times <= 1) return belonging;
    const { lb, copper } = belonging.figures;
    // The quantity beside such a name is of packs, or of what is left of one. Only the weight can tell.
    const weighsAsPack = lot && (lb ?? 0) > (this.#rules.items.get(lot.item).lb * times) / 2;
    const packed = belonging.count === 1 || weighsAsPack ? times : 1;
    if (belonging.count !== 1)
      owner.remark(
        'assumed',
        `${belonging.count} of ${quote(belonging.name)} are taken for ${belonging.count * packed} things`,
      );
    const figures = lot
      ? {}
      : { ...belonging.figures, lb: lb && lb / packed, copper: copper && copper / packed };
    return {
      ...belonging,
      name: lot?.item ?? singular(plural ?? ''),
      count: belonging.count * packed,
      figures,
    };
  }

  #lotOf(text: string) {
    const lot = parseLot(text, this.#rules);
    return E.isRight(lot) && this.#rules.items.has(lot.right.item) ? lot.right : undefined;
  }

  #modelFor(name: string, { like, figures }: Belonging): Item | undefined {
    const { items } = this.#rules;
    const base = items.find(like);
    if (base !== undefined && items.has(base) && ARMS.includes(items.get(base).kind)) return items.get(base);
    const [, family = ''] = FAMILIES.find(([names]) => names.test(name)) ?? [];
    // A pouch of herbs is no container.
    const suits = items.has(family) && (items.get(family).holds === null || 'holds' in figures);
    return suits ? items.get(family) : undefined;
  }

  #knownId(owner: Entry, item: Item, written: Figures): string {
    const { id, kind } = item;
    if (kind === 'coin' || this.#fromTables.has(id)) return id;
    const keys = CHANGED_FIGURES.filter((key) => key in written && (key === 'lb' || ARMS.includes(kind)));
    const figures = Object.fromEntries(keys.map((key) => [key, written[key]]));
    const taken = this.#taken.get(id);
    const differing = keys.filter((key) => written[key] !== (taken?.[key] ?? item[key]));
    if (taken === undefined) {
      this.#taken.set(id, figures);
      if (differing.length > 0)
        this.#add(owner, id, Object.fromEntries(differing.map((key) => [key, written[key]])));
    } else if (differing.length > 0 && ARMS.includes(kind)) {
      return this.#newId(owner, `${owner.name}’s ${id.replaceAll('-', ' ')}`, item, figures, 0);
    } else if (differing.length > 0) {
      // The rules know food, light and containers by their ids, so there can be only one of each.
      owner.remark(
        'assumed',
        `its ${id} is given the weight of an earlier one, ${Number(taken.lb ?? item.lb)} lb`,
      );
    }
    return id;
  }

  #newId(owner: Entry, name: string, model: Item | undefined, written: Figures, bonus: number): string {
    const plain = plainId(name);
    // A new id must not take an item's own, nor be read as a number of something.
    const id = this.#rules.items.find(plain) !== undefined || /^\d/u.test(plain) ? `other-${plain}` : plain;
    if (this.#taken.has(nameKey(id))) return id;
    this.#taken.set(nameKey(id), written);
    if (!model && !('lb' in written))
      owner.remark('assumed', `${quote(name)} has no weight, and is given none`);
    // The rules add the price of a magic bonus themselves.
    const { value, ...rest } = written;
    const isSpeltById = name.toLowerCase() === id.replaceAll('-', ' ');
    this.#add(owner, id, {
      ...(!isSpeltById && id === plain && { name }),
      ...(model ? { like: model.id } : { lb: 0 }),
      ...rest,
      ...(value !== undefined && bonus === 0 && { value }),
    });
    return id;
  }

  #add({ remark }: Entry, id: string, figures: Figures): void {
    const values = new Map(Object.entries({ ...figures, id }));
    this.entries.push({ kind: 'gear', name: id, values, isExported: true, remark });
  }
}

/** The figures of one thing. Foundry writes 0 or false for what was never filled in. */
function figuresOf({ figures: { lb, copper, holds, ...others } }: Belonging): Figures {
  const figures = {
    lb: lb && tidy(lb),
    value: copper && formatPrice(Math.round(copper)),
    holds: holds && tidy(holds),
    ...others,
    magical: Boolean(holds) && others.magical,
  };
  return Object.fromEntries(
    Object.entries(figures).filter(([key, figure]) => Boolean(figure) || (key === 'maxDex' && figure === 0)),
  );
}
