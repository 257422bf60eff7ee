import { formatValue, valueAt } from '@tallystone/core';
import { counted, type Member } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { hasExpedition } from '../default-measures.ts';
import { defaultRuns } from '../study.ts';
import { cellOf, type Cell } from './cells.ts';
import { rulesRead } from './rules-read.ts';

/** The runs in which a rule's number has to be read, to count as used. */
export const TRACED_RUNS = { script: 500, expedition: 40 } as const;

/** Up to here a number moves by 1, and beyond it by a tenth. */
const SMALL_NUMBER = 20;
/** The figure in `8h`, `3d4 hours`, `-2 wis` or `sickens undead dc 12`. */
const FIGURE_IN_TEXT = /(?<=^[+-]?|\bdc )\d+(?:\.\d+)?/u;
const LENGTH_OF_TIME = /^(\d{1,3}) (round|minute|turn|hour|day|week)s?$/u;

/** A variant in which one number has moved a little. */
export interface Nudge extends Cell {
  readonly from: string;
  readonly to: string;
}

interface Leaf {
  readonly path: readonly string[];
  readonly value: unknown;
}

interface Move {
  readonly whole: unknown;
  readonly from: string;
  readonly to: string;
  /** In a list of lists, such as spells a day by level, which of them it is in. */
  readonly row?: number;
}

/** There are dozens of nudges, and pairing makes each run count for more. */
export function runsForInfluence(scenario: Scenario): number {
  return defaultRuns(scenario) / 5;
}

/** Every number of the party and the expedition, and each that the rules read, moved up or, failing that, down. */
export function nudgesOf(scenario: Scenario): Nudge[] {
  const isRead = rulesRead(scenario, hasExpedition(scenario) ? TRACED_RUNS.expedition : TRACED_RUNS.script);
  const leaves = [
    ...leavesOf(scenario.rules.document, []).filter(({ path }) => isRead(path)),
    ...(scenario.setup.past ? [] : scenario.setup.party.flatMap(leavesOfMember)),
    ...leavesOf(valueAt(scenario.document, ['expedition']), ['expedition']),
    ...leavesOf(valueAt(scenario.document, ['let']), ['let']),
  ];
  return leaves.flatMap(({ path, value }) => {
    // An ability's modifier moves only with every second point.
    const stride = path.at(-2) === 'abilities' ? 2 : 1;
    const downs = movesOf(value, -stride);
    return movesOf(value, stride).flatMap((up, index) => {
      if (up.row !== undefined && isRead(path) && !isRead([...path, String(up.row)])) return [];
      for (const { whole, from, to } of [up, downs[index] ?? up]) {
        const cell = cellOf(scenario, [{ path: path.join('.'), value: whole }]);
        if (E.isRight(cell)) return [{ ...cell.right, from, to }];
      }
      return [];
    });
  });
}

function leavesOf(value: unknown, path: readonly string[]): Leaf[] {
  if (!t.UnknownRecord.is(value)) return [{ path, value }];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

function leavesOfMember({ sheet: { name, level, hp, abilities, saves } }: Member): Leaf[] {
  return leavesOf({ level, hp, abilities, saves }, ['party', name]);
}

/** A list is replaced whole, so it has a move for each number in it. */
function movesOf(value: unknown, steps: number): Move[] {
  if (Array.isArray(value)) {
    return value.flatMap((element, index) =>
      movesOf(element, steps).map((move) => ({
        ...move,
        whole: value.with(index, move.whole),
        ...(Array.isArray(element) && { row: index }),
      })),
    );
  }
  let whole = value;
  if (typeof value === 'number') whole = moved(value, steps);
  if (typeof value === 'string')
    whole = value
      .replace(FIGURE_IN_TEXT, (figure) => String(moved(Number(figure), steps)))
      .replace(LENGTH_OF_TIME, (_, count: string, unit: string) => counted(Number(count), unit));
  return whole === value ? [] : [{ whole, from: formatValue(value), to: formatValue(whole) }];
}

function moved(value: number, steps: number): number {
  if (!Number.isInteger(value)) return Number((value + (steps * Math.abs(value)) / 10).toPrecision(6));
  return value + steps * (Math.abs(value) <= SMALL_NUMBER ? 1 : Math.round(Math.abs(value) / 10));
}
