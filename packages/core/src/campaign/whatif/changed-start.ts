import {
  NameIndex,
  nameKey,
  problem,
  unknownName,
  type Checked,
  type Member,
  type RuleChange,
  type Setup,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { overlay, patchOf, valueAt } from '../../kernel/ruleset/document.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { amend } from '../../kernel/ruleset/written-rules.ts';
import { readMember } from '../../rules/table/member.ts';
import type { Campaign } from '../games/campaign.ts';

export interface Start {
  readonly setup: Setup;
  readonly rules: Rulebook;
}

export const PARTY_OF_A_FORECAST =
  'the party of a forecast comes from the log; change a member with an action, such as "set Ada con=14"';

const isUnder = (key: string, { path }: RuleChange) => nameKey(path.split('.')[0] ?? '') === key;

/** A path leads into the ruleset, unless it starts with `party.NAME.`. */
export function changesToRules(changes: readonly RuleChange[]): RuleChange[] {
  return changes
    .filter((change) => !isUnder('party', change))
    .map((change) =>
      isUnder('rules', change) ? { ...change, path: change.path.replace(/^[^.]*\.?/u, '') } : change,
    );
}

/** A campaign's start with each change made in turn. */
export function changedStart(
  { setup, firstRules }: Campaign,
  changes: readonly RuleChange[],
): Checked<Start> {
  return changes.reduce(
    (start: Checked<Start>, change) => E.flatMap(start, (so) => withChange(so, change)),
    E.right({ setup, rules: firstRules }),
  );
}

export function withChange({ setup, rules }: Start, change: RuleChange): Checked<Start> {
  if (isUnder('expedition', change))
    return problem(
      'a log holds the actions that the tactics chose, not the tactics; change the scenario with "run --set"',
    );
  const [toRules] = changesToRules([change]);
  if (toRules) {
    return E.map((amended: Rulebook) => ({ setup: { ...setup, rules: amended.document }, rules: amended }))(
      amend(rules, toRules),
    );
  }
  if (setup.past) return problem(PARTY_OF_A_FORECAST);
  const { path, value } = change;
  const [, name = '', ...rest] = path.split('.');
  const names = setup.party.map(({ sheet }) => sheet.name);
  const seat = names.indexOf(new NameIndex(names).find(name) ?? '');
  const member = setup.party[seat];
  if (member === undefined) return problem(unknownName('character', name, names));
  if (rest.length === 0) return problem(`say what to change, as in party.${name}.abilities.con=14`);
  return E.map((changed: Member) => ({ setup: { ...setup, party: setup.party.with(seat, changed) }, rules }))(
    changedMember(member, patchOf({ path: rest.join('.'), value }), rules),
  );
}

/** The log has the sheet with its defaults filled in, so a change moves only the figure that it names. */
function changedMember(
  { sheet, gear, addictedTo, ac, ailments }: Member,
  patch: unknown,
  rules: Rulebook,
): Checked<Member> {
  const { beast: _beast, acBonus: _acBonus, ...written } = sheet;
  const newGear = valueAt(patch, ['gear']) !== undefined;
  return E.map((member: Member) => (newGear ? member : { ...member, gear }))(
    readMember(overlay({ ...written, addictedTo, ac, ...ailments }, patch), rules),
  );
}
