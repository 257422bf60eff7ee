import { signal, type Signal } from '@preact/signals';
import { warn } from './notices.tsx';

/** A signal that outlives a reload. Tabs share it, so that one cannot write over another's typing with an old copy. */
export function kept<A>(name: string, first: A): Signal<A> {
  return keptIn(localStorage, name, first);
}

/** A choice that each tab makes for itself. A new tab starts from the latest that any made. */
export function keptForTab<A>(name: string, first: A): Signal<A> {
  const latest = keptIn(localStorage, name, first);
  const own = keptIn(sessionStorage, name, latest.value);
  own.subscribe((value) => (latest.value = value));
  return own;
}

function keptIn<A>(storage: Storage, name: string, first: A): Signal<A> {
  const key = `tallystone/${name}`;
  const text = storage.getItem(key);
  let stored = text === null ? undefined : (JSON.parse(text) as A);
  const value = signal(stored === undefined ? first : stored);
  addEventListener('storage', (event) => {
    if (event.storageArea !== storage || event.key !== key || event.newValue === null) return;
    stored = JSON.parse(event.newValue) as A;
    value.value = stored;
  });
  value.subscribe((latest) => {
    // Writing back what another tab wrote could undo what it has written since.
    if (latest === stored) return;
    stored = latest;
    try {
      storage.setItem(key, JSON.stringify(latest));
    } catch {
      warn(
        'This browser has no room to keep your latest change. Save your work to a file before you reload.',
      );
    }
  });
  return value;
}
