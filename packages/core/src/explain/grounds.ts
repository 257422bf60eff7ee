import type { Event } from '@tallystone/events';
import { cite, type Citation } from '../handbook/citation.ts';
import { fits } from '../handbook/handbook.ts';
import { meaningOf, STATEMENTS, type SourcedStatement } from '../handbook/topics.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import type { Reading, Ruling } from '../ruleset/rulings.ts';
import { point, type Point } from './wording.ts';

function showsIn({ rolls, modifiers }: SourcedStatement, event: Event): boolean {
  if (!('roll' in event)) return false;
  const parts = 'parts' in event ? event.parts : [];
  return rolls?.includes(event.roll.rule) === true || parts.some(({ source }) => modifiers?.includes(source));
}

function subjectOf(event: Event): string[] {
  if ('roll' in event) return [event.roll.about];
  if ('spell' in event) return [event.spell];
  return 'drug' in event ? [event.drug] : [];
}

/** The rules behind these events and values of the status. Those of the values and the rolls come first. */
export function rulesBehind(
  events: readonly Event[],
  fields: readonly string[],
  rules: Rulebook,
): Citation[] {
  const inForce = STATEMENTS.filter(({ applies }) => applies?.({ rules }) ?? true);
  const statements = new Set([
    ...fields.flatMap((field) => inForce.filter((it) => it.fields?.some((pattern) => fits(pattern, field)))),
    ...inForce.filter((statement) => events.some((event) => showsIn(statement, event))),
    ...inForce.filter((statement) => events.some(({ type }) => statement.events?.includes(type))),
  ]);
  const subjects = new Set([...events.flatMap(subjectOf), ...fields.flatMap((field) => field.split('.'))]);
  return [...statements].map((statement) => cite(statement, rules, [...subjects]));
}

/** A ruling that mattered, with what the other reading would have brought. */
export function rulingPoint(
  { name, path, inForce }: Ruling,
  other: Reading,
  otherwise: readonly Point[],
): Point {
  return point(`${path} is ${inForce}. ${meaningOf(name, inForce)}`.trim(), [
    point(`Read as ${other}: ${meaningOf(name, other)}`.trim(), otherwise),
  ]);
}
