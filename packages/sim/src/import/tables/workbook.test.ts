import fc from 'fast-check';
import * as E from 'fp-ts/lib/Either.js';
import { expect, test } from 'vitest';
import { workbookOf } from '../../testing/workbooks.ts';
import { importFiles } from '../import.ts';
import { readWorkbook } from './workbook.ts';

const BOOK = workbookOf({
  Notes: [['Bring snacks']],
  Gear: [
    [],
    ['Item', 'Weight', 'Cost'],
    ['Ice axe', 1.125, { sp: 4.5 }],
    ['Torch', { day: 46_024 }, 0.1 + 0.2],
  ],
  Party: [
    ['Name', 'Level', 'Gear'],
    ['Hild', 3, 'two ice axes'],
  ],
});

test('every sheet with a table is read, and a remark names its sheet and row', async () => {
  const { document, remarks } = importFiles([(await readWorkbook('a.xlsx', BOOK)).right]).right;
  expect(document).toEqual({
    rules: { items: { 'ice-axe': { lb: 1.125, value: '45 cp' }, torch: { value: '3 sp' } } },
    party: [{ name: 'Hild', level: 3, gear: ['two ice axes'] }],
  });
  expect(remarks).toMatchObject([
    { kind: 'unused', place: 'a.xlsx[Notes]' },
    { kind: 'left-out', place: 'a.xlsx[Gear]:4', message: expect.stringContaining('is a date') },
  ]);
});

test('a stray cell in the far corner is named, before the cells up to it are filled in', async () => {
  const book = workbookOf({ Gear: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' });
  expect((await readWorkbook('a.xlsx', book)).left.message).toContain('the cell XFD1048576 is filled');
});

test('a workbook that is cut or altered gives a result or a message', async () => {
  const place = fc.nat(BOOK.length - 1);
  const property = fc.asyncProperty(fc.option(place), place, fc.nat(255), async (end, at, byte) => {
    const read = await readWorkbook('a.xlsx', BOOK.with(at, byte).subarray(0, end ?? undefined));
    const result = E.flatMap(read, (workbook) => importFiles([workbook]));
    expect(E.isLeft(result) ? [result.left].flat()[0].message : result.right.yaml).toMatch(/\w/u);
  });
  await fc.assert(property, { numRuns: 100 });
});
