import { HOUR } from '@tallystone/events';
import { expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';
import { courseOf } from './course.ts';

test('a condition begins and ends at its own time, within the entry that passes it', () => {
  const table = given().do('wait 1h', 'dose Ada snakeweed willing d3=2', 'wait 5h');
  const { times, lanes } = courseOf(table.campaign);
  expect(times.map((time) => time / HOUR)).toEqual([8, 9, 9, 14]);
  expect(lanes).toEqual([
    {
      who: 0,
      condition: 'buzz',
      changes: [
        { index: 1, at: 9 * HOUR, degree: 1 },
        { index: 2, at: 11 * HOUR, degree: 0 },
      ],
    },
  ]);
});
