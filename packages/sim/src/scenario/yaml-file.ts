import { LIMITS, nameKey } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** Something wrong with the input, and where: `party.yaml:12`, or the option as it was typed. */
export interface Complaint {
  readonly place: string;
  readonly message: string;
}

/** Where a path's value was written, and how many of the path's keys were found there. */
export interface Location {
  readonly place: string;
  readonly depth: number;
}

export interface YamlFile {
  readonly value: unknown;
  readonly locate: (path: readonly string[]) => Location;
}

/** Reads YAML, and so JSON, and remembers the line of every key. */
export function parseYaml({ name, text }: SourceFile): E.Either<readonly Complaint[], YamlFile> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, logLevel: 'silent' });
  const placeAt = (offset: number) => `${name}:${Math.max(1, lineCounter.linePos(offset).line)}`;
  // Later errors are mostly echoes of the first.
  const [error] = document.errors;
  if (error)
    return E.left([{ place: placeAt(error.pos[0]), message: `this is not valid YAML: ${error.message}` }]);

  function locate(path: readonly string[]): Location {
    let node: unknown = document.contents;
    let offset = document.contents?.range[0] ?? 0;
    let depth = 0;
    for (const key of path) {
      const [marker, child] = childOf(node, key);
      if (!isNode(marker)) break;
      offset = marker.range?.[0] ?? offset;
      node = child;
      depth++;
    }
    return { place: placeAt(offset), depth };
  }

  return E.tryCatch(
    () => ({
      value: JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: LIMITS.yamlAliases }))) as unknown,
      locate,
    }),
    (cause) => [
      {
        place: name,
        message: `its aliases (*name) cannot be followed: ${E.toError(cause).message.split('\n')[0]}`,
      },
    ],
  );
}

/** The node that marks a key's line, and the node under it. */
function childOf(node: unknown, key: string): readonly [unknown, unknown] {
  if (isSeq(node)) return [node.items[Number(key)], node.items[Number(key)]];
  if (!isMap(node)) return [undefined, undefined];
  const pair = node.items.find(
    (item) => isScalar(item.key) && nameKey(String(item.key.value)) === nameKey(key),
  );
  return [pair?.key, pair?.value];
}
