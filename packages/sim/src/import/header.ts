import { nearestName } from '@tallystone/events';
import { COLUMNS, headingOf, type Heading, type TableKind } from './columns.ts';
import { quote, type Remarker } from './remarks.ts';

export interface Header {
  readonly kind: TableKind;
  readonly texts: readonly string[];
  /** Nothing for a column that is not known, or whose figure an earlier one gives. */
  readonly headings: readonly (Heading | undefined)[];
  readonly known: number;
}

const KINDS = ['gear', 'drugs', 'party'] as const;
const namesRow = (heading: Heading | undefined) => ['name', 'id'].includes(heading?.column.key ?? '');

function headerAs(kind: TableKind, texts: readonly string[]): Header {
  const taken = new Set<string>();
  const headings = texts.map((text) => {
    const heading = text === '' ? undefined : headingOf(kind, text);
    if (heading === undefined || taken.has(heading.column.key)) return undefined;
    taken.add(heading.column.key);
    return heading;
  });
  return { kind, texts, headings, known: taken.size };
}

/** The kinds of table that a row would best be the header of. More than one is a tie. */
export function headersFor(texts: readonly string[], as: TableKind | undefined): Header[] {
  // A party needs only names, but a lone column counts as a party only if the user says so.
  const fewest = as === 'party' && texts.filter((text) => text !== '').length === 1 ? 1 : 2;
  const headers = (as ? [as] : KINDS).map((kind) => headerAs(kind, texts));
  const most = Math.max(fewest, ...headers.map(({ known }) => known));
  return headers.filter(({ headings, known }) => known === most && headings.some(namesRow));
}

/** Below the first header a row is more likely to be data, so it takes more to make it one. */
export function isPlainlyHeader({ texts, known }: Header): boolean {
  return known >= 2 && 2 * known >= texts.filter((text) => text !== '').length;
}

export function remarkUnusedColumns({ kind, texts, headings }: Header, remark: Remarker): void {
  const free = COLUMNS[kind].filter((column) => !headings.some((heading) => heading?.column === column));
  const headers = free.flatMap(({ key, otherHeaders }) => [...otherHeaders, key]);
  for (const [index, text] of texts.entries()) {
    if (text === '' || headings[index]) continue;
    const twin = headingOf(kind, text);
    const meant = twin
      ? undefined
      : nearestName(
          text,
          headers.filter((header) => header[0] === text[0]?.toLowerCase()),
        );
    const unused = `the column ${quote(text)} is not used`;
    if (twin) remark('left-out', `${unused}, since an earlier one gives the ${twin.column.key}`);
    else remark('unused', meant ? `${unused}; did you mean "${meant}"?` : unused);
  }
}
