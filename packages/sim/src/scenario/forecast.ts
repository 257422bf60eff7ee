import {
  amendWith,
  emptyState,
  foldAll,
  Log,
  noSuchEntry,
  overlay,
  rulebookOf,
  standpointOf,
  TABLES,
  valueAt,
  type Rulebook,
  type Standpoint,
} from '@tallystone/core';
import {
  decode,
  deepEqual,
  problem,
  TOWN,
  unwrap,
  whole,
  withoutKeys,
  type Checked,
  type Site,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { tacticsInFull } from '../expedition/plan/tactics.ts';
import type { SourceFile } from './yaml-file.ts';

/** What `from: LOG` stands for in a scenario's document, once the log has been read. */
export interface Forecast extends Standpoint {
  readonly file: string;
  readonly at: number;
}

/** A scenario's document, or a part of it. */
export type Block = Readonly<Record<string, unknown>>;

const EntryNumber = whole(0, Number.MAX_SAFE_INTEGER);

export function forecastIn(document: Block): Forecast | null {
  return (valueAt(document, ['from']) ?? null) as Forecast | null;
}

/** Puts the campaign that `from` names, as it stood after entry `at`, in the name's place. */
export function withLogRead(
  document: Block,
  open: (path: string) => E.Either<string, SourceFile>,
): Checked<Block> {
  const [name = null, at = null, party = null] = ['from', 'at', 'party'].map((key) =>
    valueAt(document, [key]),
  );
  if (name === null)
    return at === null ? E.right(document) : problem('"at" has no effect with no "from"', 'at');
  if (typeof name !== 'string') return problem('from takes the name of one campaign log', 'from');
  if (party !== null)
    return problem('the party comes from the log; seat a newcomer with "join" in the script', 'party');
  const opened = open(name);
  if (E.isLeft(opened)) return problem(`cannot read ${name}: ${opened.left}`, 'from');
  const log = Log.read(opened.right.text);
  if (E.isLeft(log)) {
    const { entry, reason } = log.left;
    return problem(
      `${name} is ${entry === 0 ? 'not a sound log' : `damaged at entry ${entry}`}: ${reason}`,
      'from',
    );
  }

  const { history, header } = log.right;
  const entry = decode(EntryNumber, at ?? history.lines.length);
  if (E.isLeft(entry)) return problem('at takes the number of an entry', 'at');
  if (entry.right > history.lines.length) return problem(noSuchEntry(history, entry.right), 'at');
  const from: Forecast = {
    ...standpointOf(log.right.campaignAfter(entry.right)),
    file: opened.right.name,
    at: entry.right,
  };
  const title =
    valueAt(document, ['title']) ?? `${header.title ?? name}: a forecast from entry ${entry.right}`;
  return E.right({ ...withoutKeys(document, ['from', 'at', 'title']), title, from });
}

/** A log's ruleset is whole, so a forecast takes nothing from today's defaults. */
export function rulesOfForecast({ rules }: Standpoint, patches: readonly unknown[]): Checked<Rulebook> {
  return amendWith(unwrap(rulebookOf(TABLES, rules)), patches);
}

/** The log's dungeon, if an `expedition:` block names none of its own. */
export function siteGoneOnWith(from: Standpoint | null, block: Block | null): Site | null {
  return (valueAt(block, ['dungeon']) ?? null) === null ? (from?.site ?? null) : null;
}

/** In its own dungeon the party keeps its tactics and supplies, for one trip unless the block says more. */
export function withPlanOfLog(from: Standpoint | null, block: Block): Block {
  if (!siteGoneOnWith(from, block)) return block;
  const [kept, own] = [withoutKeys(from?.plan ?? {}, ['trips']), block].map((part) => ({
    ...withoutKeys(part, ['tactics']),
    tactics: tacticsInFull(valueAt(part, ['tactics'])),
  }));
  return overlay(kept, own) as Block;
}

export function checkSite({ site: known, past }: Standpoint, site: Site): Checked<Site> {
  return deepEqual(site, known) || (foldAll(emptyState(), past.events).expedition?.place ?? TOWN) === TOWN
    ? E.right(site)
    : problem(
        `the party is still on its trip to ${known?.name}; name no dungeon, to go on with that, or start "at" an entry in town`,
        'dungeon',
      );
}
