import { GridTable } from '../grid.tsx';
import { renderPage } from '../page.tsx';
import type { LoadComparison } from './comparison.ts';
import type { EquipmentSheet } from './equipment-sheet.ts';
import type { Section } from './section.ts';

const MOST_TICK_BOXES = 40;
const SPARE_TRACKERS = 2;
const BOXES_IN_SPARE_TRACKER = 20;

/** How many lines a page holds in two columns and in three. A longer sheet is set in four, in smaller type. */
const LINES_THAT_FIT = { roomy: 84, close: 150 };

export const SHEET_STYLE = `
@page { margin: 11mm; }
.sheet { font-size: 14px; line-height: 1.35; margin-bottom: 3rem; }
.sheet header { display: flex; align-items: baseline; gap: 0 1em; flex-wrap: wrap; border-bottom: 2px solid var(--ink); padding-bottom: 0.3em; }
.sheet h1 { font-size: 2em; margin: 0; overflow-wrap: anywhere; }
.sheet .system { margin-left: auto; }
.sheet .verdict { font: 700 1.35em Charter, Georgia, serif; margin: 0.55em 0 0.2em; }
.sheet dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.1em 1em; margin: 0 0 0.9em; }
.sheet dt { color: var(--faint); }
.sheet dd, .sheet p { margin: 0; }
.sheet .boxes { columns: 2 18em; column-gap: 0.9em; }
.sheet.close .boxes { columns: 3 14em; }
.sheet.packed .boxes { columns: 4 11em; }
.sheet section { break-inside: avoid; border: 1px solid var(--faint); border-radius: 4px; padding: 0.35em 0.65em 0.5em; margin-bottom: 0.7em; }
.sheet:not(.roomy) section { break-inside: auto; box-decoration-break: clone; }
.sheet h2 { display: flex; justify-content: space-between; gap: 1em; font-size: 1.08em; margin: 0 0 0.15em; break-after: avoid; }
.sheet table { width: 100%; }
.sheet tr { break-inside: avoid; }
.sheet th, .sheet td { padding: 0.12em 0.6em 0.12em 0; height: 1.6em; overflow-wrap: break-word; }
.sheet th:last-child, .sheet td:last-child { padding-right: 0; }
.sheet td.right { width: 1%; white-space: nowrap; }
.sheet .current { font-weight: 700; }
.sheet .current td:first-child::before { content: '▸ '; }
.sheet section p, .sheet footer { color: var(--faint); font-size: 0.88em; margin-top: 0.25em; }
.sheet .ticks i { display: inline-block; width: 0.8em; height: 0.8em; border: 1px solid var(--faint); margin-right: 0.18em; }
.sheet .ticks i:nth-of-type(5n) { margin-right: 0.7em; }
.sheet .supplies td:first-child { width: 28%; }
.sheet > table { margin: 1em 0; }
@media print {
  .sheet { font-size: 9.5pt; margin: 0; }
  .sheet + .sheet:not(.comparison) { break-before: page; }
  .sheet.comparison { break-inside: avoid; margin-bottom: 2em; }
  .sheet.close { font-size: 7.8pt; }
  .sheet.packed { font-size: 6pt; }
}
`;

function Box({ title, total, grid: { columns, rows }, notes = [], current, spare = 0 }: Section) {
  const side = (column: number) => (columns[column]?.right ? 'right' : undefined);
  const blanks = Array.from({ length: spare }, () => columns.map(() => ''));
  return (
    <section>
      <h2>
        <span>{title}</span>
        <span>{total}</span>
      </h2>
      <table>
        {columns.some(({ heading }) => heading !== '') && (
          <thead>
            <tr>
              {columns.map(({ heading }, column) => (
                <th class={side(column)}>{heading}</th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {[...rows, ...blanks].map((row, index) => (
            <tr class={index === current ? 'current' : undefined}>
              {row.map((cell, column) => (
                <td class={side(column)}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {notes.map((note) => (
        <p>{note}</p>
      ))}
    </section>
  );
}

function Trackers({ supplies }: Pick<EquipmentSheet, 'supplies'>) {
  const spare = Array.from({ length: SPARE_TRACKERS }, () => ({ label: '', count: BOXES_IN_SPARE_TRACKER }));
  return (
    <section class="supplies">
      <h2>Supplies: tick them off as they go</h2>
      <table>
        <tbody>
          {[...supplies, ...spare].map(({ label, count }) => (
            <tr>
              <td>{label}</td>
              <td class="ticks">
                {Array.from({ length: Math.min(count, MOST_TICK_BOXES) }, () => (
                  <i />
                ))}
                {count > MOST_TICK_BOXES && `and ${count - MOST_TICK_BOXES} more`}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function densityOf({ sections, supplies }: EquipmentSheet): string {
  // A heading with its margins is as tall as two lines, a container's contents wrap, and a tracker crosses the page.
  const linesIn = (row: readonly string[]) => Math.ceil((row.join('').length + 1) / 40);
  const lines = sections.reduce(
    (sum, { grid, notes = [], spare = 0 }) =>
      sum + 2 + notes.length + spare + grid.rows.reduce((all, row) => all + linesIn(row), 0),
    2 * supplies.length,
  );
  if (lines <= LINES_THAT_FIT.roomy) return 'roomy';
  return lines <= LINES_THAT_FIT.close ? 'close' : 'packed';
}

function Heading({ name, about, aside }: { name: string; about: string; aside: string }) {
  return (
    <header>
      <h1>{name}</h1>
      <span>{about}</span>
      <span class="system faint">{aside}</span>
    </header>
  );
}

export function SheetView({ sheet }: { sheet: EquipmentSheet }) {
  return (
    <article class={`sheet ${densityOf(sheet)}`}>
      <Heading name={sheet.name} about={sheet.about} aside={`Equipment sheet: ${sheet.system}`} />
      <p class="verdict">{sheet.verdict}</p>
      <dl>
        {sheet.working.map(([label, text]) => (
          <>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </>
        ))}
      </dl>
      <div class="boxes">
        {sheet.sections.map((section) => (
          <Box {...section} />
        ))}
      </div>
      <Trackers supplies={sheet.supplies} />
      <footer>{['Pace is in feet a turn.', ...sheet.footnotes].join(' ')}</footer>
    </article>
  );
}

export function ComparisonView({ comparison }: { comparison: LoadComparison }) {
  const { name, about, grid, current, working } = comparison;
  return (
    <article class="sheet comparison">
      <Heading name={name} about={about} aside={`In force: ${grid.rows[current]?.[0]}`} />
      <GridTable {...grid} />
      <Box title="How each total is made" grid={working} />
    </article>
  );
}

/** A page to print, with one character to a leaf. */
export function sheetPage(sheets: readonly EquipmentSheet[]): string {
  const title = `Equipment: ${sheets.map(({ name }) => name).join(', ')}`;
  return renderPage(
    title,
    sheets.map((sheet) => <SheetView sheet={sheet} />),
    SHEET_STYLE,
  );
}

export function comparisonPage(comparisons: readonly LoadComparison[]): string {
  const body = comparisons.map((comparison) => <ComparisonView comparison={comparison} />);
  return renderPage('One load under every system', body, SHEET_STYLE);
}
