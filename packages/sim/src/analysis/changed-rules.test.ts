import { expect, test } from 'vitest';
import { scenarioOf } from '../testing/scenarios.ts';
import { changedRules } from './changed-rules.ts';

test('a rule set in use is one change, and a change to it another', () => {
  const { rules } = scenarioOf({ party: ['Ada'], rules: { use: 'drink', drugs: { drink: { buzz: '2h' } } } });
  expect(changedRules(rules.document).toSorted()).toEqual(['drugs.drink.buzz=2h', 'use=drink']);
});
