import { nameKey } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as J from 'fp-ts/lib/Json.js';
import { isMap, isSeq, parseDocument, visit, type Document, type YAMLMap } from 'yaml';

/** A scenario's text with one value set, or taken out if it is undefined. Its comments and its spellings stay. */
export function withSetting(text: string, path: readonly string[], value: unknown): string {
  const document: Document = parseDocument(text.replaceAll('\u00A0', ' '), { merge: true });
  detachAliases(document, path);
  const map = path
    .slice(0, -1)
    .reduce((outer, key) => mapUnder(document, outer, key), document.contents as YAMLMap);
  const key = keyIn(map, path.at(-1) ?? '');
  if (value === undefined) map.delete(key);
  else if (typeof value !== 'object') map.set(key, value);
  else {
    const node = document.createNode(value);
    if (isSeq(node)) node.flow = node.items.every((item) => !isMap(item));
    map.set(key, node);
  }
  if (E.isRight(J.parse(text))) return `${JSON.stringify(document.toJS(), null, 2)}\n`;
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function keyIn(map: YAMLMap, wanted: string): unknown {
  return map.items.find(({ key }) => nameKey(String(key)) === nameKey(wanted))?.key ?? wanted;
}

function copyOf(document: Document, value: unknown) {
  return document.createNode(value, { aliasDuplicateObjects: false });
}

/** Each alias of something on the path becomes a copy of it, so that the change does not reach there too. */
function detachAliases(document: Document, path: readonly string[]): void {
  const onPath: unknown[] = [document.contents];
  for (const key of path) {
    const outer = onPath.at(-1);
    onPath.push(isMap(outer) ? outer.get(keyIn(outer, key), true) : null);
  }
  visit(document, {
    Alias: (_, alias) =>
      onPath.includes(alias.resolve(document)) ? copyOf(document, alias.toJS(document)) : undefined,
  });
}

/** What an alias or a merge stands for is copied, so that the change reaches only this place. */
function mapUnder(document: Document, outer: YAMLMap, wanted: string): YAMLMap {
  const key = keyIn(outer, wanted);
  const inner = outer.get(key, true);
  if (isMap(inner)) return inner;
  const entries = Object.entries(outer.toJS(document) as object);
  const [spelt, shared] = entries.find(([other]) => nameKey(other) === nameKey(wanted)) ?? [];
  const copy = copyOf(document, shared);
  const map = (isMap(copy) ? copy : copyOf(document, {})) as YAMLMap;
  map.flow = outer.flow === true;
  outer.set(outer.has(key) ? key : (spelt ?? key), map);
  return map;
}
