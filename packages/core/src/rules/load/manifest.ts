import { perKey, type Holding, type Sheet } from '@tallystone/events';
import { alike } from '../gear/stacks.ts';
import type { Bearer } from './system.ts';

interface Listed {
  readonly stack: Holding;
}

/** How a system sees a list of stacks. Of the bearer it may read only the sheet and the race. */
interface Lister<L, Manifest> {
  lineOf(stack: Holding, bearer: Bearer): L;
  manifestOf(lines: readonly L[], bearer: Bearer): Manifest;
}

/**
 * Keeps each bearer's latest manifest. The loads that are tried while looting differ by a stack or two, so only
 * those lines are worked out again.
 */
export class Manifests<L extends Listed, Manifest> {
  readonly #latest = perKey<Sheet, { lines: readonly L[]; manifest: Manifest | null }>(() => ({
    lines: [],
    manifest: null,
  }));
  readonly #lister: Lister<L, Manifest>;

  constructor(lister: Lister<L, Manifest>) {
    this.#lister = lister;
  }

  of(bearer: Bearer): Manifest {
    const { sheet, stacks } = bearer;
    const latest = this.#latest(sheet);
    const known = latest.lines;
    const isSame = known.length === stacks.length && stacks.every((stack, at) => isFor(known, at, stack));
    if (isSame && latest.manifest !== null) return latest.manifest;

    const lines: L[] = [];
    let next = 0;
    for (const stack of stacks) {
      // A line moves up when one above it has gone. None is used twice, even for equal stacks.
      if (!isFor(known, next, stack) && isFor(known, next + 1, stack)) next++;
      lines.push(isFor(known, next, stack) ? (known[next] as L) : this.#lister.lineOf(stack, bearer));
      next++;
    }
    latest.lines = lines;
    return (latest.manifest = this.#lister.manifestOf(lines, bearer));
  }
}

function isFor(lines: readonly Listed[], at: number, stack: Holding): boolean {
  if (at >= lines.length) return false;
  const own = (lines[at] as Listed).stack;
  return own === stack || (own.count === stack.count && own.found === stack.found && alike(own, stack));
}
