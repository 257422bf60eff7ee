import { expect, test } from 'vitest';
import { given } from '../../testing/test-table.ts';

const NAMES = ['Ada', 'Bo', 'Cy'];
const three = (system, more = []) =>
  given({ party: [...NAMES.map((name) => ({ name })), ...more], rules: { load: { system } } });
const loads = (table) => NAMES.map((name) => table.read(`${name}.load.carried`));
const owned = ({ campaign }) => campaign.state.characters.flatMap(({ gear }) => gear.stacks);

test.each(['Ada,Bo,Cy', 'party'])('%s pick up one statue, at 2 Large each', (who) => {
  const table = three('jdims', [{ name: 'Burr', race: 'mule' }]).do(`pickup ${who} statue`);
  expect(owned(table)).toMatchObject([{ item: 'statue', count: 1 }]);
  expect([...loads(table), table.read('Burr.load.carried')]).toEqual([2, 2, 2, 0]);
  expect(table.story[0]).toBe('Ada, Bo and Cy pick up a statue between them.');
});

test('the weight is split evenly among the bearers who are left', () => {
  const table = three('pounds').do('pickup Ada,Bo,Cy armoire');
  expect(loads(table)).toEqual([50, 50, 50]);
  expect(loads(table.do('leave Cy')).slice(0, 2)).toEqual([75, 75]);
});

test.each(['drop Cy statue', 'drop Bo everything', 'drop party statue'])('"%s" leaves one', (line) => {
  const table = three('pounds').do('pickup Ada,Bo,Cy statue', line);
  expect(table.campaign.state.ground).toEqual([{ item: 'statue', count: 1 }]);
  expect(loads(table)).toEqual([0, 0, 0]);
});

test('a count is of the things that all of them carry', () => {
  expect(loads(three('pounds').do('pickup Ada,Bo,Cy 2 armoires'))).toEqual([100, 100, 100]);
});

test('one who is named needs a hand free, and `party` passes over one who has none', () => {
  const table = three('pounds').do('pickup Cy armoire', 'pickup Ada,Bo,Cy statue');
  expect(table.events).toMatchObject([{ type: 'skipped', refusal: { reason: 'no-hands', who: 2 } }]);
  expect(loads(table.do('pickup party statue'))).toEqual([100, 100, 150]);
});

test('of a small thing each gets their own, and the story says so', () => {
  expect(three('pounds').do('pickup party torch').story[0]).toBe('Ada, Bo and Cy each pick up a torch.');
});
