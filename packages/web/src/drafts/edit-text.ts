import { nameKey } from '@tallystone/events';
import { isAlias, isMap, isSeq, parseDocument, type Document, type YAMLMap } from 'yaml';

/** A scenario's text with one value set, or taken out if it is undefined. Its comments and its spellings stay. */
export function withSetting(text: string, path: readonly string[], value: unknown): string {
  const document: Document = parseDocument(text.replaceAll('\u00A0', ' '), { merge: true });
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
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function keyIn(map: YAMLMap, wanted: string): unknown {
  return map.items.find(({ key }) => nameKey(String(key)) === nameKey(wanted))?.key ?? wanted;
}

/** What an alias stands for is copied, so that the change reaches only this place. */
function mapUnder(document: Document, outer: YAMLMap, wanted: string): YAMLMap {
  const key = keyIn(outer, wanted);
  const inner = outer.get(key, true);
  if (isMap(inner)) return inner;
  const map = document.createNode(isAlias(inner) ? inner.toJS(document) : {}) as YAMLMap;
  map.flow = outer.flow === true;
  outer.set(key, map);
  return map;
}
