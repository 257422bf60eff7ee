// For the program alone: the library leaves its host's settings as they are.
import { setFlagsFromString } from 'node:v8';

/** Caches, exact odds and replays drop much that was kept a while, and V8 would let the heap grow fourfold before looking. */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=60');
}

/**
 * An expedition runs a thousand functions, and compiling them is most of a short batch. With less inlining they
 * compile sooner and run as fast. A script's few rules would run slower.
 */
export function limitInlining(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
}
