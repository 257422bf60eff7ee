import type { Action, Command } from '@tallystone/events';
import fc from 'fast-check';
import * as E from 'fp-ts/lib/Either.js';
import { parseCommand } from '../kernel/grammar/command.ts';
import { quoted } from '../kernel/grammar/tokens.ts';
import type { Vocabulary } from '../kernel/grammar/vocabulary.ts';
import type { Rulebook } from '../kernel/ruleset/rulebook.ts';
import { ownConditionsOf } from '../rules/conditions/rule-sets.ts';

export interface CommandChoices {
  /** Adds typed faces and the GM's overrides to some lines. An action that has no use for them is objected to. */
  readonly dice?: boolean;
  /** Adds gear, comings and goings, and the GM's changes to characters and rules. */
  readonly bookkeeping?: boolean;
  /** Adds fights and flights, against the ruleset's monsters. */
  readonly fights?: boolean;
  /** The kinds of action to draw from. By default, all that `linesByVerb` has. */
  readonly verbs?: readonly string[];
  /** The drugs to dose and offer. By default, all of the ruleset's. */
  readonly drugs?: readonly string[];
  /** The conditions to expose and cure. By default, the ruleset's own, and a few of those that ship. */
  readonly conditions?: readonly string[];
}

type Words = fc.Arbitrary<string>;

/** How much more often than the rest a verb comes up, so that a story has room for a habit to form and break. */
const WEIGHTS: Readonly<Record<string, number>> = { dose: 6, wait: 4, downtime: 4, sleep: 3, offer: 2 };

/** The first is the one that it shrinks to. */
const oneOf = (...words: readonly string[]): Words => fc.constantFrom(...words);
const sometimes = (...words: readonly string[]): Words => oneOf('', '', ...words);
const number = (min: number, max: number): Words => fc.integer({ min, max }).map(String);

function line(verb: string, ...words: readonly Words[]): Words {
  return fc.tuple(...words).map((parts) => [verb, ...parts].filter((part) => part !== '').join(' '));
}

const ONE_OF_EACH_KIND = ['medium-spider-venom', 'filth-fever', 'cold', 'sickened'];

function conditionsToTry(rules: Rulebook): string[] {
  const own = ownConditionsOf(rules);
  return own.length > 0 ? own : ONE_OF_EACH_KIND;
}

/** Random lines for each verb. They shrink to the first name, the plainest duration and no flags. */
export function linesByVerb(
  { names, rules }: Vocabulary,
  {
    drugs = rules.drugs.ids,
    conditions = conditionsToTry(rules),
    bookkeeping = false,
    fights = false,
  }: CommandChoices = {},
): Partial<Record<Action['type'], Words>> {
  const everyone = names.map(quoted);
  const one = oneOf(...everyone);
  const who = oneOf(...everyone, 'party', everyone.slice(0, 2).join(','));
  const drug = oneOf(...drugs.map(quoted));
  const harm = [number(1, 8), sometimes('str', 'con', 'wis', 'nonlethal')];
  const condition = oneOf(...conditions.map(quoted));
  const foes = [number(1, 3), oneOf(...rules.monsters.ids.map(quoted))];
  return {
    wait: line('wait', oneOf('1h', '1m', '30s', '10m', '8h', '16h', '1d', '2d')),
    dose: line('dose', who, drug, sometimes('willing')),
    downtime: line('downtime', oneOf('1d', '2d', '3d', '7d')),
    sleep: line(
      'sleep',
      who,
      oneOf('8h', '6h', '3h', '1h', '4h', '6h30m', '10h', ''),
      sometimes('interruptions=1', 'interruptions=3'),
      sometimes('aid', 'carpet', 'carpet=attack', 'armoured'),
    ),
    offer: line('offer', who, drug),
    teleport: line(
      'teleport',
      who,
      number(-12, 12).map((zone) => `zone=${zone}`),
    ),
    interrupt: line('interrupt', who, sometimes('2h')),
    wake: line('wake', who),
    rest: line('rest', who, oneOf('1h', '30m')),
    cast: line('cast', one, oneOf('circadian-effector'), one, sometimes('willing', 'zones=3')),
    damage: line('damage', who, ...harm),
    heal: line('heal', who, ...harm),
    expose: line('expose', who, condition),
    cure: line('cure', who, fc.oneof(condition, oneOf('poison', 'disease', 'effects'))),
    effect: line(
      'effect',
      who,
      oneOf('"+4 enhancement con"', '"-2 saves"', 'sickened', '"half maximum hp"'),
      sometimes('for 1h', 'for 1d4 days'),
    ),
    save: line('save', who, oneOf('fort', 'reflex', 'will'), number(5, 20), sometimes('against poison')),
    check: line('check', who, oneOf('con', 'str'), number(5, 20)),
    roll: line('roll', oneOf('2d6')),
    ...(bookkeeping && bookkeepingLines(everyone, who)),
    ...(fights && { fight: line('fight party', ...foes), flee: line('flee party', ...foes) }),
  };
}

function bookkeepingLines(everyone: readonly string[], who: Words): Partial<Record<Action['type'], Words>> {
  const one = oneOf(...everyone);
  const pair = fc.uniqueArray(one, { minLength: 2, maxLength: 2 });
  const thing = oneOf('torch', '200 gp', 'backpack', 'chainmail', 'longsword', 'tapestry');
  return {
    pickup: line('pickup', one, thing),
    drop: line('drop', one, thing),
    ...(everyone.length > 1 && {
      give: fc.tuple(pair, thing).map(([[from, to], given]) => `give ${from} ${given} to ${to}`),
    }),
    wear: line('wear', one, oneOf('chainmail')),
    leave: line('leave', one),
    join: line('join', one),
    level: line('level', one),
    set: line('set', who, oneOf('fatigue=none', 'fatigue=exhausted', 'hp=3')),
    rule: line('rule', oneOf('sleep.dc=15', 'rulings.doseEffectsStack=true', 'load.system=stone-3e')),
  };
}

function typedDice({ names }: Vocabulary): Words {
  const roller = sometimes(...names.map((name) => `${quoted(name)}.`));
  const faces = fc.array(number(1, 20), { minLength: 1, maxLength: 2 });
  return fc.oneof(
    { withCrossShrink: true },
    fc.constant(''),
    fc.tuple(roller, faces).map(([who, shown]) => `${who}d20=${shown.join(',')}`),
    oneOf('result=pass', 'result=fail', 'dc=14', 'dc=20 why="a cursed bed"'),
  );
}

/** One action, as it would be typed. */
export function anyLine(vocabulary: Vocabulary, choices: CommandChoices = {}): Words {
  const weighted = Object.entries(linesByVerb(vocabulary, choices))
    .filter(([verb]) => choices.verbs?.includes(verb) ?? true)
    .map(([verb, arbitrary]) => ({ arbitrary, weight: WEIGHTS[verb] ?? 1 }));
  const action = fc.oneof({ withCrossShrink: true }, ...weighted);
  if (!choices.dice) return action;
  return fc.tuple(action, typedDice(vocabulary)).map((parts) => parts.join(' ').trim());
}

export function anyCommand(vocabulary: Vocabulary, choices: CommandChoices = {}): fc.Arbitrary<Command> {
  return anyLine(vocabulary, choices).map((text) => {
    const command = parseCommand(text, vocabulary);
    if (E.isLeft(command)) throw command.left;
    return command.right;
  });
}

/** Up to `most` lines, with long stories as likely as short ones. */
export function anyScript(
  vocabulary: Vocabulary,
  choices: CommandChoices = {},
  most = 30,
): fc.Arbitrary<string[]> {
  return fc.array(anyLine(vocabulary, choices), { maxLength: most, size: 'max' });
}
