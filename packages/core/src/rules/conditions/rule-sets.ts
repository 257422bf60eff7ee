import { deepEqual, fieldOf, perKey, Table, withoutKeys, type RulesetDocument } from '@tallystone/events';
import * as t from 'io-ts';
import drink from '../../../../../rulesets/drink.yaml';
import exhaustion from '../../../../../rulesets/exhaustion-5e.yaml';
import pathfinderDrugs from '../../../../../rulesets/pathfinder-drugs.yaml';
import srdConditions from '../../../../../rulesets/srd-conditions.yaml';
import srdDiseases from '../../../../../rulesets/srd-diseases.yaml';
import srdMagic from '../../../../../rulesets/srd-magic.yaml';
import srdPoisons from '../../../../../rulesets/srd-poisons.yaml';
import srdTraits from '../../../../../rulesets/srd-traits.yaml';
import { overlay } from '../../kernel/ruleset/document.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';

const rulesIn = (...files: readonly unknown[]) =>
  files.map((file) => fieldOf(file, 'rules')).reduce(overlay, {}) as RulesetDocument;

export const SRD_CONDITIONS = rulesIn(srdConditions, srdPoisons, srdDiseases, srdMagic);
export const SRD_TRAITS = rulesIn(srdTraits);

/** What `use` can name. */
export const RULE_SETS = new Table('rule set', [
  { id: 'drink', rules: rulesIn(drink) },
  { id: 'exhaustion-5e', rules: rulesIn(exhaustion) },
  { id: 'pathfinder-drugs', rules: rulesIn(pathfinderDrugs) },
]);

function setsUsedBy(document: unknown): string[] {
  return [fieldOf(document, 'use') ?? []]
    .flat()
    .flatMap((name) => (typeof name === 'string' ? (RULE_SETS.find(name) ?? []) : []));
}

/** Triggers in a list are filed under their places in it, beside those that have names. */
const withTriggersFiled = perKey((patch: object): unknown => {
  const written = fieldOf(patch, 'triggers');
  const isLone = fieldOf(written, 'on') !== undefined && !t.UnknownRecord.is(fieldOf(written, 'on'));
  if (!Array.isArray(written) && !isLone) return patch;
  return {
    ...withoutKeys(patch as Record<string, unknown>, ['triggers']),
    triggers: Object.fromEntries([written].flat().entries()),
  };
});

/** A set goes under the patch that names it, so that the patch can change it. */
export function spellOutPatch(patch: unknown, base: unknown): unknown[] {
  if (!t.UnknownRecord.is(patch)) return [patch];
  const used = setsUsedBy(base);
  const sets = setsUsedBy(patch).filter((id) => !used.includes(id));
  return [...sets.map((id) => RULE_SETS.get(id).rules), withTriggersFiled(patch)];
}

/** The conditions that a ruleset has added or changed. */
export function ownConditionsOf({ conditions, document, tables }: Rulebook): string[] {
  return conditions.ids.filter(
    (id) => !deepEqual(fieldOf(document.conditions, id), fieldOf(tables.defaults.conditions, id)),
  );
}

/** `base` with the sets that `document` uses. */
export function withSetsUsedBy(document: unknown, base: unknown): unknown {
  return setsUsedBy(document).reduce((so, id) => overlay(so, RULE_SETS.get(id).rules), base);
}

/** The set that has a drug or a condition of this name, if one has. */
export function setWith(name: string): string | undefined {
  const has = (rules: unknown, section: string) => fieldOf(fieldOf(rules, section), name) !== undefined;
  return RULE_SETS.rows.find(({ rules }) => has(rules, 'drugs') || has(rules, 'conditions'))?.id;
}
