import type { Point } from '@tallystone/core';
import type { Account } from '@tallystone/views/dispute';
import wrapAnsi from 'wrap-ansi';
import { layOutGrid } from './grid.ts';
import { colours, inert, isTerminal } from './output.ts';
import { PAINT } from './story.ts';

const WIDEST = 110;
const NARROWEST_TEXT = 30;

/** Lines are broken only on a terminal, so that a search of piped output finds whole sentences. */
function wrapped(text: string, indent: number): string[] {
  if (!isTerminal(process.stdout)) return [text];
  const width = Math.max(NARROWEST_TEXT, Math.min(WIDEST, process.stdout.columns) - indent);
  return wrapAnsi(text, width).split('\n');
}

export function layOutPoints(points: readonly Point[], depth: number): string[] {
  const indent = '  '.repeat(depth);
  return points.flatMap(({ text, tone, because }) => [
    ...wrapped(inert(text), indent.length + 2).map(
      (line, index) => `${indent}${index === 0 ? colours.dim('-') : ' '} ${PAINT[tone](line)}`,
    ),
    ...layOutPoints(because, depth + 1),
  ]);
}

export function layOutAccount({ title, context, sections }: Account): string[] {
  return [
    colours.bold(inert(title)),
    ...context.flatMap((text) => wrapped(inert(text), 0)),
    ...sections.flatMap(({ heading, points, grid }) => [
      '',
      colours.bold(inert(heading)),
      ...layOutPoints(points, 0),
      ...(grid?.rows.length ? layOutGrid(grid).map((line) => `  ${line}`) : []),
    ]),
  ];
}
