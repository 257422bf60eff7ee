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

/** Adds up what has weight. `bins` is asked for only if a container might be free for being in use. */
export function tally(
  kinds: Kinds,
  lines: readonly RatedLine[],
  bins: () => readonly Bin[],
  terms: Terms,
  ledger?: Ledger,
): Tally {
  const sums = terms.adds.slice();
  const listed: Kind[] = [];
  let counting = 0;
  for (const line of lines) {
    const rate = rateAmong(lines, line);
    const { stack, item } = line;
    const { kind, bundle, each } = rate;
    const freeInUse = kind.rules.freeInUse && (item.kind === 'container' || item.kind === 'chest');
    let count = bundle === 1 && !freeInUse ? stack.count : countOfKind(lines, line);
    if (freeInUse) for (const bin of bins()) if (bin.line.item === item) count -= binsInUse(bin);
    if (count <= 0) continue;
    let amount = Math.ceil(count / bundle) * each;
    if (stack.partner !== null && rate.divides) amount /= 1 + partnersOf(stack).length;
    sums[kind.index] = (sums[kind.index] as number) + amount;
    if (amount > 0) counting++;
    if (ledger === undefined) continue;
    const isStowed = item.kind === 'weapon' && !item.light && stack.place === 'packed';
    const note = freeInUse ? 'empty' : isStowed ? 'stowed' : undefined;
    ledger.lines.push({ part: kind.part.rules.id, item: item.id, count, amount, path: rate.path, note });
    listed.push(kind);
  }

  const totals = terms.limits.map(() => 0);
  for (const kind of kinds.inSummingOrder) {
    const sum = sums[kind.index] as number;
    if (sum === 0 && ledger === undefined) continue;
    const free = isEntitled(kind, lines) ? (terms.free[kind.index] as number) : 0;
    const amount = pooled(kind, sum, free);
    if (kind.parent) sums[kind.parent.index] = (sums[kind.parent.index] as number) + amount;
    else totals[kind.count] = (totals[kind.count] as number) + amount;
    if (ledger) enter(ledger, listed, kind, { sum, free, amount });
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
  for (const other of lines) {
    if (other.item !== line.item || other.rate.kind !== line.rate.kind) continue;
    if (count === 0 && other !== line) return 0;
    count += other.stack.count;
  }
  return count;
}

function isEntitled({ freeWith }: Kind, lines: readonly RatedLine[]): boolean {
  return freeWith === null || lines.some(({ item }) => freeWith.includes(item.id));
}

/** Things that are rounded together inside a part have what they come to on the first of their lines. */
function enter(ledger: Ledger, listed: Kind[], kind: Kind, sum: NonNullable<Ledger['sums'][string]>): void {
  if (kind.parent === null) {
    ledger.sums[kind.rules.id] = sum;
    return;
  }
  let { amount } = sum;
  for (const [index, line] of ledger.lines.entries()) {
    if (listed[index] !== kind) continue;
    listed[index] = kind.parent;
    if (isPooled(kind)) [line.amount, amount] = [amount, 0];
  }
}
