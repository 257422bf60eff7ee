import { withoutKeys, type Stored } from '@tallystone/events';
import * as t from 'io-ts';
import { overlay, patchOf, valueAt } from '../ruleset/document.ts';
import type { Release } from './release.ts';
import { RELEASES } from './releases.ts';

const since = (behaviour: unknown, releases: readonly Release[]) =>
  releases.filter((release) => release.behaviour > Number(behaviour));

/** A stored ruleset is whole, so it takes nothing from today's defaults. */
export function upgradeHeader(header: Stored, releases = RELEASES): Stored {
  const rules = since(header.behaviour, releases).reduce((stored, release) => {
    const moved = withMovedRules(stored, [release]);
    // The stored keys keep their order, which is that of a table's rows.
    return overlay(moved, overlay(release.addedRules, moved));
  }, header.rules);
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

/** Any part of a ruleset, with its keys under today's names. An old `rule` action or scenario goes through this too. */
export function withMovedRules(rules: unknown, releases = RELEASES): unknown {
  return releases
    .flatMap(({ movedRules = [] }) => movedRules)
    .reduce((document, [from, path]) => {
      const value = valueAt(document, from.split('.'));
      return value === undefined
        ? document
        : overlay(without(document, from.split('.')), patchOf({ path, value }));
    }, rules);
}

/** A set of keys that this leaves empty goes too, since it may be a section that no longer exists. */
function without(document: unknown, [key = '', ...rest]: readonly string[]): unknown {
  if (!t.UnknownRecord.is(document)) return document;
  const inner = rest.length > 0 ? without(valueAt(document, [key]), rest) : {};
  const isEmpty = t.UnknownRecord.is(inner) && Object.keys(inner).length === 0;
  return { ...withoutKeys(document, [key]), ...(!isEmpty && { [key]: inner }) };
}
