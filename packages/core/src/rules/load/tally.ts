import type { Item } from '@tallystone/events';
import { partnersOf } from '../gear/stacks.ts';
import { isPooled, pooled, type Kind, type Kinds, type Rate } from './kinds.ts';
import { binsInUse, type Bin, type Line } from './packing.ts';
import type { Ledger, Terms } from './system.ts';

export interface RatedLine extends Line {
  readonly rate: Rate;
}

export interface Tally {
  /** For each of the system's counts, before the total is rounded. */
  readonly totals: number[];
  /** How many lines count for something. */
  readonly lines: number;
}

/** Adds up what has weight. `bins` are needed only if a container might be free for being in use. */
export function tally(
  { sums, inSummingOrder }: Kinds,
  lines: readonly RatedLine[],
  bins: readonly Bin[],
  terms: Terms,
  ledger?: Ledger,
): Tally {
  const working = ledger && { ledger, kinds: [] };
  let counting = 0;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] as RatedLine;
    const rate = line.rate.beyond === null ? line.rate : rateAmong(lines, line);
    const { stack, item } = line;
    const { kind, bundle, each, freeInUse } = rate;
    let count = bundle === 1 && !freeInUse ? stack.count : countOfKind(lines, line);
    if (freeInUse) count -= inUse(bins, item);
    if (count <= 0) continue;
    let amount = Math.ceil(count / bundle) * each;
    if (stack.partner !== null && rate.divides) amount /= 1 + partnersOf(stack).length;
    sums[kind.index] = (sums[kind.index] as number) + amount;
    if (amount > 0) counting++;
    if (working) enterLine(working, line, rate, count, amount);
  }

  const totals = [0];
  while (totals.length < terms.limits.length) totals.push(0);
  for (let at = 0; at < inSummingOrder.length; at++) {
    const kind = inSummingOrder[at] as Kind;
    const sum = (terms.adds[kind.index] as number) + (sums[kind.index] as number);
    sums[kind.index] = 0;
    if (sum === 0 && !working) continue;
    const free = isEntitled(kind, lines) ? (terms.free[kind.index] as number) : 0;
    const amount = pooled(kind, sum, free);
    if (kind.parent) sums[kind.parent.index] = (sums[kind.parent.index] as number) + amount;
    else totals[kind.count] = (totals[kind.count] as number) + amount;
    if (working) enterSum(working, kind, { sum, free, amount });
  }
  return { totals, lines: counting };
}

function rateAmong(lines: readonly RatedLine[], line: RatedLine): Rate {
  let { rate } = line;
  while (rate.beyond !== null) {
    const { kind } = rate;
    const count = lines.reduce((sum, other) => sum + (other.rate.kind === kind ? other.stack.count : 0), 0);
    if (count <= kind.upTo) break;
    rate = rate.beyond;
  }
  return rate;
}

/** Like things share bundles wherever they are kept. So the first stack answers for them all, and the rest for none. */
function countOfKind(lines: readonly RatedLine[], line: RatedLine): number {
  let count = 0;
  for (let at = 0; at < lines.length; at++) {
    const other = lines[at] as RatedLine;
    if (other.item !== line.item || other.rate.kind !== line.rate.kind) continue;
    if (count === 0 && other !== line) return 0;
    count += other.stack.count;
  }
  return count;
}

function inUse(bins: readonly Bin[], item: Item): number {
  let count = 0;
  for (const bin of bins) if (bin.line.item === item) count += binsInUse(bin);
  return count;
}

function isEntitled({ freeWith }: Kind, lines: readonly RatedLine[]): boolean {
  return freeWith === null || lines.some(({ item }) => freeWith.includes(item.id));
}

/** A ledger that is being written, and the kind in whose sum each of its lines is so far. */
interface Working {
  readonly ledger: Ledger;
  readonly kinds: Kind[];
}

function enterLine(working: Working, { stack, item }: Line, rate: Rate, count: number, amount: number): void {
  const { kind, path, freeInUse } = rate;
  const isStowed = item.kind === 'weapon' && !item.light && stack.place === 'packed';
  const note = freeInUse ? 'empty' : isStowed ? 'stowed' : undefined;
  working.ledger.lines.push({ part: kind.part.rules.id, item: item.id, count, amount, path, note });
  working.kinds.push(kind);
}

/** Things that are rounded together inside a part have what they come to on the first of their lines. */
function enterSum({ ledger, kinds }: Working, kind: Kind, sum: NonNullable<Ledger['sums'][string]>): void {
  if (kind.parent === null) {
    ledger.sums[kind.rules.id] = sum;
    return;
  }
  let { amount } = sum;
  for (const [index, line] of ledger.lines.entries()) {
    if (kinds[index] !== kind) continue;
    kinds[index] = kind.parent;
    if (isPooled(kind)) [line.amount, amount] = [amount, 0];
  }
}
