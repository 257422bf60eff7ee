import fc from 'fast-check';

const MARKS = ' \t\n,;:.=+-*/()[]{}"\'’\\#&|!<>%d0189'.split('');
const WORDS = [
  '__proto__',
  'constructor',
  '1e999',
  '9'.repeat(400),
  'null',
  'not ',
  'ever(',
  '½',
  '\u001B',
  '\uD800',
];
const scrap = fc.oneof(fc.constantFrom(...MARKS, ...WORDS), fc.string({ unit: 'binary', maxLength: 3 }));

/** Sound text with a few slips gets further into a parser than noise does. A long run finds a slow pattern. */
export function slipsIn(sound: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const slip = fc.tuple(fc.nat(999), fc.nat(4), scrap, fc.constantFrom(0, 1, 1, 1, 2, 300));
  return fc.tuple(sound, fc.array(slip, { maxLength: 3 })).map(([text, slips]) =>
    slips.reduce((so, [place, cut, added, times]) => {
      const at = Math.floor((place * (so.length + 1)) / 1000);
      return so.slice(0, at) + added.repeat(times) + so.slice(at + cut);
    }, text),
  );
}
