import { isField, statusRoots, type Field, type Fields, type View, type Vocabulary } from '@tallystone/core';
import { NameIndex, unknownName, type Seat } from '@tallystone/events';
import { MeasureError } from './syntax.ts';

/** The field of the status that a path such as `Brakka.abilities.con` leads to. */
export function fieldAt(keys: readonly string[], vocabulary: Vocabulary): Field {
  const roots = statusRoots(vocabulary);
  const [first = '', ...rest] = keys;
  const root = new NameIndex([...roots.keys()]).find(first);
  let node: Field | Fields | undefined = root === undefined ? undefined : roots.get(root)?.();
  if (node === undefined) throw new MeasureError(unknownName('name', first, [...roots.keys()]));

  let reached = root;
  for (const key of rest) {
    if (isField(node)) throw new MeasureError(`${reached} is a value, and has no "${key}"`);
    const known: string | undefined = new NameIndex(Object.keys(node)).find(key);
    const next: Field | Fields | undefined = known === undefined ? undefined : node[known];
    if (next === undefined)
      throw new MeasureError(`in ${reached}: ${unknownName('key', key, Object.keys(node))}`);
    node = next;
    reached = `${reached}.${known}`;
  }
  if (isField(node)) {
    const isNewcomer = root !== undefined && vocabulary.newcomers?.includes(root);
    return isNewcomer ? onceSeated(node, vocabulary.names.indexOf(root)) : node;
  }
  throw new MeasureError(
    `${reached} is not one value; add one of ${Object.keys(node)
      .map((key) => `.${key}`)
      .join(', ')}`,
  );
}

/** Until a newcomer joins, nothing is true of them, and their numbers are left out of `min` and `max`. */
function onceSeated(field: Field, who: Seat): Field {
  const blank = { number: NaN, flag: false, text: '', choice: field.kind === 'choice' && field.choices[0] };
  const read = (view: View) => (who < view.state.characters.length ? field.read(view) : blank[field.kind]);
  return { ...field, read } as Field;
}
