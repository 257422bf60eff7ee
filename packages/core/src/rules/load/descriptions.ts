import {
  ItemKind,
  nameKey,
  perKey,
  splitEnhancement,
  unknownName,
  usualKey,
  type Catalogue,
  type Item,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';

/** Whether an item fits a description, when it is worn or ready and when it is not. */
export type Description = (item: Item, ready: boolean) => boolean;

const TRAITS: Readonly<Record<string, Description>> = {
  ...Object.fromEntries(ItemKind.words.map((word) => [word, ({ kind }: Item) => kind === word])),
  ready: (_, ready) => ready,
  worn: ({ kind }, ready) => ready && kind !== 'weapon',
  packed: (_, ready) => !ready,
  stowed: (_, ready) => !ready,
  light: ({ light, armour }) => light || armour === 'light',
  medium: ({ armour }) => armour === 'medium',
  heavy: ({ armour }) => armour === 'heavy',
  'two-handed': ({ twoHanded }) => twoHanded,
  ranged: ({ ranged }) => ranged,
  thrown: ({ thrown }) => thrown,
  treasure: ({ treasure }) => treasure,
  magical: ({ magical }) => magical,
  supply: ({ supply }) => supply,
};
const BY_KEY = new Map(Object.entries(TRAITS).map(([word, trait]) => [nameKey(word), trait]));

/** The id that a system knows an item by: a `+1 longsword` is a longsword. */
export const plainId = perKey(({ id }: Item): string => splitEnhancement(id)?.base ?? id);

/** Reads the name of an item, or descriptions joined by `or`. */
export function readDescription(text: string, items: Catalogue): E.Either<string, Description> {
  const choices = items.find(text) === undefined ? text.split(/\s+or\s+/iu) : [text];
  return E.map(
    (tests: readonly Description[]): Description =>
      (item, ready) =>
        tests.some((test) => test(item, ready)),
  )(E.traverseArray((choice: string) => readChoice(choice, items))(choices));
}

/** Reads traits that must all hold, such as `ready not light weapon`, or else the name of an item. */
function readChoice(text: string, items: Catalogue): E.Either<string, Description> {
  const tests: Description[] = [];
  const words = text.trim().split(/\s+/u);
  for (const [index, word] of words.entries()) {
    if (nameKey(word) === 'not' && index < words.length - 1) continue;
    const trait = BY_KEY.get(nameKey(word)) ?? BY_KEY.get(usualKey(word));
    if (trait === undefined) {
      const id = items.find(text);
      if (id !== undefined) return E.right((item) => plainId(item) === id);
      return E.left(unknownName('kind of thing or item', word, [...Object.keys(TRAITS), ...items.ids]));
    }
    const wanted = nameKey(words[index - 1] ?? '') !== 'not';
    tests.push((item, ready) => trait(item, ready) === wanted);
  }
  return E.right((item, ready) => tests.every((test) => test(item, ready)));
}
