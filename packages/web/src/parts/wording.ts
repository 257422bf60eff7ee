import { capitalised, spaced } from '@tallystone/core';

/** A key of the ruleset as a label: "Addiction DC" for `addictionDc`. */
export function labelOf(key: string): string {
  const words = spaced(key.replaceAll(/(?<=[a-z])[A-Z]/gu, (letter) => ` ${letter.toLowerCase()}`));
  return capitalised(words.replaceAll(/\b(?:dc|ac)\b/gu, (short) => short.toUpperCase()));
}
