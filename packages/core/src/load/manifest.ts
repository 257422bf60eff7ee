import { perKey, type Holding, type Sheet } from '@tallystone/events';
import { alike } from '../inventory/stacks.ts';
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
    const isSame = known.length === stacks.length && stacks.every((stack, at) => isFor(known[at], stack));
    if (isSame && latest.manifest !== null) return latest.manifest;

    const lines: L[] = [];
    for (const stack of stacks)
      lines.push(lineNear(known, lines.length, stack) ?? this.#lister.lineOf(stack, bearer));
    latest.lines = lines;
    return (latest.manifest = this.#lister.manifestOf(lines, bearer));
  }
}

/** A line moves up when one above it has gone. */
function lineNear<L extends Listed>(lines: readonly L[], at: number, stack: Holding): L | undefined {
  for (let index = at; index < lines.length && index <= at + 1; index++)
    if (isFor(lines[index], stack)) return lines[index];
  return undefined;
}

function isFor(line: Listed | undefined, stack: Holding): boolean {
  if (line === undefined) return false;
  const own = line.stack;
  return own === stack || (own.count === stack.count && own.found === stack.found && alike(own, stack));
}
