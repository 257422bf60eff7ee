import type { Rulebook } from '@tallystone/core';
import { NameIndex, unknownName } from '@tallystone/events';
import { fail } from '../terminal/failure.ts';

/** The ids of the load systems in a list with commas, or of them all if there is no list. */
export function systemsNamed({ load: { systems } }: Rulebook, list: string | undefined): readonly string[] {
  if (list === undefined) return systems;
  const index = new NameIndex(systems);
  const ids = list
    .split(',')
    .map((name) => index.find(name.trim()) ?? fail(list, unknownName('load system', name.trim(), systems)));
  return [...new Set(ids)];
}
