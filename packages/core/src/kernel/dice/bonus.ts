import type { Part } from '@tallystone/events';

/** A sum of modifiers. Where a record is kept it also lists its terms, so rule code adds them up only once. */
export class Bonus {
  total = 0;
  readonly parts: Part[] | null;

  constructor(itemised: boolean) {
    this.parts = itemised ? [] : null;
  }

  add(amount: number, source: string, about = ''): this {
    this.total += amount;
    if (this.parts !== null && amount !== 0) this.parts.push({ source, about, amount });
    return this;
  }

  addAll({ total, parts }: Bonus): this {
    this.total += total;
    if (parts !== null) this.parts?.push(...parts);
    return this;
  }
}
