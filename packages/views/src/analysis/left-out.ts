import type { Measure } from '@tallystone/core';
import { counted } from '@tallystone/events';
import type { Figure } from '@tallystone/sim';
import type { Method } from './basis.ts';
import { exactFigure, grouped } from './figures.ts';

/** Says how many runs a measure rests on, in one cell or in each of several, if any were left out. */
export function keptNotes(
  { label, leavesOut }: Measure,
  figures: Figure | readonly Figure[],
  method: Method,
): string[] {
  const whole = method === 'exact' ? 1 : method.runs;
  const kept = [figures].flat().map((figure) => (method === 'exact' ? figure.kept : figure.runs) ?? whole);
  const [least, most] = [Math.min(...kept), Math.max(...kept)];
  if (least >= whole) return [];
  const from = least < most ? `${method === 'exact' ? exactFigure(least, true) : grouped(least)} to ` : '';
  const to = method === 'exact' ? `${exactFigure(most, true)} of all runs` : counted(most, 'run');
  const cause = leavesOut.byGiven ? '“given” or by a division by zero' : 'a division by zero';
  const why = leavesOut.byDivision ? ` The rest were left out by ${cause}.` : '';
  return [`“${label}” counts ${from}${to}${kept.length > 1 ? ' in each cell' : ''}.${why}`];
}
