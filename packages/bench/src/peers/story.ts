import seedrandom from 'seedrandom';

// What a designer might write instead of using Tallystone: one story, with its figures written into the code.
// Ada, with Fortitude +1, takes shadebane every day for eight days.
export const DAYS = 8;
export const SCORE = 10;
export const DOSE_DC = 13;
export const ADDICTION_DC = 12;
export const WITHDRAWAL_DC = 12;
export const THRESHOLD = 4;
export const SAVES_TO_RECOVER = 5;
const BASE_SAVE = 1;

export type Die = (sides: number) => number;

export function dieFor(run: number): Die {
  const next = seedrandom.alea(`run/${run}`);
  return (sides) => 1 + Math.floor(next() * sides);
}

export function succeeds(face: number, con: number, dc: number): boolean {
  if (face === 1 || face === 20) return face === 20;
  return face + BASE_SAVE + Math.floor((con - 10) / 2) >= dc;
}
