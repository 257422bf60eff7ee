import { vocabularyOf, type Campaign } from '@tallystone/core';
import { NameIndex, unknownName, type Seat } from '@tallystone/events';
import { fail } from '../terminal/failure.ts';

/** The seat that `--who` names, if it is given. */
export function seatNamed(campaign: Campaign, name: string | undefined): Seat | null {
  if (name === undefined) return null;
  const { names } = vocabularyOf(campaign);
  return names.indexOf(
    new NameIndex(names).find(name) ?? fail('--who', unknownName('character', name, names)),
  );
}
