import fc from 'fast-check';
import * as E from 'fp-ts/lib/Either.js';
import { describe, expect, test } from 'vitest';
import { VERBS } from '../../rules/index.ts';
import { anyCommand, anyLine } from '../../testing/random-commands.ts';
import { given } from '../../testing/test-table.ts';
import { formatCommand, parseCommand } from './command.ts';
import { vocabularyOf } from './vocabulary.ts';

const NAMES = ['Ada', 'Old Tom', "D'Arcy", 'Zoë', '__proto__', 'Jo, "the Axe"'];
const vocabulary = vocabularyOf(given({ party: NAMES.map((name) => ({ name })) }).campaign);
const parse = (line) => parseCommand(line, vocabulary);
/** The line as Tallystone would write it, or else the complaint. */
const reading = (line) =>
  E.match(
    ({ message }) => message,
    (command) => formatCommand(command, vocabulary),
  )(parse(line));

test('a line becomes plain data', () => {
  expect(
    parse('sleep Old Tom,Ada 6.5h interruptions=2 carpet Ada.d20=11,4 d4=2 dc=14 why="a hard floor"').right,
  ).toEqual({
    action: {
      type: 'sleep',
      who: [0, 1],
      seconds: 23_400,
      interruptions: 2,
      bedding: { aid: false, carpet: 'plain', armoured: false },
    },
    further: null,
    faces: [
      { who: 0, sides: 20, faces: [11, 4] },
      { who: null, sides: 4, faces: [2] },
    ],
    override: { dc: 14, result: null, bonus: null },
    why: 'a hard floor',
  });
});

test.each([
  ["DOSE ada Barbarian's Blood willing", 'dose Ada barbarians-blood willing'],
  ['dose old-tom “barbarian’s blood”', 'dose "Old Tom" barbarians-blood'],
  ['dose darcy , ZOË willing abyss dust', `dose "D'Arcy",Zoë abyss-dust willing`],
  ['  wait   3 turns ', 'wait 30m'],
  ['wait 1 hour 30 minutes d20 = 11, 4', 'wait 1h30m d20=11,4'],
  ['sleep party armored 8 hours', 'sleep party 8h armoured'],
  ['teleport __proto__ zone=−5', 'teleport __proto__ zone=-5'],
  ['downtime 2 weeks', 'downtime 14d'],
])('"%s" is read as %s', (line, canonical) => {
  expect(reading(line)).toBe(canonical);
});

test.each([
  ['slep Ada 8h', 'unknown action "slep"; did you mean "sleep"?'],
  ['sleep Adda 8h', 'unknown character "Adda"; did you mean "Ada"?'],
  ['dose Ada shadbane', 'unknown drug "shadbane"; did you mean "shadebane"?'],
  ['dose Ada', 'the drug is missing; write dose WHO DRUG [willing]'],
  ['sleep Ada 8h d20=21', 'a d20 shows 1 to 20, not "21"'],
  ['sleep Ada 8h interuptions=1', 'did you mean "interruptions="?'],
  ['sleep Ada 8h dc=3 dc=4', 'dc= is given twice'],
  ['teleport Ada zone=13', 'from -12 to 12'],
  ['wait -1h', 'is not a duration'],
  ['wait 1d4 hours', 'looks like dice'],
  ['downtime 36h', 'whole days'],
  [`wait ${'1h'.repeat(1000)}`, '2000 characters at most'],
])('refusal %# says what is wrong', (line, complaint) => {
  expect(E.isLeft(parse(line))).toBe(true);
  expect(reading(line)).toContain(complaint);
});

describe('any', () => {
  test('command is read back from its own text', () => {
    const why = fc.option(fc.string({ unit: 'grapheme', minLength: 1 }));
    fc.assert(
      fc.property(anyCommand(vocabulary, { dice: true, bookkeeping: true }), why, (drawn, why) => {
        const command = { ...drawn, why };
        expect(parse(formatCommand(command, vocabulary))).toEqual(E.right(command));
      }),
      { numRuns: 500 },
    );
  });

  test('damaged line gives a command or a message', () => {
    const scrap = fc.oneof(
      fc.constantFrom(
        ...Object.keys(VERBS),
        ...NAMES,
        ...'"\'“,=[]{}\\.- '.split(''),
        '1e999',
        'constructor',
        'd0=0',
      ),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const verdicts = new Set();
    fc.assert(
      fc.property(
        anyLine(vocabulary, { dice: true, bookkeeping: true }),
        fc.nat(40),
        fc.nat(5),
        fc.array(scrap, { maxLength: 3 }),
        (line, at, cut, scraps) => {
          const damaged = line.slice(0, at) + scraps.join('') + line.slice(at + cut);
          verdicts.add(E.isRight(parse(damaged)));
          expect(reading(damaged)).toMatch(/\S/u);
        },
      ),
      { numRuns: 1000 },
    );
    expect(verdicts.size).toBe(2);
  });

  test.each(['"', "'", '“', '[', '{', '=', ', ', '1,', ' ', 'a=1, ', '"\\'])(
    'run of %s as long as a line can be is refused',
    (scrap) => {
      expect(E.isLeft(parse(`dose ${scrap.repeat(1990 / scrap.length)}`))).toBe(true);
    },
  );
});
