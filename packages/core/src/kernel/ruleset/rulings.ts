import { ownRulingsIn, Ruleset } from '@tallystone/events';
import { valueAt } from './document.ts';
import type { Rulebook } from './rulebook.ts';

export type Reading = string | boolean;

/** A place where a source can be read in more than one way. */
export interface Ruling {
  readonly name: string;
  readonly path: string;
  readonly inForce: Reading;
  readonly readings: readonly Reading[];
  /** For one that the ruleset offers itself: what each reading means. */
  readonly meanings: unknown;
}

/** Every ruling, as the ruleset's codec declares it, so that a new one is known everywhere at once. */
export function rulingsOf(rules: Rulebook): Ruling[] {
  return Object.entries({ ...Ruleset.props.rulings.props, ...ownRulingsIn(rules.document) }).map(
    ([name, codec]) => ({
      name,
      path: `rulings.${name}`,
      meanings: valueAt(rules.document, ['readings', name]),
      inForce: rules.rulings[name as keyof Rulebook['rulings']],
      readings: 'words' in codec ? (codec.words as readonly string[]) : [true, false],
    }),
  );
}

/** Each ruling with each reading that is not in force. */
export function otherReadings(rules: Rulebook): { readonly ruling: Ruling; readonly reading: Reading }[] {
  return rulingsOf(rules).flatMap((ruling) =>
    ruling.readings.filter((reading) => reading !== ruling.inForce).map((reading) => ({ ruling, reading })),
  );
}

/** The rules of one moment under another reading. It skips decoding, and so takes no later `rule` action. */
export function withReading(rules: Rulebook, { name }: Ruling, reading: Reading): Rulebook {
  const read: Rulebook = { ...rules, rulings: { ...rules.rulings, [name]: reading }, amendedBy: () => read };
  return read;
}
