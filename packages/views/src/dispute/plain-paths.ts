import { capitalised, characterFields, DEFAULT_RULESET, readRulebook, TABLES } from '@tallystone/core';
import { unwrap } from '@tallystone/events';

const KEYS = String.raw`(?:\.\p{L}[\p{L}\d-]*)`;

const SHORT_FORMS = new Map([
  ['hp', 'hit points'],
  ['dc', 'DC'],
  ['ac', 'AC'],
  ...['Str', 'Dex', 'Con', 'Int', 'Wis', 'Cha'].map((ability) => [ability.toLowerCase(), ability] as const),
]);

/** Keys that only gather others, and say nothing in a sentence. */
const GROUPS = new Set(['drugs', 'abilities', 'items', 'races', 'classes', 'conditions']);

function inWords(keys: readonly string[]): string {
  return keys
    .filter((key, index) => key !== '' && (!GROUPS.has(key) || index === keys.length - 1))
    .flatMap((key) => key.split(/-|(?=\p{Lu})/u))
    .map((word) => SHORT_FORMS.get(word.toLowerCase()) ?? word.toLowerCase())
    .join(' ');
}

let patterns: { ofRoot: RegExp; ofCharacter: RegExp } | undefined;

function patternsOfPaths() {
  const roots = [...Object.keys(DEFAULT_RULESET), ...Object.keys(TABLES.roots)];
  const fields = Object.keys(characterFields(0, unwrap(readRulebook())));
  return {
    ofRoot: new RegExp(String.raw`(?<![\p{L}\d.-])(${roots.join('|')})(${KEYS}+)`, 'gu'),
    ofCharacter: new RegExp(
      String.raw`(?:\bparty\.([^.]+)|(?<=[\p{L}\d]))\.((?:${[...fields, 'gear', 'saves'].join('|')})\b${KEYS}*)`,
      'gu',
    ),
  };
}

/** Puts the paths in a text into words, for those who do not use the program: "Ilse’s load pace". */
export function plainPaths(text: string): string {
  const { ofRoot, ofCharacter } = (patterns ??= patternsOfPaths());
  const said = text
    .replaceAll(ofRoot, (_, root: string, keys: string) =>
      root === 'rulings'
        ? `the ruling on ${inWords(keys.split('.'))}`
        : `the ${inWords([root, ...keys.split('.')])}`,
    )
    .replaceAll(
      ofCharacter,
      (_, name: string | undefined, keys: string) => `${name ?? ''}’s ${inWords(keys.split('.'))}`,
    );
  return said.startsWith('the ') && !text.startsWith('the ') ? capitalised(said) : said;
}
