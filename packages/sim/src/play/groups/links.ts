import { watchesTheWorld, type Measure, type Plan } from '@tallystone/core';
import { NameIndex, type Action, type Seat } from '@tallystone/events';
import type { Scenario } from '../../scenario/scenario.ts';
import { conditionOf, type Instruction, type Program } from '../../script/program.ts';
import { everyMeasure, rootsIn } from './measures-read.ts';

/** Characters whose outcomes depend on each other, and so are solved together. */
export type Group = readonly Seat[];

export const everyoneIn = ({ setup }: Scenario): Group => setup.party.map((_, seat) => seat);

export const readsClock = (measure: Measure) => rootsIn(measure).includes('clock');

export const linksNobody = ({ rule, command }: Plan) => rule.links?.(command.action).length === 0;

export const takesTime = (action: Action) => 'seconds' in action && Boolean(action.seconds);

/** The seats whose fields a measure names. Any other root, or one who only joins later, is -1. */
export function seatsIn(measure: Measure, { setup }: Scenario): Seat[] {
  const names = setup.party.map(({ sheet }) => sheet.name);
  const index = new NameIndex(names);
  return rootsIn(measure).flatMap((root) =>
    root === 'clock' ? [] : [names.indexOf(index.find(root) ?? '')],
  );
}

/** The party, cut into groups that nothing in the scenario links. A step with unknown links joins them all. */
export function groupsOf(scenario: Scenario, byDay = false): Group[] {
  const everyone = everyoneIn(scenario);
  if (everyone.length === 1 || watchesTheWorld(scenario.rules)) return [everyone];
  const links = [
    ...scenario.program.map((instruction, at) => linkedBy(instruction, at, scenario)),
    ...everyMeasure(scenario).map((measure) => linkedByWatch(measure, scenario, byDay)),
  ];
  let groups: Group[] = everyone.map((seat) => [seat]);
  for (const link of links) {
    if (link === 'everyone') return [everyone];
    const isTouched = (group: Group) => group.some((seat) => link.includes(seat));
    if (link.length > 1)
      groups = [groups.filter(isTouched).flat(), ...groups.filter((group) => !isTouched(group))];
  }
  return groups;
}

type Link = Group | 'everyone';

function linkedBy(instruction: Instruction, at: number, scenario: Scenario): Link {
  if (instruction.op === 'expect') return 'everyone';
  if (instruction.op === 'act') {
    const { action, faces, override } = instruction.plan.command;
    if (faces.length > 0 || override) return 'everyone';
    return instruction.plan.rule.links?.(action) ?? 'everyone';
  }
  const condition = conditionOf(instruction);
  const deciders = condition ? seatsIn(condition, scenario) : [];
  if (deciders.length === 0) return [];
  const steered = blockAt(scenario.program, at).map(targetsOf);
  return steered.every((seats) => seats !== 'everyone') ? [...deciders, ...steered.flat()] : 'everyone';
}

/** What a condition decides about: a repeat's body, or both arms of an `if`. */
function blockAt(program: Program, at: number): Program {
  const head = program[at];
  if (head?.op === 'repeat') return program.slice(at + 1, head.exit);
  const toEnd = head?.op === 'jump' ? program[head.to - 1] : undefined;
  return program.slice(at + 1, toEnd?.op === 'jump' ? toEnd.to : undefined);
}

function targetsOf(instruction: Instruction): Link {
  if (instruction.op !== 'act') return [];
  const { action } = instruction.plan.command;
  if (!linksNobody(instruction.plan) || takesTime(action) || !('who' in action) || action.who === 'party')
    return 'everyone';
  return [action.who].flat();
}

/** Final values of separate groups can be combined afterwards, but values during a run cannot. */
function linkedByWatch(measure: Measure, scenario: Scenario, byDay: boolean): Link {
  if (seatsIn(measure, scenario).includes(-1)) return 'everyone';
  if (!byDay && !/\b(?:ever|min|max)\s*\(/iu.test(measure.text)) return [];
  return readsClock(measure) ? 'everyone' : seatsIn(measure, scenario);
}
