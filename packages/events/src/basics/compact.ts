/**
 * A copy laid out as an object literal is. V8 keeps an object that has grown key by key as a hash table, or with a
 * hidden class of its own, and either slows every rule that reads it. `JSON.parse` gives the layout of a literal.
 */
export function compact<A extends object>(object: A): A {
  const blank = Object.fromEntries(Object.keys(object).map((key) => [key, null]));
  return Object.assign(JSON.parse(JSON.stringify(blank)) as A, object);
}
