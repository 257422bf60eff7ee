import type { EquipmentSheet } from './equipment-sheet.ts';
import type { SheetSection } from './section.ts';

/** What A4 and US Letter both have inside the margins, in points. */
const PAGE = { width: 530, height: 725 };
const TYPE = { largest: 10, comfortable: 8.5, small: 6.5, smallest: 5, step: 0.25 };

/** The heights that the style gives, and the width of a wide sans-serif letter, in ems. */
const EM = { top: 12.5, row: 1.68, box: 3.3, foot: 2, letter: 0.6, padding: 4 };

/** A longer box is continued in another. */
const MOST_ROWS = 22;

export const SPARE_TRACKERS = 2;

export interface PrintFit {
  readonly points: number;
  readonly above: readonly SheetSection[];
  readonly columns: readonly (readonly SheetSection[])[];
  readonly below: readonly SheetSection[];
}

function heightOf({ grid, notes = [], spare = 0 }: SheetSection, width: number): number {
  const linesIn = (text: string) => Math.max(1, Math.ceil((text.length * EM.letter) / (width - EM.padding)));
  const texts = [...grid.rows.map((row) => row.join('   ')), ...notes];
  const headings = grid.columns.some(({ heading }) => heading !== '') ? 1 : 0;
  return EM.box + EM.row * texts.reduce((lines, text) => lines + linesIn(text), spare + headings);
}

function inParts(section: SheetSection): SheetSection[] {
  const { title, total = '', grid } = section;
  if (grid.rows.length <= MOST_ROWS) return [section];
  const rest = { ...section, title: `${title.replace(/, continued$/u, '')}, continued`, total: '' };
  return [
    { title, total, grid: { ...grid, rows: grid.rows.slice(0, MOST_ROWS) } },
    ...inParts({ ...rest, grid: { ...grid, rows: grid.rows.slice(MOST_ROWS) } }),
  ];
}

/** Tallest first, each box goes to the shortest column so far. Then they are put back in the sheet's order. */
function arrange({ sections, supplies }: EquipmentSheet, count: number, points: number) {
  const width = PAGE.width / points;
  const columns = Array.from({ length: count }, () => ({ height: 0, boxes: new Set<SheetSection>() }));
  const boxes = sections.filter(({ across }) => across === undefined).flatMap(inParts);
  const tall = (box: SheetSection) => heightOf(box, width / count);
  for (const box of boxes.toSorted((a, b) => tall(b) - tall(a))) {
    const shortest = columns.reduce((best, column) => (column.height < best.height ? column : best));
    shortest.boxes.add(box);
    shortest.height += tall(box);
  }
  const inOrder = columns
    .map((column) => boxes.filter((box) => column.boxes.has(box)))
    .toSorted(([a], [b]) => boxes.findIndex((box) => box === a) - boxes.findIndex((box) => box === b));
  const above = sections.filter(({ across }) => across === 'top');
  const below = sections.filter(({ across }) => across === 'foot');
  const frame = EM.top + EM.box + EM.row * (supplies.length + SPARE_TRACKERS) + EM.foot;
  const wide = [...above, ...below].reduce((sum, box) => sum + heightOf(box, width), 0);
  return {
    fit: { points, above, columns: inOrder, below },
    height: points * (frame + wide + Math.max(...columns.map(({ height }) => height))),
  };
}

function columnsToTry(points: number): readonly number[] {
  if (points > TYPE.comfortable) return [2];
  return points > TYPE.small ? [2, 3] : [3, 4];
}

/** The largest type, in the fewest columns, that puts a sheet on one page. The page has no script to measure with. */
export function printFit(sheet: EquipmentSheet): PrintFit {
  for (let points = TYPE.largest; points >= TYPE.smallest; points -= TYPE.step) {
    for (const count of columnsToTry(points)) {
      const { fit, height } = arrange(sheet, count, points);
      if (height <= PAGE.height) return fit;
    }
  }
  // No legible size fits one page, so it takes several at an easy size.
  return arrange(sheet, 3, TYPE.comfortable).fit;
}
