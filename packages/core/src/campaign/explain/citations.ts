import type { Event } from '@tallystone/events';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { rulingsOf, withReading } from '../../kernel/ruleset/rulings.ts';
import { cite, type Citation } from '../handbook/citation.ts';
import { fits } from '../handbook/handbook.ts';
import { meaningOf, STATEMENTS, type SourcedStatement } from '../handbook/topics.ts';
import { point, type Point } from '../story/wording.ts';

function showsIn({ rolls, modifiers, spells }: SourcedStatement, event: Event): boolean {
  if (event.type === 'spell-cast') return spells?.includes(event.spell) === true;
  if (!('roll' in event)) return false;
  const parts = 'parts' in event ? event.parts : [];
  return rolls?.includes(event.roll.rule) === true || parts.some(({ source }) => modifiers?.includes(source));
}

function subjectOf(event: Event): string[] {
  if ('roll' in event)
    return [event.roll.about, ...('parts' in event ? event.parts.map(({ about }) => about) : [])];
  if ('condition' in event) return [event.condition];
  if ('trigger' in event) return [event.trigger];
  if ('counter' in event) return [event.counter];
  if ('spell' in event) return [event.spell];
  return 'drug' in event ? [event.drug] : [];
}

/** The rules behind these events and values of the status. Those that are likeliest in dispute come first. */
export function rulesBehind(
  events: readonly Event[],
  fields: readonly string[],
  rules: Rulebook,
): Citation[] {
  const inForce = STATEMENTS.filter(({ applies }) => applies?.({ rules }) ?? true);
  const failures = events.filter((event) => 'success' in event && !event.success);
  const statements = new Set([
    ...fields.flatMap((field) => inForce.filter((it) => it.fields?.some((pattern) => fits(pattern, field)))),
    ...inForce.filter((statement) => failures.some((event) => showsIn(statement, event))),
    ...inForce.filter((statement) => events.some((event) => showsIn(statement, event))),
    ...inForce.filter((statement) => events.some(({ type }) => statement.events?.includes(type))),
  ]);
  const subjects = new Set([...events.flatMap(subjectOf), ...fields.flatMap((field) => field.split('.'))]);
  return [...statements].map((statement) => cite(statement, rules, [...subjects]));
}

/** The rulings that mattered. `otherwise` says what the rules of another reading would have brought, if anything. */
export function rulingsThatMattered(
  rules: Rulebook,
  otherwise: (other: Rulebook) => readonly string[],
): Point[] {
  return rulingsOf(rules).flatMap((ruling) => {
    const { path, inForce, readings } = ruling;
    const others = readings.flatMap((reading) => {
      const lines = reading === inForce ? [] : otherwise(withReading(rules, ruling, reading));
      const heading = `Read as ${reading}: ${meaningOf(ruling, reading)}`.trim();
      return lines.length > 0
        ? [
            point(
              heading,
              lines.map((text) => point(text)),
            ),
          ]
        : [];
    });
    return others.length > 0
      ? [point(`${path} is ${inForce}. ${meaningOf(ruling, inForce)}`.trim(), others)]
      : [];
  });
}
