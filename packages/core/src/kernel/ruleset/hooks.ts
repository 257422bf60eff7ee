import { compact } from '@tallystone/events';

type Handler = (...args: never[]) => unknown;

/** One function for each hook. A lone handler is called directly, so a hook costs no more than an import would. */
export function joinHooks<H extends object>(all: readonly H[]): H {
  const joined = new Map<string, Handler>();
  for (const [name, next] of all.flatMap((hooks) => Object.entries(hooks)) as [string, Handler][]) {
    const earlier = joined.get(name);
    joined.set(name, earlier ? (...args) => combined(earlier(...args), next(...args)) : next);
  }
  return compact(Object.fromEntries(joined)) as H;
}

function combined(first: unknown, second: unknown): unknown {
  if (!first || !second) return first || second;
  if (typeof first === 'number') return first + Number(second);
  if (Array.isArray(first)) return first.concat(second);
  return typeof first === 'object' ? { ...first, ...second } : first;
}
