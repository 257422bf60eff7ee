import {
  capitalised,
  point,
  shownValue,
  type Article,
  type CitedRuling,
  type Figure,
  type Point,
} from '@tallystone/core';
import { counted } from '@tallystone/events';
import { accountOf, type Account, type AccountSection } from './account.ts';
import { citationPoint } from './explanation.ts';

/** A table of the ruleset with more rows than this is summed up, unless it is what was asked for. */
const MOST_ROWS = 12;

function rulingPoint({ path, inForce, readings }: CitedRuling): Point {
  return point(
    path,
    readings.map(({ value, meaning }) =>
      point(
        `${value}${value === inForce ? ' (in force)' : ''}${meaning && `: ${meaning}`}`,
        [],
        value === inForce ? 'plain' : 'roll',
      ),
    ),
  );
}

/** The names of the rows of each long table among these figures. */
function longTables(figures: readonly Figure[], asked: string): Map<string, Set<string>> {
  const tables = new Map<string, Set<string>>();
  for (const { path } of figures) {
    const [table = '', row = '', column] = path.split('.');
    if (column !== undefined && table !== asked)
      tables.set(table, (tables.get(table) ?? new Set<string>()).add(row));
  }
  return new Map([...tables].filter(([, rows]) => rows.size > MOST_ROWS));
}

function sectionsOf({ topic, rules, figures, rulings }: Article): AccountSection[] {
  const tables = longTables(figures, topic);
  const shown = figures.filter(
    ({ path, mark }) => mark === 'changed' || !tables.has(path.split('.')[0] ?? ''),
  );
  const grid = {
    columns: [{ heading: 'path for --set' }, { heading: 'value' }, { heading: 'source' }],
    rows: shown.map(({ path, value, source }) => [path, shownValue(value), source]),
  };
  const summaries = [...tables].map(([table, rows]) =>
    point(
      `${table} has ${counted(rows.size, 'entry')}: ask for the topic "${table}", or for one such as "${[...rows][0]}".`,
    ),
  );
  const name = /[.A-Z]/u.test(topic) ? topic : capitalised(topic);
  return [
    { heading: name, points: rules.map((rule) => citationPoint({ ...rule, figures: [] })), rank: 0 },
    { heading: `${name}: figures`, points: summaries, grid, rank: 2 },
    { heading: `${name}: rulings`, points: rulings.map(rulingPoint), rank: 1 },
  ];
}

export function handbookAccount(articles: readonly Article[]): Account {
  const context = 'A house figure is one that the source lacks and Tallystone supplies.';
  return accountOf('The rules in force', [context], articles.flatMap(sectionsOf));
}
