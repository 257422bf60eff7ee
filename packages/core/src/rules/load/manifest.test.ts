import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holding } from '../gear/gear.ts';
import { Manifests } from './manifest.ts';

const sheet = {};
const anyStacks = fc.array(
  fc
    .tuple(fc.constantFrom('rope', 'torch'), fc.integer({ min: 1, max: 2 }))
    .map(([item, count]) => holding(item, count, 'packed')),
  { maxLength: 5 },
);

function lister() {
  const made = [];
  const manifests = new Manifests({
    lineOf(stack) {
      made.push(stack.item);
      return { stack };
    },
    manifestOf: (lines) => lines,
  });
  return { made, linesOf: (stacks) => manifests.of({ who: 0, sheet, stacks }) };
}

test('each stack has a line of its own, whatever lists came before', () => {
  fc.assert(
    fc.property(fc.array(anyStacks), (lists) => {
      const { linesOf } = lister();
      for (const stacks of lists) {
        const lines = linesOf(stacks);
        expect(lines.map(({ stack }) => stack)).toEqual(stacks);
        expect(new Set(lines).size).toBe(stacks.length);
      }
    }),
  );
});

test('only a stack that is new or changed is worked out again', () => {
  const [rope, torch, ration, gold] = ['rope', 'torch', 'ration', 'gp'].map((item) =>
    holding(item, 2, 'packed'),
  );
  const { made, linesOf } = lister();
  linesOf([rope, torch, ration]);
  linesOf([rope, holding('torch', 1, 'packed'), ration]);
  linesOf([rope, ration, gold]);
  expect(made).toEqual(['rope', 'torch', 'ration', 'torch', 'gp']);
});
