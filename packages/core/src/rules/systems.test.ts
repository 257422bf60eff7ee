import { Action, Event, RefusalReason, TIMER_ORDER } from '@tallystone/events';
import { expect, test } from 'vitest';
import { SYSTEMS } from './index.ts';

const sorted = (names) => [...names].toSorted((a, b) => a.localeCompare(b));

test('between them the systems cover every action, event, refusal and timer, each once', () => {
  const gathered = (partOf) => sorted(SYSTEMS.flatMap((system) => Object.keys(partOf(system) ?? {})));
  const evidence = ['skipped', 'rolled', 'saved', 'checked', 'chanced'];
  const facts = Event.kindNames.filter((name) => !evidence.includes(name));
  expect(gathered(({ actions }) => actions)).toEqual(sorted(Action.kindNames));
  expect(gathered(({ verbs }) => verbs)).toEqual(sorted(Action.kindNames));
  expect(gathered(({ reducers }) => reducers)).toEqual(sorted(facts.filter((name) => name !== 'seated')));
  expect(gathered(({ story }) => story?.events)).toEqual(sorted(facts));
  expect(gathered(({ story }) => story?.refusals)).toEqual(sorted(RefusalReason.words));
  expect(gathered(({ timers }) => timers)).toEqual(sorted(Object.keys(TIMER_ORDER)));
});
