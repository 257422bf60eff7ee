import { csvText } from '@tallystone/sim/csv';
import { reportMarkdown, textSections, type Report, type ReportSection } from '@tallystone/views';
import { CSV } from '../files/csv-kinds.ts';
import { checkOutput, writeOutput } from '../files/output-file.ts';
import { PAGE } from '../files/output-kinds.ts';
import { layOutGrid } from '../terminal/grid.ts';
import { colours, inert, print, printJson } from '../terminal/output.ts';
import { pageOf } from './page.ts';

export interface OutputOptions {
  readonly json?: boolean;
  readonly markdown?: boolean;
  readonly csv?: string;
  readonly html?: string;
}

/** Refuses a bad output path before the long work starts. */
export function checkOutputs({ csv, html }: OutputOptions): void {
  if (csv !== undefined) checkOutput(csv, CSV);
  if (html !== undefined) checkOutput(html, PAGE);
}

/** Prints a report, and writes the files that were asked for. */
export async function publish(
  report: Report,
  { json, markdown, csv, html }: OutputOptions,
  style = '',
): Promise<void> {
  if (json) printJson(report.json);
  else print(markdown ? reportMarkdown(report).map(inert) : layOutReport(report));
  if (csv !== undefined && report.csv.length > 0) writeOutput(csv, CSV, csvText(report.csv));
  if (html !== undefined) writeOutput(html, PAGE, await pageOf(report, style));
}

function layOutReport(report: Report): string[] {
  return [
    colours.bold(inert(report.title)),
    ...report.basis.map((line) => colours.dim(inert(line))),
    ...textSections(report).flatMap(layOutSection),
  ];
}

function layOutSection({
  heading,
  verdict,
  grid,
  listing = [],
  notes = [],
  commands = [],
}: ReportSection): string[] {
  const blocks = [
    verdict === undefined ? [] : [colours.bold(inert(verdict))],
    grid ? layOutGrid(grid) : [],
    listing.map((line) => `  ${inert(line)}`),
    notes.map(inert),
    commands.flatMap(({ about, command }) => [`${inert(about)}:`, `  ${colours.cyan(inert(command))}`]),
  ].filter((block) => block.length > 0);
  const lines = blocks.flatMap((block) => ['', ...block]);
  return heading === undefined ? lines : ['', colours.bold(inert(heading)), ...lines.slice(1)];
}
