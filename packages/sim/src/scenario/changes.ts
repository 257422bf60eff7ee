import {
  overlay,
  parseValue,
  PARTY_OF_A_FORECAST,
  patchOf,
  readWrittenRules,
  valueAt,
  withInlineItemsChanged,
} from '@tallystone/core';
import { NameIndex, nameKey, unknownName, usualKey, type RuleChange } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { tacticsInFull } from '../expedition/plan/tactics.ts';
import { leadsIntoList, mayLeadIntoList, withValueAt } from './list-paths.ts';
import { placeholdersOf } from './placeholders.ts';
import type { ScenarioDocument } from './scenario.ts';

/** Reads `PATH=VALUE`. */
export function parseChange(text: string): E.Either<string, RuleChange> {
  const [, path, value] = /^\s*([^=]*[^=\s])\s*=\s*(\S.*)$/su.exec(text) ?? [];
  if (path === undefined || value === undefined)
    return E.left('write PATH=VALUE, such as drugs.shadebane.dc=14');
  return E.right({ path, value: parseValue(value, path) });
}

export interface Changed {
  readonly document: ScenarioDocument;
  /** The keys that lead to the new value in the document. */
  readonly keys: readonly string[];
}

/** A path leads into the ruleset, unless it starts with `party.NAME.`, `party.*.`, `script`, `let.` or `expedition.`. */
export function withChange(document: ScenarioDocument, change: RuleChange): E.Either<string, Changed> {
  const [, ofEach] = /^party\.\*\.(.+)$/isu.exec(change.path) ?? [];
  if (ofEach !== undefined) return withEachMemberChanged(document, { ...change, path: ofEach });
  return E.flatMap(asWholeList(document, change), (whole) =>
    E.map((changed: Changed) => ({ ...changed, document: withCopiesChanged(changed, whole.value) }))(
      withOneChange(document, whole),
    ),
  );
}

function withEachMemberChanged(
  document: ScenarioDocument,
  { path, value }: RuleChange,
): E.Either<string, Changed> {
  return membersOf(document).reduce<E.Either<string, Changed>>(
    (so, member) =>
      E.flatMap(so, (last) =>
        withChange(last.document, { path: `party.${String(valueAt(member, ['name']))}.${path}`, value }),
      ),
    E.right({ document, keys: ['party'] }),
  );
}

/** Lists are replaced whole, so a change inside one becomes a change of all of it. */
function asWholeList(document: ScenarioDocument, change: RuleChange): E.Either<string, RuleChange> {
  const keys = change.path.split('.');
  for (const [depth, key] of keys.entries()) {
    if (depth === 0 || !mayLeadIntoList(key)) continue;
    const path = keys.slice(0, depth).join('.');
    const found = withOneChange(document, { path, value: [] });
    if (E.isLeft(found)) continue;
    const list = valueInForce(document, found.right.keys);
    if (leadsIntoList(list, key))
      return E.map((value) => ({ path, value }))(withValueAt(list, keys.slice(depth), change.value));
  }
  return E.right(change);
}

/** What the document says there or, of a rule that it leaves alone, what the ruleset does. */
function valueInForce(document: ScenarioDocument, keys: readonly string[]): unknown {
  const [root = '', ...rest] = keys;
  if (root === 'party') return valueAt(membersOf(document)[Number(rest[0])], rest.slice(1));
  const written = valueAt(document, keys);
  if (written !== undefined || nameKey(root) !== 'rules') return written;
  const rules = readWrittenRules(valueAt(document, ['rules']));
  return E.isRight(rules) ? valueAt(rules.right.document, rest) : undefined;
}

/** Items can also be defined in gear, and conduct in tactics. What is written there must not hide the change. */
function withCopiesChanged({ document, keys }: Changed, value: unknown): ScenarioDocument {
  const patch = patchOf({ path: keys.join('.'), value });
  const items = valueAt(patch, ['rules', 'items']);
  const conduct = valueAt(patch, ['expedition', 'tactics', 'conduct']);
  const party = valueAt(document, ['party']);
  if (items !== undefined && party !== undefined)
    return overlay(document, { party: withInlineItemsChanged([party].flat(), items) }) as ScenarioDocument;
  const isHidden = conduct !== undefined && valueAt(document, ['rules', 'conduct']) !== undefined;
  return isHidden ? (overlay(document, { rules: { conduct } }) as ScenarioDocument) : document;
}

function withOneChange(document: ScenarioDocument, { path, value }: RuleChange): E.Either<string, Changed> {
  const [first = '', ...keys] = path.split('.');
  const laidOver = (patch: unknown) => overlay(document, patch) as ScenarioDocument;
  if (nameKey(first) === 'expedition' && nameKey(keys[0] ?? '') === 'tactics') {
    // `tactics: greedy` is short for its preset, which neither wipes the other settings nor is wiped by them.
    const [before, patch] = [document, patchOf({ path, value })].map((whole) =>
      tacticsInFull(valueAt(whole, [first, 'tactics'])),
    );
    return E.right({
      document: laidOver({ expedition: { tactics: overlay(before, patch) } }),
      keys: [first, ...keys],
    });
  }
  if (nameKey(first) === 'let' && valueAt(document, [first, keys[0] ?? '']) === undefined)
    return E.left(
      unknownName(
        'placeholder',
        keys[0] ?? '',
        placeholdersOf(document).map(([name]) => name),
      ),
    );
  if (nameKey(first) !== 'party') {
    const whole = ['expedition', 'script', 'let', 'rules'].includes(nameKey(first)) ? path : `rules.${path}`;
    return E.right({ document: laidOver(patchOf({ path: whole, value })), keys: whole.split('.') });
  }

  if (valueAt(document, ['from']) !== undefined) return E.left(PARTY_OF_A_FORECAST);
  const members = membersOf(document);
  const names = members.map((member) => String(valueAt(member, ['name'])));
  // A name may have full stops of its own.
  const index = new NameIndex(names);
  const meanings = keys.map((_, last) => index.find(keys.slice(0, last + 1).join('.')));
  const nameEnds = meanings.findLastIndex((name) => name !== undefined);
  const known = meanings[nameEnds];
  if (known === undefined) return E.left(unknownName('character', keys[0] ?? '', names));
  const seat = names.indexOf(known);
  const rest = asSpeltIn(members[seat], keys.slice(nameEnds + 1));
  if (rest.length === 0) return E.left(`say what to change, as in party.${known}.abilities.con=14`);
  const party = members.map((member, other) =>
    other === seat ? overlay(member, patchOf({ path: rest.join('.'), value })) : member,
  );
  return E.right({ document: laidOver({ party }), keys: ['party', String(seat), ...rest] });
}

function membersOf(document: ScenarioDocument): Record<string, unknown>[] {
  return [valueAt(document, ['party'])]
    .flat()
    .map((member) => (t.UnknownRecord.is(member) ? member : { name: member }));
}

/** So that `abilities.strength` changes a `str` that is there already. */
function asSpeltIn(node: unknown, [key, ...rest]: readonly string[]): string[] {
  if (key === undefined) return [];
  const written = t.UnknownRecord.is(node) ? Object.keys(node) : [];
  const spelt = written.find((other) => usualKey(other) === usualKey(key)) ?? key;
  return [spelt, ...asSpeltIn(valueAt(node, [spelt]), rest)];
}
