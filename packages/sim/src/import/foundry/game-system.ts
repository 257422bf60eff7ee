import { field, listAt, textAt } from '../entries/data.ts';
import type { Belonging } from '../entries/entry.ts';
import type { Remarker } from '../entries/remarks.ts';

/** An actor, or one of its items. */
export interface Document {
  readonly id: string;
  readonly name: string;
  readonly type: string;
  /** The fields that its game system defines. */
  readonly system: unknown;
}

export function documentOf(value: unknown): Document {
  return {
    id: textAt(value, '_id'),
    name: textAt(value, 'name'),
    type: textAt(value, 'type'),
    // Before version 10, Foundry called it `data`.
    system: field(value, 'system') ?? field(value, 'data'),
  };
}

export interface Actor extends Document {
  readonly items: readonly Document[];
}

export function actorOf(value: unknown): Actor {
  return { ...documentOf(value), items: listAt(value, 'items').map(documentOf) };
}

export const itemsOfType = ({ items }: Actor, type: string) => items.filter((item) => item.type === type);

/** Where one of Foundry's game systems keeps what a party member needs. */
export interface GameSystem {
  /** The types of item that can be carried. */
  readonly gearTypes: readonly string[];
  /** By the keys of a party's table. */
  figures(actor: Actor, remark: Remarker): Readonly<Record<string, number | undefined>>;
  belonging(item: Document): Omit<Belonging, 'name' | 'count'>;
}
