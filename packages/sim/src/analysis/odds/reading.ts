import { EFFECT_LISTS, loadBearsOnSaves, type Purpose, type Rulebook } from '@tallystone/core';
import { ABILITIES, nameKey, type Action, type Effect } from '@tallystone/events';
import type { Measure } from '../../measures/measure.ts';
import { parseMeasure, type Expression } from '../../measures/syntax.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Instruction } from '../../script/program.ts';
import { actionsOf } from '../default-measures.ts';

/** Actions that read and change each of their targets alone, and read no ability but Constitution. */
const QUIET = new Set<string>([
  'wait',
  'sleep',
  'interrupt',
  'wake',
  'rest',
  'teleport',
  'dose',
  'damage',
  'heal',
  'note',
  'mark',
]);
/** The parts of a character's status that likewise depend on nobody else, and on no other ability. */
const PLAIN_FIELDS = new Set([
  'alive',
  'present',
  'level',
  'hp',
  'maxhp',
  'temphp',
  'fatigue',
  'asleep',
  'jetlag',
  'drugs',
]);
const IDLE_STATS = [
  'str',
  'dex',
  'int',
  'wis',
  'cha',
  'attack',
  'damage',
  'ac',
  'reflex',
  'will',
  'pace',
  'sickens-undead',
  'timesaddicted',
];

/** An offer and downtime are like quiet actions, but for an addict's Will save. */
export const isPrivate = ({ type }: Action) => QUIET.has(type) || type === 'offer' || type === 'downtime';

/** No private action brings anyone a dose, so in downtime only those that the party starts with can tempt. */
function mayTempt({ type }: Action, { rules, setup }: Scenario): boolean {
  if (type !== 'downtime') return type === 'offer';
  const hasDoses = setup.party.some(({ gear }) => gear.some(({ item }) => rules.drugs.has(item)));
  return hasDoses && rules.rulings.temptedInDowntime;
}

export function conditionOf(instruction: Instruction): Measure | null {
  if (instruction.op === 'jump') return instruction.unless;
  if (instruction.op === 'repeat') return instruction.until;
  return instruction.op === 'expect' ? instruction.measure : null;
}

/** Every measure that a scenario reads, in its script or at the end. */
export function everyMeasure({ program, measures }: Scenario): Measure[] {
  return [...program.flatMap((instruction) => conditionOf(instruction) ?? []), ...measures];
}

/** The keys of each path in a measure. */
export function pathsIn({ fields }: Measure): (readonly string[])[] {
  return [...fields.keys()].map((text) => keysOf(parseMeasure(text).value));
}

function keysOf(expression: Expression): readonly string[] {
  return expression.op === 'term' ? expression.keys.map(nameKey) : [];
}

export function isPlain([root, field = '', ability = '']: readonly string[]): boolean {
  if (field === 'abilities') return (ABILITIES as readonly string[]).includes(ability);
  return root === 'clock' || PLAIN_FIELDS.has(field);
}

/** The stats that cannot bear on anything that the scenario does or measures. If in any doubt, none. */
export function unreadStats(scenario: Scenario): ReadonlySet<string> {
  const actions = actionsOf(scenario);
  const paths = everyMeasure(scenario).flatMap(pathsIn);
  if (!actions.every(isPrivate) || !paths.every(isPlain)) return new Set();
  const read = paths.flatMap(([, , ability, habit]) => [
    ability,
    habit?.replace(/^times?addicteds?$/u, 'timesaddicted'),
  ]);
  if (actions.some((action) => mayTempt(action, scenario))) read.push('wis', 'will');
  if (loadBearsOnSaves(scenario.rules)) read.push('str');
  const idle = scenario.rules.rulings.actionChecksIncludeSaves
    ? IDLE_STATS
    : [...IDLE_STATS, 'action-checks'];
  return new Set(idle.filter((stat) => !read.includes(stat)));
}

/** Tells the rolls for a drug's effects that decide nothing but unread stats. */
export function idleRolls({ drugs }: Rulebook, unread: ReadonlySet<string>): (purpose: Purpose) => boolean {
  const isIdle = (effect: Effect) =>
    effect.amount.count === 0 || unread.has(effect.kind === 'damage' ? effect.to : effect.stat);
  const lists = unread.size === 0 ? [] : EFFECT_LISTS;
  const drugsByRule = new Map<string, readonly string[]>(
    lists.map(({ rule, of }) => [
      rule,
      drugs.rows.filter((drug) => of(drug).every(isIdle)).map(({ id }) => id),
    ]),
  );
  return ({ rule, about }) => drugsByRule.get(rule)?.includes(about) ?? false;
}

/** Whether a measure, once true, stays true through any private action. */
export function staysTrue({ text }: Measure): boolean {
  const { value, given } = parseMeasure(text);
  if (given) return false;
  if (value.op === 'ever') return true;
  if (value.op !== '>=' && value.op !== '>') return keysOf(value).at(-1) === 'recovering';
  return keysOf(value.left).at(-1) === 'timesaddicted' && keysOf(value.right).length === 1;
}
