import { burdenName, partyLoad, systemOf, type View } from '@tallystone/core';
import type { Grid } from '@tallystone/views';
import type { EquipmentSheet, LoadComparison, SheetSection } from '@tallystone/views/sheet';
import { layOutGrid } from './grid.ts';
import { colours, inert } from './output.ts';

/** An indented grid, with an arrow at the row that applies. */
function marked(grid: Grid, current?: number): string[] {
  const lines = layOutGrid(grid);
  const headings = lines.length - grid.rows.length;
  return lines.map((line, index) => (index - headings === current ? colours.bold(`> ${line}`) : `  ${line}`));
}

function layOutSection({ title, total, grid, notes = [], current }: SheetSection): string[] {
  return [
    '',
    colours.bold(title) + (total === undefined ? '' : `: ${total}`),
    ...marked(grid, current),
    ...notes.map((note) => `  ${colours.dim(inert(note))}`),
  ];
}

/** The boxes that paper keeps empty for a pencil are left out. */
export function layOutSheet({
  name,
  about,
  system,
  verdict,
  working,
  sections,
  supplies,
  footnotes,
}: EquipmentSheet): string[] {
  const filled = sections.filter(({ grid, warns }) => grid.rows.length > 0 || warns);
  const columns = [{ heading: '' }, { heading: '' }];
  return [
    `${colours.bold(inert(name))} (${inert(about)}), under ${inert(system)}`,
    colours.bold(inert(verdict)),
    ...marked({ columns, rows: working }),
    ...filled.flatMap(layOutSection),
    ...(supplies.length > 0
      ? ['', `${colours.bold('Supplies')}: ${inert(supplies.map(({ label }) => label).join(', '))}`]
      : []),
    ...footnotes.flatMap((note) => ['', colours.dim(note)]),
  ];
}

export function layOutComparison({ name, about, grid, current, working }: LoadComparison): string[] {
  return [`${colours.bold(inert(name))} (${inert(about)})`, ...marked(grid, current), '', ...marked(working)];
}

export function layOutPartyLoad(view: View): string[] {
  const load = partyLoad(view);
  return [
    `${colours.bold('The party')}, by its worst: ${inert(burdenName(load, systemOf(view.rules)))}, pace ${load.pace}`,
  ];
}
