import {
  pathOfInlineItem,
  readMember,
  readWrittenRules,
  rulesFromGear,
  valueAt,
  Watches,
  type Measure,
  type Rulebook,
  type Standpoint,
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
  unwrap,
  withDefault,
  withoutKeys,
  type Checked,
  type Member,
  type Problem,
  type Setup,
} from '@tallystone/events';
import { sequenceS } from 'fp-ts/lib/Apply.js';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as t from 'io-ts';
import { impossibleOrders } from '../expedition/plan/impossible-orders.ts';
import {
  compileExpedition,
  roomsOf,
  rulesFromTactics,
  type ExpeditionPlan,
} from '../expedition/plan/plan.ts';
import { compileScript } from '../script/compile.ts';
import type { Cast } from '../script/each.ts';
import type { Program } from '../script/program.ts';
import { allOf, collecting, ENOUGH_PROBLEMS } from '../validation/all-problems.ts';
import {
  checkSite,
  forecastIn,
  rulesOfForecast,
  siteGoneOnWith,
  withPlanOfLog,
  type Block,
} from './forecast.ts';
import { compileMeasureList, measuresInFull } from './measure-list.ts';
import { filledIn } from './placeholders.ts';
import { standInNames, standInRules } from './stand-ins.ts';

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

/** The top of a scenario. Each part is read further once the parts that it depends on are known. */
export const Outline = closed({
  title: optional(Text),
  seed: Text,
  dice: withDefault(DiceMode, 'seeded'),
  let: optional(t.UnknownRecord),
  rules: withDefault(t.UnknownRecord, {}),
  party: withDefault(list(t.unknown), []),
  from: t.unknown,
  at: t.unknown,
  script: withDefault(list(t.unknown), []),
  expedition: optional(t.UnknownRecord),
  measure: t.unknown,
  variants: optional(t.UnknownRecord),
});

type Written = t.TypeOf<typeof Outline>;

export function compileScenario(document: ScenarioDocument): Checked<Scenario> {
  return compileUnder(null, document);
}

/** Reads a sound document with these rules in place of its own. */
export function underRules(rules: Rulebook, document: ScenarioDocument): Scenario {
  return unwrap(compileUnder(rules, document));
}

function compileUnder(rules: Rulebook | null, document: ScenarioDocument): Checked<Scenario> {
  const filled = filledIn(document);
  const compiled = compileFilled(filled, rules);
  if (filled === document || E.isLeft(compiled)) return compiled;
  // A label keeps its placeholders, since it heads the figures of every variant.
  const written = measuresInFull(valueAt(document, ['measure']));
  const measures = compiled.right.measures.map((measure, index, { length }) => {
    const label = valueAt(written[index], ['label']) ?? valueAt(written[index], ['measure']);
    return typeof label === 'string' && length === written.length ? { ...measure, label } : measure;
  });
  return E.right({ ...compiled.right, document, measures });
}

/** A part that is faulty has a stand-in while the later parts are checked, so that all problems come at once. */
function compileFilled(document: ScenarioDocument, given: Rulebook | null): Checked<Scenario> {
  const outline = decode(Outline, document);
  const faultyKeys = problemsOf(outline).map(({ path: [key = ''] }) => key);
  const usable = E.isRight(outline) ? outline : decode(Outline, withoutKeys(document, faultyKeys));
  if (E.isLeft(usable)) return E.left(problemsOf(outline));
  const written = usable.right;
  if (['party', 'from'].every((key) => valueAt(document, [key]) === undefined))
    return E.isLeft(outline) ? outline : problem('"party" is missing');

  const patches = [rulesFromTactics(written.expedition), written.rules, rulesFromGear(written.party)];
  const from = forecastIn(document);
  const ownRules = () => (from ? rulesOfForecast(from, patches) : readWrittenRules(...patches));
  const rules = given ? E.right(given) : ownRules();
  const ruleProblems = problemsOf(rules).map((fault) => whereWritten(fault, written));
  if (ruleProblems.length > (from ? 0 : ENOUGH_PROBLEMS)) return E.left(ruleProblems);
  const usableRules = E.isRight(rules) ? rules.right : standInRules(patches, rules.left);
  const party = from ? E.right(from.party) : readParty(written.party, usableRules);
  const names = E.isRight(party) ? party.right.map(({ sheet }) => sheet.name) : standInNames(written.party);
  const hasExpedition = (valueAt(document, ['expedition']) ?? from?.site ?? null) !== null;
  const rooms = () =>
    siteGoneOnWith(from, written.expedition)?.rooms.map(({ id }) => id) ??
    roomsOf(written.expedition, usableRules, written.seed);
  const beasts = E.isRight(party) ? party.right.flatMap(({ sheet }) => (sheet.beast ? sheet.name : [])) : [];
  const parts = sequenceS(collecting)({
    outline,
    rules: pipe(
      rules,
      E.mapLeft(() => ruleProblems),
    ),
    party: under('party')(party),
    play:
      names === null
        ? E.left([])
        : compilePlay(written, from, { names, beasts, rules: usableRules, hasExpedition, rooms }),
  });
  if (E.isLeft(parts)) return parts;

  const { title, seed, dice } = written;
  const { play, party: members } = parts.right;
  // A forecast's members have no starting gear to judge its orders by.
  const impossible =
    play.expedition && !from ? impossibleOrders(play.expedition, play.program, members, usableRules) : [];
  if (impossible.length > 0) return under('expedition', 'tactics')(E.left(impossible));
  const site = play.expedition?.site ?? from?.site ?? null;
  const plan = written.expedition
    ? withoutKeys(withPlanOfLog(from, written.expedition), ['dungeon', 'journey'])
    : (from?.plan ?? null);
  const setup = {
    title,
    seed,
    run: 1,
    dice,
    rules: usableRules.document,
    party: members,
    site,
    plan,
    past: from?.past ?? null,
  };
  return E.right({ document, setup, rules: usableRules, ...play });
}

function problemsOf(checked: Checked<unknown>): readonly Problem[] {
  return E.isLeft(checked) ? checked.left : [];
}

/** An item of the ruleset may have been written in someone's gear. */
function whereWritten({ path, message }: Problem, { rules, party }: Written): Problem {
  const [section, name = '', ...rest] = path;
  const inGear =
    section === 'items' && valueAt(rules, [section, name]) === undefined && pathOfInlineItem(party, name);
  return { path: inGear ? ['party', ...inGear, ...rest] : ['rules', ...path], message };
}

type Play = Pick<Scenario, 'program' | 'expedition' | 'measures' | 'watches'>;

/** The parts that use the names of the rules and the party. */
function compilePlay(written: Written, from: Standpoint | null, atFirst: Cast): Checked<Play> {
  const watches = new Watches();
  const { program, vocabulary: atLast } = compileScript(written.script, atFirst, watches);
  return sequenceS(collecting)({
    program,
    expedition: written.expedition
      ? under('expedition')(compileTrips(written.expedition, from, atLast, written.seed, watches))
      : E.right(null),
    measures: compileMeasureList(written.measure, atLast, watches),
    watches: E.right(watches),
  });
}

function compileTrips(
  block: Block,
  from: Standpoint | null,
  vocabulary: Vocabulary,
  seed: string,
  watches: Watches,
): Checked<ExpeditionPlan> {
  return pipe(
    compileExpedition(withPlanOfLog(from, block), vocabulary, seed, watches, siteGoneOnWith(from, block)),
    E.tap(({ site }) => (from ? checkSite(from, site) : E.right(site))),
  );
}

function readParty(written: readonly unknown[], rules: Rulebook): Checked<readonly Member[]> {
  if (written.length === 0) return problem('the party needs at least one member');
  if (written.length > LIMITS.partySize)
    return problem(`a party can have ${LIMITS.partySize} members at most`);
  const members = allOf(written, (member) =>
    readMember(typeof member === 'string' || typeof member === 'number' ? { name: member } : member, rules),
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
