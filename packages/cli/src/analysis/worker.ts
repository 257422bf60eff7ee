import { piecesOf, type Job } from '@tallystone/sim';
import { workerData } from 'piscina';
import type { Stretch } from './threads.ts';

const pieces = piecesOf(workerData as Job);

export default function makeStretch({ first, count }: Stretch): { pieces: unknown[]; milliseconds: number } {
  const started = performance.now();
  const made = Array.from({ length: count }, (_, offset) => pieces.make(first + offset));
  return { pieces: made, milliseconds: performance.now() - started };
}
