import * as E from 'fp-ts/lib/Either.js';
import { expect, test } from 'vitest';
import { given } from '../testing/test-table.ts';
import { vary } from '../whatif/vary.ts';
import { formatCommand, parseCommand } from './command.ts';
import { Planner } from './planner.ts';
import { vocabularyOf } from './vocabulary.ts';

const { campaign } = given();
const vocabulary = vocabularyOf(campaign);
const recorded = (line) => new Planner().plan(line, campaign).right.command.action;

test.each(['rule items.gp.lb=0.1', 'cast Ada share-the-load Ada zones=2'])(
  '"%s" is refused if it is typed, and stands in a log',
  (line) => {
    expect(E.isLeft(parseCommand(line, vocabulary))).toBe(true);
    expect(recorded(line).type).toBe(line.split(' ')[0]);
  },
);

test('a newcomer’s gear in a log keeps the meaning that it had when it was typed', () => {
  const line = `join Cy new gear="+3 longsword, 10' pole"`;
  const lots = ({ newcomer }) => newcomer.member.gear.map(({ item, count }) => `${count} ${item}`);
  expect(lots(recorded(line))).toEqual(['3 longsword', '10 pole']);
  const typed = formatCommand(parseCommand(line, vocabulary).right, vocabulary);
  expect(lots(recorded(typed))).toEqual(['1 +3-longsword', '1 pole']);
});

test('the action of an amendment is checked when it is typed, and not when a log is verified', () => {
  const before = given().do('wait 1h').campaign;
  const edit = { how: 'instead', at: 1, action: 'rule items.gp.lb=0.1' };
  expect(vary(before, { edit }).left).toContain('coinsPerUnit');
  expect(vary(before, { edit, isRecorded: true }).right.after.rules.items.get('gp').lb).toBe(0.1);
});
