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
  lines: readonly L[];
  manifest: Manifest | null;
}

/**
 * Keeps each bearer's latest manifest. The loads that follow each other, and those that are tried while looting,
 * differ by a stack or two, so only those lines are worked out again.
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
    const known = latest.lines;
    let same = 0;
    while (same < stacks.length && adopts(known, same, stacks[same] as Holding)) same++;
    if (same < stacks.length || same < known.length || latest.manifest === null) {
      const lines = known.slice(0, same);
      for (let at = same, next = same; at < stacks.length; at++, next++) {
        const stack = stacks[at] as Holding;
        // A line moves up when one above it has gone. None is used twice, even for equal stacks.
        const isKnown = adopts(known, next, stack) || (adopts(known, next + 1, stack) && ++next > 0);
        lines.push(isKnown ? (known[next] as L) : this.#lister.lineOf(stack, bearer));
      }
      latest.manifest = this.#lister.manifestOf(lines);
      latest.lines = lines;
    }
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
