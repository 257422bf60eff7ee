import { useEffect, useState } from 'preact/hooks';

const PAUSE_MS = 200;

/** The value as it was when typing last paused, for work that is too slow to do at every key. */
export function useSettled<A>(value: A): A {
  const [settled, settle] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => settle(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
