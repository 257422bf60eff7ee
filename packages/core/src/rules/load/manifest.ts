import type { Holding, Sheet } from '@tallystone/events';
import { alike } from '../gear/stacks.ts';
import type { Bearer } from './system.ts';

interface Listed {
  stack: Holding;
}

/** How a system sees a list of stacks. Of the bearer it may read only the sheet and the race. */
interface Lister<L, Manifest> {
  lineOf(stack: Holding, bearer: Bearer): L;
  manifestOf(lines: readonly L[]): Manifest;
}

interface Latest<L, Manifest> {
  readonly sheet: Sheet;
  stacks: readonly Holding[] | null;
  readonly lines: L[];
  manifest: Manifest | null;
}

/**
 * Keeps each bearer's latest manifest. The loads that follow each other, and those that are tried while looting,
 * differ by a stack or two, so only those lines are worked out again. A manifest holds only until the next for
 * that bearer, which takes over its list of lines.
 */
export class Manifests<L extends Listed, Manifest> {
  readonly #bySeat: Latest<L, Manifest>[] = [];
  readonly #lister: Lister<L, Manifest>;

  constructor(lister: Lister<L, Manifest>) {
    this.#lister = lister;
  }

  of(bearer: Bearer): Manifest {
    const { who, sheet, stacks } = bearer;
    let latest = this.#bySeat[who];
    if (latest?.sheet !== sheet)
      this.#bySeat[who] = latest = { sheet, stacks: null, lines: [], manifest: null };
    if (latest.stacks !== stacks) this.#update(latest, bearer);
    return latest.manifest as Manifest;
  }

  #update(latest: Latest<L, Manifest>, bearer: Bearer): void {
    const { stacks } = bearer;
    const { lines } = latest;
    latest.stacks = null;
    if (lines.length !== stacks.length) latest.manifest = null;
    for (let at = 0; at < stacks.length; at++) {
      const stack = stacks[at] as Holding;
      if (adopts(lines, at, stack)) continue;
      latest.manifest = null;
      // The line that was here may have gone.
      if (adopts(lines, at + 1, stack)) lines.splice(at, 1);
      else lines[at] = this.#lister.lineOf(stack, bearer);
    }
    while (lines.length > stacks.length) lines.pop();
    latest.manifest ??= this.#lister.manifestOf(lines);
    latest.stacks = stacks;
  }
}

/** Whether a line is for an equal stack. It then holds this one, so that next time it is known at a glance. */
function adopts(lines: readonly Listed[], at: number, stack: Holding): boolean {
  if (at >= lines.length) return false;
  const line = lines[at] as Listed;
  const own = line.stack;
  if (own === stack) return true;
  if (own.count !== stack.count || own.found !== stack.found || !alike(own, stack)) return false;
  line.stack = stack;
  return true;
}
