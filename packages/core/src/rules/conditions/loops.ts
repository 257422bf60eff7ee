// Rules that go round in a circle.
import {
  Ability,
  LIMITS,
  MOMENTS,
  type Effect,
  type EffectLine,
  type Problem,
  type Trigger,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type { PersonalMeasure } from '../../kernel/measures/personal.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { isField, type Fields } from '../../kernel/status/field.ts';
import { characterFields } from '../../kernel/status/status.ts';
import type { ListAt } from './faults.ts';
import { measureIn } from './formulas.ts';
import { isMomentary, parted } from './lasting.ts';
import { constantOf } from './line-faults.ts';
import { ownAction } from './own-actions.ts';
import { idIn } from './state.ts';

/** Whether `goal` can be reached from `start` in one step or more. */
function leadsTo(
  start: readonly string[],
  goal: (node: string) => boolean,
  next: (node: string) => readonly string[],
): boolean {
  const seen = new Set(start);
  for (const node of seen) {
    if (goal(node)) return true;
    for (const other of next(node)) seen.add(other);
  }
  return false;
}

/** The moments that these lines are sure to bring about. One that hangs on a roll or a guard is stopped by a limit instead. */
function momentsOf(rules: Rulebook, lines: readonly EffectLine[]): string[] {
  const certain = lines.filter(({ guard, chance, challenge }) => !guard && !chance && !challenge);
  return certain.flatMap(({ effects }) =>
    effects.flatMap((effect) => {
      if (effect.kind === 'damage') return effect.to === 'hp' ? ['damage'] : [];
      if (effect.kind === 'expose' || effect.kind === 'condition')
        return [`start ${idIn(rules.conditions, effect.name)}`];
      if (effect.kind === 'cure') return [`end ${idIn(rules.conditions, effect.name)}`];
      const command = effect.kind === 'action' ? ownAction(rules, effect.line) : null;
      const action = command && E.isRight(command) ? command.right.action : null;
      if (action?.type === 'dose') return [`dose ${action.drug}`];
      return action?.type === 'damage' && action.to === 'hp' ? ['damage'] : [];
    }),
  );
}

export function endlessTriggers(rules: Rulebook): Problem[] {
  const { conditions, drugs } = rules;
  const fires = ({ on: { moment, of } }: Trigger, node: string) =>
    of === null
      ? node.split(' ')[0] === moment
      : node === `${moment} ${idIn(MOMENTS[moment].of === 'drug' ? drugs : conditions, of)}`;
  const unguarded = [
    ...rules.triggers.rows.map((trigger) => ({ trigger, path: ['triggers', trigger.id] })),
    ...conditions.rows.flatMap(({ id, triggers }) =>
      // One that ends its own condition fires once.
      triggers.flatMap((trigger, index) =>
        momentsOf(rules, trigger.do).includes(`end ${id}`)
          ? []
          : [{ trigger, path: ['conditions', id, 'triggers', String(index)] }],
      ),
    ),
  ]
    // One that brings nothing about is in no circle, and its guard takes long to compile.
    .filter(({ trigger }) => momentsOf(rules, trigger.do).length > 0)
    .filter(({ trigger }) => trigger.if === null || constantOf(rules, trigger.if));
  const next = (node: string) => {
    const [moment, id = ''] = node.split(' ');
    const condition = moment === 'start' && conditions.has(id) ? conditions.get(id) : null;
    const startsEachTime =
      condition &&
      !condition.resist &&
      !condition.onset &&
      (condition.again === 'repeats' || isMomentary(rules, condition));
    return [
      ...unguarded.flatMap(({ trigger }) => (fires(trigger, node) ? momentsOf(rules, trigger.do) : [])),
      ...(startsEachTime ? momentsOf(rules, condition.effects) : []),
    ];
  };
  const message = 'this sets itself off again, for ever; give it an "if" that stops it';
  return [
    ...unguarded.filter(({ trigger }) =>
      leadsTo(momentsOf(rules, trigger.do), (node) => fires(trigger, node), next),
    ),
    ...conditions.rows
      .filter(
        ({ id, again }) =>
          again === 'repeats' && leadsTo(next(`start ${id}`), (node) => node === `start ${id}`, next),
      )
      .map(({ id }) => ({ path: ['conditions', id, 'effects'] })),
  ].map(({ path }) => ({ path, message }));
}

/** The field of the status that each stat moves, where its name is not an ability's. */
const MOVES: Readonly<Record<string, string>> = {
  pace: 'load.pace',
  speed: 'load.pace',
  'pace-factor': 'load.pace',
  'carrying-size': 'load.step',
  'max-hp': 'maxhp',
  'max-hp-factor': 'maxhp',
  fatigue: 'fatigue',
  helpless: 'helpless',
};

function fieldsMovedBy(rules: Rulebook, effect: Effect, depth = 0): string[] {
  if (effect.kind === 'condition' && depth < LIMITS.effectDepth) {
    const { id, effects } = rules.conditions.get(idIn(rules.conditions, effect.name));
    return [
      `conditions.${id}`,
      ...effects.flatMap((line) => line.effects.flatMap((it) => fieldsMovedBy(rules, it, depth + 1))),
    ];
  }
  if (effect.kind !== 'modifier') return [];
  if (effect.stat === 'immunity') return effect.scope === 'fatigue' ? ['fatigue'] : [];
  return Ability.is(effect.stat) ? [`abilities.${effect.stat}`] : [MOVES[effect.stat] ?? []].flat();
}

function inputsOf(fields: Fields, prefix = ''): [string, string[]][] {
  return Object.entries(fields).flatMap(([key, node]): [string, string[]][] => {
    const path = (prefix + key).toLowerCase();
    return isField(node)
      ? [[path, (node.inputs ?? []).map((input) => input.toLowerCase())]]
      : inputsOf(node, `${path}.`);
  });
}

/** Lasting effects whose guard or amount depends on what they change. */
export function circularEffects(rules: Rulebook, lists: readonly ListAt[]): Problem[] {
  const links = lists
    .filter(({ lifetime }) => lifetime === 'standing' || lifetime === 'either')
    .flatMap(({ path, lines }) =>
      parted(rules, lines).standing.map(({ text, guard, effects }) => {
        const measures = [guard, ...effects.map((it) => ('amount' in it ? it.amount.added : null))];
        const reads = measures.flatMap((it) =>
          it === null
            ? []
            : E.match(
                () => [],
                ({ paths }: PersonalMeasure) => paths,
              )(measureIn(rules, it)),
        );
        return { path, text, reads, moves: effects.flatMap((it) => fieldsMovedBy(rules, it)) };
      }),
    )
    .filter(({ reads }) => reads.length > 0);
  if (links.length === 0) return [];
  const inputs = new Map(inputsOf(characterFields(0, rules)));
  // Damage is not worked out from the score, though `explain` looks there for its causes.
  const next = (field: string) => [
    ...(field.startsWith('abilitydamage') ? [] : (inputs.get(field) ?? [])),
    ...links.flatMap(({ moves, reads }) => (moves.includes(field) ? reads : [])),
  ];
  return links
    .filter(({ reads, moves }) => leadsTo(reads, (field) => moves.includes(field), next))
    .map(({ path, text }) => ({
      path,
      message: `"${text}" depends on what it changes, so it has no one answer; start a condition from a trigger instead`,
    }));
}
