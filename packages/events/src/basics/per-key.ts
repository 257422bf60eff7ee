/** `work`, done once for each object. The object must never change, and its result lives as long as it does. */
export function perKey<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  // Rules ask about the same ruleset again and again, and a comparison is far quicker than a look-up.
  let latestKey: Key | undefined;
  let latest: Value;
  return (key) => {
    if (key === latestKey) return latest;
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = work(key)));
    latestKey = key;
    return (latest = value);
  };
}
