import { deepEqual, fieldOf, LIMITS, signed } from '@tallystone/events';
import * as t from 'io-ts';
import { formatValue, pathsUnder, valueAt } from '../../kernel/ruleset/document.ts';
import { isHouseFigure, type Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { rulingsOf, type Reading, type Ruling } from '../../kernel/ruleset/rulings.ts';
import { DEFAULT_RULESET } from '../../rules/index.ts';
import { meaningOf, sectionOf, type SourcedStatement } from './topics.ts';

/** One value of the ruleset. It is `changed` if the table has made it other than the default. */
export interface Figure {
  readonly path: string;
  readonly value: unknown;
  readonly mark: 'published' | 'house' | 'changed';
  readonly source: string;
}

export interface CitedRuling {
  readonly path: string;
  readonly inForce: Reading;
  readonly readings: readonly { readonly value: Reading; readonly meaning: string }[];
}

/** A rule with the figures in force written into it. */
export interface Citation {
  readonly title: string;
  readonly text: string;
  readonly source: string;
  readonly figures: readonly Figure[];
  readonly rulings: readonly CitedRuling[];
}

export function figureAt(rules: Rulebook, path: string): Figure {
  const [value, usual] = [rules.document, DEFAULT_RULESET].map((document) =>
    valueAt(document, path.split('.')),
  );
  if (!deepEqual(value, usual)) {
    const source = usual === undefined ? 'your own' : `your own, in place of ${shownValue(usual)}`;
    return { path, value, mark: 'changed', source };
  }
  if (isHouseFigure(rules, path)) return { path, value, mark: 'house', source: 'house figure' };
  return { path, value, mark: 'published', source: sectionOf(path)?.source ?? '' };
}

/** As it would be typed after `--set PATH=`. */
export function shownValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(shownValue).join(', ')}]`;
  if (!t.UnknownRecord.is(value)) return typeof value === 'string' ? value : formatValue(value);
  return `{${Object.entries(value)
    .map(([key, inner]) => `${key}: ${shownValue(inner)}`)
    .join(', ')}}`;
}

/** What goes after a figure that is not a published one. */
export function markOf({ mark, source }: Figure): string {
  return mark === 'published' ? '' : ` (${source})`;
}

export function citeRuling(ruling: Ruling): CitedRuling {
  const { path, inForce, readings } = ruling;
  return { path, inForce, readings: readings.map((value) => ({ value, meaning: meaningOf(ruling, value) })) };
}

/** Each single value at a path. A row brings those of the row that it is `like`. */
function pathsBehind(rules: Rulebook, path: string, depth = 0): string[] {
  const value = valueAt(rules.document, path.split('.'));
  const like = fieldOf(value, 'like');
  const model =
    typeof like === 'string' && depth < LIMITS.extendsDepth ? path.replace(/[^.]+$/u, () => like) : null;
  const inherited = model === null ? [] : pathsBehind(rules, model, depth + 1);
  const isOverridden = (other: string) =>
    other.endsWith('.template') || fieldOf(value, other.split('.').at(-1) ?? '') !== undefined;
  return [...pathsUnder(value, path), ...inherited.filter((other) => !isOverridden(other))];
}

/** `subjects` are the drugs, spells or monsters whose figures are wanted. */
export function cite(
  statement: SourcedStatement,
  rules: Rulebook,
  subjects: readonly string[] = [],
): Citation {
  const { title, source, figures = [], rulings = [] } = statement;
  const text = statement.text.replaceAll(/\{([\w.-]+)(\+?)\}/gu, (_, path: string, withSign: string) => {
    const figure = figureAt(rules, path);
    return (withSign ? signed(Number(figure.value)) : shownValue(figure.value)) + markOf(figure);
  });
  const paths = figures.flatMap((path) =>
    path.includes('*') ? subjects.map((subject) => path.replace('*', () => subject)) : [path],
  );
  return {
    title,
    text,
    source,
    figures: paths.flatMap((path) => pathsBehind(rules, path)).map((path) => figureAt(rules, path)),
    rulings: rulingsOf(rules)
      .filter(({ name }) => rulings.includes(name))
      .map(citeRuling),
  };
}
