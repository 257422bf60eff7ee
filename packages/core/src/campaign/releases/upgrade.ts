import type { Stored } from '@tallystone/events';
import { overlay, withMovedKeys } from '../../kernel/ruleset/document.ts';
import { TABLES } from '../../rules/index.ts';
import type { Release } from './release.ts';
import { RELEASES } from './releases.ts';

const since = (behaviour: unknown, releases: readonly Release[]) =>
  releases.filter((release) => release.behaviour > Number(behaviour));

/** A stored ruleset is whole, so it takes nothing from today's defaults. */
export function upgradeHeader(header: Stored, releases = RELEASES, moves = TABLES.movedRules): Stored {
  const rules = since(header.behaviour, releases).reduce(
    // The stored keys keep their order, which is that of a table's rows.
    (stored, { addedRules, rulesAddedTo }) =>
      overlay(stored, overlay(overlay(addedRules, rulesAddedTo?.(stored)), stored)),
    withMovedKeys(header.rules, moves),
  );
  return { ...header, rules };
}

/** A line with no version of its own is of format 1, and has the header's. */
export function upgradeLine(stored: Stored, ofHeader: number, releases = RELEASES): Stored {
  const line = 'behaviour' in stored ? stored : { ...stored, behaviour: ofHeader };
  if (Array.isArray(line.redecided))
    return {
      ...line,
      redecided: line.redecided.map((entry: Stored) => upgradeLine(entry, ofHeader, releases)),
    };
  if (!('command' in line)) return line;
  return since(line.behaviour, releases).reduce(
    (entry: Stored, { upgradeEntry }) => upgradeEntry?.(entry) ?? entry,
    line,
  );
}
