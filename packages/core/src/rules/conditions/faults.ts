// What can be wrong with the house rules that someone has just written.
import {
  fieldOf,
  largest,
  MOMENTS,
  nearestName,
  unknownName,
  writtenSpellsIn,
  type Condition,
  type EffectLine,
  type Item,
  type Problem,
  type Trigger,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { isMomentary } from './lasting.ts';
import { constantOf, faultsOfFormula, faultsOfLine, faultsOfMeasure, type Setting } from './line-faults.ts';
import { circularEffects, endlessTriggers } from './loops.ts';
import { RULE_SETS } from './rule-sets.ts';

/** A list of effects, with its place in the ruleset. */
export interface ListAt extends Setting {
  readonly path: readonly string[];
  readonly lines: readonly EffectLine[];
}

declare module '../../kernel/ruleset/rulebook.ts' {
  interface Hooks {
    /** The lists of effects in a system's part of the ruleset. */
    effectLists(rules: Rulebook): readonly ListAt[];
  }
}

function listsOfCondition({
  id,
  effects,
  levels,
  each,
  fail,
  pass,
  afterwards,
  triggers,
  save,
}: Condition): ListAt[] {
  const at = (
    lifetime: Setting['lifetime'],
    lines: readonly EffectLine[],
    ...keys: (string | number)[]
  ): ListAt => ({
    path: ['conditions', id, ...keys.map(String)],
    lines,
    lifetime,
    hasSave: save !== null,
  });
  return [
    at('either', effects, 'effects'),
    ...levels.map((lines, index) => at('either', lines, 'levels', index)),
    at('cause', each, 'each'),
    at('cause', fail, 'fail'),
    at('cause', pass, 'pass'),
    at('none', afterwards, 'afterwards'),
    ...triggers.map((trigger, index) => at('cause', trigger.do, 'triggers', index, 'do')),
  ];
}

export function ownEffectLists(rules: Rulebook): ListAt[] {
  const standing = (section: 'races' | 'classes' | 'items') =>
    rules[section].rows.map(({ id, effects }): ListAt => ({
      path: [section, id, 'effects'],
      lines: effects,
      lifetime: 'standing',
    }));
  return [
    ...rules.conditions.rows.flatMap(listsOfCondition),
    ...rules.triggers.rows.map((it): ListAt => ({
      path: ['triggers', it.id, 'do'],
      lines: it.do,
      lifetime: 'none',
    })),
    ...writtenSpellsIn(rules).map(({ id, effects, lasts, save }): ListAt => ({
      path: ['spells', id, 'effects'],
      lines: effects,
      lifetime: lasts ? 'cause' : 'none',
      hasSave: save !== null,
    })),
    ...(['races', 'classes', 'items'] as const).flatMap(standing),
    ...rules.items.rows.map(({ id, onUse }): ListAt => ({
      path: ['items', id, 'effects'],
      lines: onUse,
      lifetime: 'none',
    })),
  ];
}

const at = (path: readonly string[], messages: readonly (string | false)[]): Problem[] =>
  messages.flatMap((message) => (message === false ? [] : [{ path, message }]));

function faultsOfTrigger(rules: Rulebook, trigger: Trigger, path: readonly string[]): Problem[] {
  const { moment, of } = trigger.on;
  const subject =
    of === null ? null : (MOMENTS[moment].of === 'drug' ? rules.drugs : rules.conditions).lookUp(of);
  return [
    ...at([...path, 'on'], [subject !== null && E.isLeft(subject) && subject.left]),
    ...at(
      [...path, 'if'],
      [
        ...faultsOfMeasure(rules, trigger.if),
        constantOf(rules, trigger.if) === 0 && `"${trigger.if}" is never true, so this can never start`,
      ],
    ),
    ...at(path, [trigger.do.length === 0 && '"do" is missing; it says what happens']),
  ];
}

function faultsOfCondition(rules: Rulebook, condition: Condition): Problem[] {
  const {
    id,
    resist,
    onset,
    every,
    firstAfter,
    each,
    save,
    fail,
    pass,
    lasts,
    ends,
    again,
    levels,
    afterwards,
  } = condition;
  const key = (name: string, ...messages: (string | false)[]) => at(['conditions', id, name], messages);
  const lines = listsOfCondition(condition).flatMap((list) => list.lines);
  const counts = ends !== null && 'passes' in ends;
  const ending = ends && 'measure' in ends ? ends.measure : null;
  const needsSave = (name: string, isUsed: boolean) =>
    key(name, isUsed && !(save && every) && `"${name}" needs a "save" that comes "every" so often`);
  const longest =
    lasts && !lasts.amount.added && !lasts.amount.count ? largest(lasts.amount.dice) * lasts.unit : Infinity;
  const isEmpty = lines.length === 0 && condition.is === null && !lasts && !ends && again !== 'worsens';
  const meant = isEmpty
    ? nearestName(
        id,
        rules.conditions.ids.filter((other) => other !== id),
      )
    : undefined;
  if (isEmpty)
    return at(
      ['conditions', id],
      [
        `the condition "${id}" does nothing; ${meant ? `did you mean "${meant}"? Or give` : 'give'} it "effects"`,
      ],
    );
  return [
    ...Object.entries({ resist, save }).flatMap(([name, it]) => key(name, ...faultsOfFormula(rules, it?.dc))),
    ...Object.entries({ onset, firstAfter, lasts }).flatMap(([name, it]) =>
      key(name, ...faultsOfFormula(rules, it?.amount)),
    ),
    ...needsSave('fail', fail.length > 0),
    ...needsSave('pass', pass.length > 0),
    ...needsSave('ends', counts),
    ...key(
      'ends',
      ...faultsOfMeasure(rules, ending),
      Boolean(constantOf(rules, ending)) && `"${ending}" is always true, so the condition can never start`,
    ),
    ...key(
      'save',
      save !== null &&
        !every &&
        !lines.some(({ challenge }) => challenge === 'own') &&
        '"save" needs "every", or an effect that starts with "save or"; for a save on exposure, write "resist"',
    ),
    ...key(
      'every',
      every !== null && !save && each.length === 0 && '"every" needs a "save", or effects under "each"',
    ),
    ...key(
      'every',
      every !== null && !firstAfter && every > longest && 'the condition never lasts that long',
    ),
    ...key(
      each.length > 0 ? 'each' : 'firstAfter',
      (each.length > 0 || firstAfter !== null) && !every && 'this needs "every", to say how often',
    ),
    ...key('lasts', longest === 0 && 'a condition that lasts no time can never start'),
    ...key('again', (again === 'extends' || again === 'repeats') && !lasts && `"${again}" needs "lasts"`),
    ...key('again', levels.length > 1 && again !== 'worsens' && 'only "worsens" can reach the higher levels'),
    ...key(
      'afterwards',
      afterwards.length > 0 &&
        !lasts &&
        !ends &&
        levels.length === 0 &&
        !isConferred(rules, id) &&
        'this never comes, without "lasts" or "ends"',
    ),
    ...condition.triggers.flatMap((trigger, index) =>
      faultsOfTrigger(rules, trigger, ['conditions', id, 'triggers', String(index)]),
    ),
  ];
}

const isConferred = ({ items, conditions }: Rulebook, id: string) =>
  items.rows.some(({ confers }) => confers !== null && conditions.find(confers) === id);

function faultsOfConferring(rules: Rulebook, { id, confers }: Item): Problem[] {
  if (confers === null) return [];
  const found = rules.conditions.lookUp(confers);
  const row = E.isRight(found) ? found.right : null;
  const endsItself =
    row !== null && (Boolean(row.resist ?? row.lasts ?? row.ends) || isMomentary(rules, row));
  return at(
    ['items', id, 'confers'],
    [
      E.isLeft(found) && found.left,
      endsItself &&
        `"${confers}" has to last as long as the thing is worn, so it needs lasting effects, and no "resist", "lasts" or "ends"`,
    ],
  );
}

const SECTIONS = ['conditions', 'triggers', 'counters', 'spells', 'races', 'classes', 'items', 'drugs'];

/** Only what differs from the defaults is looked at, since compiling takes longer than most runs. A test looks at the rest. */
export function houseRuleFaults(rules: Rulebook, everything = false): Problem[] {
  const isOwn = ([section = '', id = '']: readonly string[]) => {
    const [written, usual] = [rules.document[section], rules.tables.defaults[section]];
    return (
      everything ||
      (written !== usual &&
        (fieldOf(written, id) !== fieldOf(usual, id) || fieldOf(fieldOf(written, id), 'like') !== undefined))
    );
  };
  const unknownSets = rules.use.flatMap((name) =>
    at(['use'], [RULE_SETS.find(name) === undefined && unknownName('rule set', name, RULE_SETS.ids)]),
  );
  if (!SECTIONS.some((section) => everything || rules.document[section] !== rules.tables.defaults[section]))
    return unknownSets;

  const lists = (rules.hooks.effectLists?.(rules) ?? []).filter(({ lines }) => lines.length > 0);
  const own = lists.filter(({ path }) => isOwn(path));
  const faults = [
    ...unknownSets,
    ...own.flatMap((list) =>
      list.lines.flatMap((line, index) => at([...list.path, String(index)], faultsOfLine(rules, line, list))),
    ),
    ...rules.conditions.rows.flatMap((it) =>
      isOwn(['conditions', it.id]) ? faultsOfCondition(rules, it) : [],
    ),
    ...rules.triggers.rows.flatMap((it) =>
      isOwn(['triggers', it.id]) ? faultsOfTrigger(rules, it, ['triggers', it.id]) : [],
    ),
    ...writtenSpellsIn(rules).flatMap(({ id, lasts }) =>
      at(['spells', id, 'lasts'], isOwn(['spells', id]) ? faultsOfFormula(rules, lasts?.amount) : []),
    ),
    ...rules.items.rows.flatMap((item) => faultsOfConferring(rules, item)),
  ];
  return faults.length > 0 ? faults : [...endlessTriggers(rules), ...circularEffects(rules, own)];
}
