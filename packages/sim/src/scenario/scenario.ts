import {
  dungeonTables,
  readMember,
  readRulebook,
  rulesFromGear,
  type Rulebook,
  type Vocabulary,
} from '@tallystone/core';
import {
  closed,
  decode,
  DiceMode,
  LIMITS,
  list,
  nameKey,
  optional,
  problem,
  Text,
  under,
  withDefault,
  type Checked,
  type Member,
  type Problem,
  type Setup,
} from '@tallystone/events';
import { sequenceS } from 'fp-ts/lib/Apply.js';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { compileExpedition, rulesFromTactics, type ExpeditionPlan } from '../expedition/expedition.ts';
import type { Measure } from '../measures/measure.ts';
import { Watches } from '../measures/watches.ts';
import { compileScript } from '../script/compile.ts';
import type { Program } from '../script/program.ts';
import { allOf, collecting } from './checks.ts';
import { compileMeasureList } from './measure-list.ts';

/** A scenario as plain data, with its seed settled and the files that it extends laid in. It can go to a worker. */
export type ScenarioDocument = Readonly<Record<string, unknown>>;

/** A scenario with all parsed, checked and resolved that can be before the runs. */
export interface Scenario {
  readonly document: ScenarioDocument;
  /** The setup of run 1. */
  readonly setup: Setup;
  readonly rules: Rulebook;
  readonly program: Program;
  /** Played after the script. */
  readonly expedition: ExpeditionPlan | null;
  readonly measures: readonly Measure[];
  readonly watches: Watches;
}

const Written = closed({
  title: optional(Text),
  seed: Text,
  dice: withDefault(DiceMode, 'seeded'),
  rules: withDefault(t.UnknownRecord, {}),
  party: list(t.unknown),
  script: withDefault(list(t.unknown), []),
  expedition: optional(t.UnknownRecord),
  measure: t.unknown,
});

type Written = t.TypeOf<typeof Written>;

export function compileScenario(document: ScenarioDocument): Checked<Scenario> {
  return E.flatMap(decode(Written, document), (written) =>
    E.flatMap(under('rules')(readRules(written)), (rules) =>
      E.flatMap(under('party')(readParty(written.party, rules)), (party) =>
        compileRest(document, written, rules, party),
      ),
    ),
  );
}

function readRules({ rules, party, expedition }: Written): Checked<Rulebook> {
  return E.tap(readRulebook(rulesFromTactics(expedition), rules, rulesFromGear(party)), dungeonTables);
}

/** The parts that use the names of the rules and the party. */
function compileRest(
  document: ScenarioDocument,
  written: Written,
  rules: Rulebook,
  party: readonly Member[],
): Checked<Scenario> {
  const { title, seed, dice } = written;
  const watches = new Watches();
  const atFirst: Vocabulary = { names: party.map(({ sheet }) => sheet.name), rules };
  const script = compileScript(written.script, atFirst, watches);
  const atLast = E.isRight(script) ? script.right.vocabulary : atFirst;
  const parts = sequenceS(collecting)({
    script,
    expedition: written.expedition
      ? under('expedition')(compileExpedition(written.expedition, atLast, seed, watches))
      : E.right(null),
    measures: compileMeasureList(written.measure, atLast, watches),
  });
  if (E.isLeft(parts)) return parts;
  const { expedition, measures } = parts.right;
  const setup = { title, seed, run: 1, dice, rules: rules.document, party, site: expedition?.site ?? null };
  return E.right({
    document,
    setup,
    rules,
    program: parts.right.script.program,
    expedition,
    measures,
    watches,
  });
}

function readParty(written: readonly unknown[], rules: Rulebook): Checked<readonly Member[]> {
  if (written.length === 0) return problem('the party needs at least one member');
  if (written.length > LIMITS.partySize)
    return problem(`a party can have ${LIMITS.partySize} members at most`);
  const members = allOf(written, (member) =>
    readMember(typeof member === 'string' ? { name: member } : member, rules),
  );
  return E.flatMap(members, (party) => {
    const keys = party.map(({ sheet }) => nameKey(sheet.name));
    const twins = party.flatMap(({ sheet }, seat): Problem[] =>
      keys.indexOf(nameKey(sheet.name)) < seat
        ? [{ path: [String(seat), 'name'], message: `two members are named "${sheet.name}"` }]
        : [],
    );
    return twins.length > 0 ? E.left(twins) : E.right(party);
  });
}
