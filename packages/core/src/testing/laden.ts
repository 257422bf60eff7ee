import { loadOf } from '../rules/load/rating.ts';
import { given, type TestTable } from './test-table.ts';

/** Ada alone, under a load system, with these things to her name. */
export function ada(system: string, member: object = {}, rulings: object = {}): TestTable {
  return given({ rules: { load: { system }, rulings }, party: [{ name: 'Ada', ...member }] });
}

export function load(table: TestTable, who = 0) {
  return loadOf(table.campaign, who);
}

/** A thing that weighs just this under every system that counts in stones, and needs no container. */
export function stones(weight: number): object {
  return { name: `rock of ${weight * 1000}`, lb: 11, stones: weight };
}

/** Why the latest action was skipped, or null if it was not. */
export function skipReason({ events: [first] }: TestTable): string | null {
  return first?.type === 'skipped' ? first.refusal.reason : null;
}
