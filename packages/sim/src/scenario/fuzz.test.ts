import { compileMeasure, parseCommand, parseLot, Watches } from '@tallystone/core';
import { anyLine } from '@tallystone/core/arbitraries';
import * as events from '@tallystone/events';
import fc from 'fast-check';
import * as E from 'fp-ts/lib/Either.js';
import { expect, test } from 'vitest';
import { importFiles, statBlock } from '../import/index.ts';
import { STARTER_SCENARIO } from '../schema/starter.ts';
import { scenarioOf } from '../testing/scenarios.ts';
import { slipsIn } from '../testing/slips.ts';
import { loadScenario } from './load.ts';

const { rules } = scenarioOf('party: [Ada, Bram]');
const vocabulary = { names: ['Ada', 'Bram'], rules };

const like = (...texts) => fc.constantFrom(...texts);
const importText = (text) => importFiles([{ name: 'file', text }]);
const loadText = (text) =>
  loadScenario({ name: 'file', text }, { open: () => E.left('no file'), drawSeed: () => '1' });

test.each([
  [
    'an action',
    anyLine(vocabulary, { dice: true, bookkeeping: true }),
    (text) => parseCommand(text, vocabulary),
  ],
  [
    'a measure',
    like('max(Ada.hp) > 2 and not Bram.alive given "Ada".fatigue == none'),
    (text) => compileMeasure(text, vocabulary, new Watches()),
  ],
  ['dice', like('2d6+1 x 1,000', '7'), events.parseAmount],
  ['a duration', like('1h 30 minutes', '3d4+1 hours'), events.parseRolledDuration],
  [
    'an effect',
    like('-1d4 penalty to all saves', 'sickens undead (DC 12)'),
    (text) => events.parseEffectLine(text, true),
  ],
  ['a price', like('1,200.5 gp'), events.parseMoney],
  ['a chance', like('2 in 6', '10%'), events.parseChance],
  ['a rolled lot', like('50% 1d6x10 gp'), events.parseRolledLot],
  ['some gear', like('2 stowed longswords', 'Torch x3'), (text) => parseLot(text, rules)],
  ['a stat block', like(...rules.drugs.rows.map((drug) => statBlock(drug).join('\n'))), importText],
  [
    'a table',
    like('Name;Weight;Cost\nPegs (20);1-1/2 lb.;1 gp 5 sp', 'Name,Str,Gear\nAda,9,"rope, 3 gp"'),
    importText,
  ],
  ['a scenario', like(STARTER_SCENARIO), loadText],
])('%s, however mangled, gives a value or a message', (_, sound, parse) => {
  const outcomes = new Set();
  const property = fc.property(slipsIn(sound), (text) => {
    const result = parse(text);
    outcomes.add(E.isLeft(result));
    const messages = E.isLeft(result)
      ? [result.left].flat().map((fault) => fault.message ?? fault)
      : ['none'];
    expect(messages.join('')).toMatch(/\w/u);
  });
  fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
  expect(outcomes).toEqual(new Set([true, false]));
});
