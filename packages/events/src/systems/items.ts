import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as t from 'io-ts';
import { compact } from '../basics/compact.ts';
import { LIMITS } from '../basics/limits.ts';
import { NameIndex } from '../basics/names.ts';
import { closed, optional, withDefault } from '../codec/closed.ts';
import { decodedOnce } from '../codec/decoded-once.ts';
import { fieldOf, withLikenesses } from '../codec/likeness.ts';
import { shaped } from '../codec/shape.ts';
import type { SystemCodecs } from '../codec/system-codecs.ts';
import { Table, table, type Row } from '../codec/table.ts';
import {
  Count,
  decimal,
  Flag,
  list,
  oneOf,
  Positive,
  refined,
  Signed,
  Text,
  whole,
} from '../codec/values.ts';
import { Amount, formatAmount } from '../notation/amount.ts';
import { Effects, parseEffectLine, type EffectLine } from '../notation/effect-line.ts';
import { Money } from '../notation/money.ts';
import { Size } from './characters.ts';
import { drugRules } from './drugs.ts';
import { enhanced, splitEnhancement } from './enhancement.ts';

/** A `container` is soft, and folds away when empty. A `chest` is rigid. A `tool` outlasts its use. */
export const ItemKind = oneOf(
  'gear',
  'tool',
  'weapon',
  'ammunition',
  'armour',
  'shield',
  'clothing',
  'container',
  'chest',
  'coin',
  'gem',
  'body',
);
export type ItemKind = t.TypeOf<typeof ItemKind>;

export const ArmourClass = oneOf('light', 'medium', 'heavy');

/** `double` is two Large items that one person can carry. */
export const Bulk = oneOf('free', 'small', 'large', 'double', 'two-man');
export type Bulk = t.TypeOf<typeof Bulk>;

export const POUNDS_IN_KILOGRAM = 1 / 0.453_592_37;

const Weight = decimal(0, LIMITS.quantity);
const no = withDefault(Flag, false);

export const itemFields = {
  name: optional(Text),
  /** The name of several, where adding an s would not do. */
  plural: optional(Text),
  aliases: withDefault(list(Text), []),
  kind: optional(ItemKind),
  lb: optional(Weight),
  kg: optional(Weight),
  value: withDefault(Money, 0),
  treasure: no,
  /** It gets a row of tick boxes on the equipment sheet. */
  supply: no,
  cursed: no,
  /** Short for an effect that heals. */
  heals: optional(Amount),
  /** While it is worn or ready or, if it cannot be, when it is used. */
  effects: Effects,
  /** A condition that lasts as long as it is worn or ready. */
  confers: optional(Text),
  /** How many hands it takes to carry. */
  hands: withDefault(whole(0, 2), 0),
  /** How many can be worn at once. */
  worn: optional(Count),
  /** The pounds that it has room for. */
  holds: optional(Weight),
  /** What is inside it weighs nothing. */
  magical: no,
  body: optional(Size),

  damage: optional(Amount),
  light: no,
  ranged: no,
  thrown: no,
  twoHanded: no,
  wounds: withDefault(list(oneOf('bludgeoning', 'piercing', 'slashing')), ['slashing']),
  /** The range increment, in feet. A hand weapon that has one can be thrown. */
  range: optional(Positive),
  /** The item that it shoots. */
  shoots: optional(Text),
  /** How much of the Strength modifier a missile adds to its damage. */
  strength: withDefault(oneOf('all', 'penalty', 'none'), 'all'),
  /** The whole rounds that it takes to load. With 0 it shoots every round, but only once. */
  loading: optional(Count),

  armour: optional(ArmourClass),
  ac: withDefault(Signed, 0),
  maxDex: optional(Signed),
  checkPenalty: withDefault(Signed, 0),
  /** On the attacks of whoever carries this shield. */
  attackPenalty: withDefault(Signed, 0),

  // Figures for one system, which win over the weight.
  stones: optional(Weight),
  load: optional(Count),
  perLoad: optional(Positive),
  jdims: optional(Bulk),
  largeForElves: no,
};

const WrittenItem = closed(itemFields);
type WrittenItem = t.TypeOf<typeof WrittenItem>;

function kindOf({ kind, armour, damage, holds, body, worn }: WrittenItem): ItemKind {
  if (kind !== null) return kind;
  if (armour !== null) return 'armour';
  if (damage !== null) return 'weapon';
  if (holds !== null) return 'container';
  if (body !== null) return 'body';
  return worn === null ? 'gear' : 'clothing';
}

/** The dice that a remedy heals, for those who have to choose one. */
function healingOf(lines: readonly EffectLine[]): Amount | null {
  const healing = lines
    .flatMap(({ effects }) => effects)
    .find((effect) => effect.kind === 'heal' && effect.to === 'hp');
  return healing && 'amount' in healing ? healing.amount.dice : null;
}

const ItemFigures = refined(WrittenItem, (written) => {
  const kind = kindOf(written);
  if (kind === 'armour' && written.armour === null)
    return E.left('armour needs its class: add armour: light, medium or heavy');
  const lb = written.kg === null ? written.lb : written.kg * POUNDS_IN_KILOGRAM;
  if (lb === null) return E.left('an item needs its weight: add "lb" or "kg"');
  const wearable = kind === 'armour' || kind === 'shield' || kind === 'clothing';
  const worn = written.worn ?? (wearable ? 1 : 0);
  const isKeptReady = worn > 0 || kind === 'weapon';
  if (written.confers !== null && !isKeptReady)
    return E.left('"confers" is for a thing that is worn: add worn: 1');
  return pipe(
    parseEffectLine(written.heals ? `heal ${formatAmount(written.heals)}` : 'nothing'),
    E.map((healing) => {
      const onUse = [...(written.heals ? [healing] : []), ...(isKeptReady ? [] : written.effects)];
      return {
        ...written,
        lb,
        kind,
        worn,
        enhancement: 0,
        heals: healingOf(onUse),
        effects: isKeptReady ? written.effects : [],
        onUse,
      };
    }),
  );
});

export type Item = Row<t.TypeOf<typeof ItemFigures>>;

/** A length that opens a name: `10' pole`, `10 ft. pole`, `50 feet of rope`. */
const FEET = /^(\d+)(?:['’′]|[\s-]*(?:ft\b\.?|foot\b|feet\b))[\s-]*(?:of\s+)?/iu;

/** Every thing that can be carried. An item answers to its names and aliases as well as its id. */
export class Catalogue extends Table<t.TypeOf<typeof ItemFigures>> {
  readonly #byAlias = new Map(
    this.rows.flatMap(({ id, name, plural, aliases }) =>
      [name, plural, ...aliases].flatMap((alias) => (alias === null ? [] : [[alias, id] as const])),
    ),
  );
  readonly #aliases = new NameIndex([...this.#byAlias.keys()]);

  readonly #enhanced = new Map<string, Item | undefined>();

  override find(text: string): string | undefined {
    return (
      this.#listed(text) ?? this.#listed(text.trim().replace(FEET, '$1-foot ')) ?? this.#withBonus(text)?.id
    );
  }

  protected override unlisted(id: string): Item | undefined {
    if (!this.#enhanced.has(id)) this.#enhanced.set(id, this.#withBonus(id));
    return this.#enhanced.get(id);
  }

  #withBonus(text: string): Item | undefined {
    const split = splitEnhancement(text);
    const base = split && this.#listed(split.base);
    return split && base ? enhanced(this.get(base), split.bonus) : undefined;
  }

  #listed(text: string): string | undefined {
    const named = super.find(text) ?? this.#byAlias.get(this.#aliases.find(text) ?? '');
    // The rules of English miss some plurals that only add an s, such as "handaxes".
    return named ?? (/s$/iu.test(text) ? super.find(text.slice(0, -1)) : undefined);
  }
}

const WrittenItems = decodedOnce(
  withLikenesses('item', table('item', ItemFigures), ['name', 'plural', 'aliases']),
);
const WrittenDrugs = decodedOnce(drugRules.drugs);

type Dose = Pick<Item, 'id' | 'name' | 'plural' | 'value'>;

/** The latest catalogue that was made from these items. It is the same one until a drug's name or price changes. */
const latestCatalogue = new WeakMap<object, { doses: string; catalogue: Catalogue }>();

/** A dose of each drug is an item like `dose`, unless the catalogue has one of that name. */
function withDoses(items: Table<Omit<Item, 'id'>>, writtenDrugs: unknown): Catalogue {
  const drugs = WrittenDrugs.decode(writtenDrugs);
  const doses = (E.isRight(drugs) && items.has('dose') ? drugs.right.rows : [])
    .filter(({ id }) => !items.has(id))
    .map(({ id, name, price }): Dose => {
      const drug = name ?? id.replaceAll('-', ' ');
      return { id, name: `dose of ${drug}`, plural: `doses of ${drug}`, value: price };
    });
  const text = JSON.stringify(doses);
  const latest = latestCatalogue.get(items);
  if (latest?.doses === text) return latest.catalogue;
  const catalogue = new Catalogue('item', [
    ...items.rows,
    ...doses.map((dose) => compact({ ...items.get('dose'), ...dose })),
  ]);
  latestCatalogue.set(items, { doses: text, catalogue });
  return catalogue;
}

/** The catalogue of the ruleset that `context` leads into. */
function catalogueIn(context: t.Context): t.Validation<Catalogue> {
  const ruleset = context[0]?.actual;
  const items = WrittenItems.validate(fieldOf(ruleset, 'items'), context);
  return E.map((written: Table<Omit<Item, 'id'>>) => withDoses(written, fieldOf(ruleset, 'drugs')))(items);
}

/** As `catalogueIn`, for telling whether it has changed. A faulty one is never the same as another. */
export function catalogueOf(context: t.Context): object {
  return E.toUnion(catalogueIn(context));
}

export const Items = shaped(
  { is: 'as', of: WrittenItems },
  new t.Type<Catalogue, unknown>(
    'a set of item entries',
    (value): value is Catalogue => value instanceof Catalogue,
    (_written, context) => catalogueIn(context),
    t.identity,
  ),
);

/** Figures for items of the catalogue, by id. */
export function byItem<A>(figure: t.Type<A, unknown>): t.Type<ReadonlyMap<string, A>, unknown> {
  const validate: t.Validate<unknown, ReadonlyMap<string, A>> = (written, context) => {
    if (!t.UnknownRecord.is(written)) return t.failure(written, context);
    const catalogue = catalogueIn(context);
    const figures = new Map<string, A>();
    // The catalogue reports its own problems.
    if (E.isLeft(catalogue)) return t.success(figures);
    for (const [name, value] of Object.entries(written)) {
      const at = t.appendContext(context, name, figure, value);
      const [item, result] = [catalogue.right.lookUp(name), figure.validate(value, at)];
      if (E.isLeft(item)) return t.failure(value, at, item.left);
      if (E.isLeft(result)) return result;
      figures.set(item.right.id, result.right);
    }
    return t.success(figures);
  };
  return shaped(
    { is: 'keys', props: {}, others: figure },
    new t.Type(
      'a set of items',
      (value): value is Map<string, A> => value instanceof Map,
      validate,
      t.identity,
    ),
  );
}

export const gearCodecs = { rules: { items: Items }, rulesRead: catalogueOf } satisfies SystemCodecs;
