import { quoted, type Rulebook } from '@tallystone/core';
import { ABILITIES, DAY, inGold, unknownName, type Condition, type Drug } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pathOf } from '../default-measures.ts';

/** Who is tried, and for how long. Every ability of the user is 10, so the base save is the whole bonus. */
export const PROFILE = {
  saves: [0, 2, 4, 6, 8, 10],
  /** The one that cards are compared at. */
  usualSave: 4,
  doses: [1, 2, 3, 5, 7, 10, 14, 21, 30],
  user: { name: 'User', level: 3, hp: 20 },
  daysOfUse: 30,
  /** Of one who does not keep to a dose a day. */
  lapses: { weeks: 4, daysOn: 5 },
  longestRecovery: 365,
  /** Of a condition with no end of its own. `frequent` is for one that comes round more often than daily. */
  daysEndured: { usual: 30, frequent: 3 },
  fighter: {
    name: 'User',
    class: 'fighter',
    level: 3,
    abilities: { str: 15, con: 12 },
    gear: ['chainmail', 'shield', 'longsword'],
  },
  foes: ['4 norkers', '4 skeletons'],
} as const;

export type StoryKey = 'willing' | 'lapsing' | 'resisting' | 'stopping' | 'exposed' | 'exposedDaily';
export type OutcomeKey =
  | 'takesHold'
  | 'harmed'
  | 'mostPointsLost'
  | 'addicted'
  | 'dies'
  | 'helpless'
  | 'pointsLost'
  | 'recovers'
  | 'daysToRecover';

/** A scenario that nobody has to write. */
export interface Story {
  readonly key: StoryKey;
  /** Laid over `PROFILE.user`. */
  readonly user?: object;
  readonly script: readonly unknown[];
  readonly outcomes: Partial<Record<OutcomeKey, string>>;
  /** A day of it, and what a chance is wanted of by each of `PROFILE.doses`. */
  readonly byDose?: { readonly day: readonly string[]; readonly until: string; readonly triesExact: boolean };
}

/** Whatever can have a report card. */
export interface ProfileSubject {
  readonly kind: 'drug' | 'condition';
  readonly id: string;
  readonly name: string;
  /** In gold, of a dose. */
  readonly price: number | null;
  /** The first is the one to lead with. */
  readonly stories: readonly Story[];
  /** Brings the fighter under it. */
  readonly beforeFight: readonly string[];
}

const own = (...keys: readonly string[]) => pathOf(PROFILE.user.name, ...keys);
const ALIVE = own('alive');
const SCORES = ABILITIES.map((ability) => own('abilities', ability));
/** A bonus to one ability does not make up for the loss of another. */
const POINTS_DOWN = SCORES.map((score) => `max(0, 10 - ${score})`).join(' + ');
const HARM = {
  dies: `not ${ALIVE}`,
  helpless: `ever(${ALIVE} and (${[own('helpless'), ...SCORES.map((score) => `${score} == 0`)].join(' or ')}))`,
  pointsLost: `${POINTS_DOWN} given ${ALIVE}`,
};

const HARMED = `ever(${POINTS_DOWN} > 0 or ${own('hp')} < ${PROFILE.user.hp} or ${own('nonlethal')} > 0 or ${own('helpless')} or ${HARM.dies})`;

/** Days pass until `isOver` holds. */
function recovery(isOver: string, days: number = PROFILE.longestRecovery) {
  return {
    script: [{ repeat: days, until: `${isOver} or not ${ALIVE}`, do: ['downtime 1d'] }],
    outcomes: { recovers: isOver, daysToRecover: `clock.day - 1 given ${isOver}` },
  };
}

const isEndless = ({ lasts, ends }: Condition) => !lasts && !ends;
const isRelentless = (condition: Condition) => isEndless(condition) && (condition.every ?? DAY) < DAY;

/** With no save on exposure it always takes hold, and the question is whether its later saves keep the harm off. */
function catching({ id, resist }: Condition): Story['outcomes'] {
  return resist ? { takesHold: `ever(${own('conditions', id)} > 0)` } : { harmed: HARMED };
}

/** One exposure, followed until it is over. The hour lets a poison do all its work. */
function exposedOnce(condition: Condition): Story {
  const { id, ends } = condition;
  const level = own('conditions', id);
  const tookHold = `ever(${level} > 0)`;
  const isOver = `${level} == 0 and ${ALIVE}`;
  const days = isEndless(condition)
    ? PROFILE.daysEndured[isRelentless(condition) ? 'frequent' : 'usual']
    : PROFILE.longestRecovery;
  return {
    key: 'exposed',
    script: [`expose party ${quoted(id)}`, 'wait 1h', ...recovery(isOver, days).script],
    outcomes: {
      ...catching(condition),
      dies: HARM.dies,
      helpless: HARM.helpless,
      mostPointsLost: `max(${POINTS_DOWN}) given ${ALIVE}`,
      // A poison's minute running out is no recovery from its damage.
      ...(ends && {
        recovers: `${isOver} given ${tookHold}`,
        daysToRecover: `clock.day - 1 given ${tookHold} and ${isOver}`,
      }),
    },
  };
}

function conditionSubject(condition: Condition): ProfileSubject {
  const { id, name } = condition;
  const expose = `expose party ${quoted(id)}`;
  const daily: Story = {
    key: 'exposedDaily',
    script: [{ repeat: PROFILE.daysOfUse, until: HARM.dies, do: [expose, 'downtime 1d'] }],
    outcomes: { ...catching(condition), ...HARM },
  };
  return {
    kind: 'condition',
    id,
    name: name ?? id,
    price: null,
    stories: [exposedOnce(condition), ...(isRelentless(condition) ? [] : [daily])],
    beforeFight: [expose, 'wait 1m'],
  };
}

/** Doses until the condition takes hold, and then none. */
function quitting(condition: string, dose: string): Story {
  const level = own('conditions', condition);
  const [hooked, isOver] = [`ever(${level} > 0)`, `${level} == 0 and ${ALIVE}`];
  const using = {
    repeat: PROFILE.daysOfUse,
    until: `${hooked} or ${HARM.dies}`,
    do: [`${dose} willing`, 'downtime 1d'],
  };
  return {
    key: 'stopping',
    script: [using, ...recovery(isOver).script],
    outcomes: {
      dies: `${HARM.dies} given ${hooked}`,
      helpless: `${HARM.helpless} given ${hooked}`,
      pointsLost: `${HARM.pointsLost} and ${hooked}`,
      recovers: `${isOver} given ${hooked}`,
      // The least is the hour at which it took hold, since any time without it counts as far later.
      daysToRecover: `(clock.hours - min(clock.hours + 10000 * (${level} == 0))) / 24 given ${hooked} and ${isOver}`,
    },
  };
}

/** Its addiction is the built-in kind, or a condition, or it has none. */
function drugSubject({ id, name, price, isAddictive, addiction }: Drug, rules: Rulebook): ProfileSubject {
  const habit = addiction === null ? undefined : rules.conditions.find(addiction);
  const addicted =
    habit === undefined
      ? `${own('drugs', id, 'timesAddicted')} >= 1`
      : `ever(${own('conditions', habit)} > 0)`;
  const canAddict = isAddictive || habit !== undefined;
  const ofUse = { ...(canAddict && { addicted }), ...HARM };
  const dose = `dose party ${quoted(id)}`;
  function daily(key: StoryKey, action: string): Story {
    const day = [action, 'downtime 1d'];
    const script = [{ repeat: PROFILE.daysOfUse, until: HARM.dies, do: day }];
    // A condition's DC can read any damage and any counter, which leaves far too many states to count.
    const byDose = { day, until: addicted, triesExact: habit === undefined };
    return { key, script, outcomes: ofUse, ...(canAddict && { byDose }) };
  }
  const { weeks, daysOn } = PROFILE.lapses;
  const week = [{ repeat: daysOn, do: [`${dose} willing`, 'downtime 1d'] }, `downtime ${7 - daysOn}d`];
  const lapsing: Story = {
    key: 'lapsing',
    script: [{ repeat: weeks, until: HARM.dies, do: week }],
    outcomes: ofUse,
  };
  const { script, outcomes } = recovery(own('drugs', id, 'recovering'));
  const stopping: Story = {
    key: 'stopping',
    user: { addictedTo: [id] },
    script,
    outcomes: { ...HARM, ...outcomes },
  };
  return {
    kind: 'drug',
    id,
    name: name ?? id,
    price: inGold(price),
    stories: [
      daily('willing', `${dose} willing`),
      lapsing,
      daily('resisting', dose),
      ...(isAddictive ? [stopping] : []),
      ...(habit === undefined ? [] : [quitting(habit, dose)]),
    ],
    beforeFight: [`${dose} willing`, 'wait 1m'],
  };
}

export function everySubject(rules: Rulebook): ProfileSubject[] {
  return [
    ...rules.drugs.rows.map((drug) => drugSubject(drug, rules)),
    ...rules.conditions.rows.map(conditionSubject),
  ];
}

function subjectsCalled(name: string, rules: Rulebook): ProfileSubject[] {
  const drug = rules.drugs.lookUp(name);
  if (E.isRight(drug)) return [drugSubject(drug.right, rules)];
  const condition = rules.conditions.lookUp(name);
  if (E.isRight(condition)) return [conditionSubject(condition.right)];
  return everySubject(rules).filter(({ kind }) => `${kind}s` === name.toLowerCase());
}

/** Reads names that are parted by commas or only by spaces, and may have spaces of their own. `drugs` is all of them. */
export function subjectsNamed(text: string, rules: Rulebook): E.Either<string, ProfileSubject[]> {
  const found = new Map<string, ProfileSubject>();
  for (const part of text.split(',')) {
    for (const words = part.split(/\s+/u).filter(Boolean); words.length > 0;) {
      const count =
        1 +
        words.findLastIndex(
          (_, last) => subjectsCalled(words.slice(0, last + 1).join(' '), rules).length > 0,
        );
      if (count === 0)
        return E.left(
          unknownName(
            'drug or condition',
            words.join(' '),
            everySubject(rules).map(({ id }) => id),
          ),
        );
      for (const subject of subjectsCalled(words.splice(0, count).join(' '), rules))
        found.set(`${subject.kind} ${subject.id}`, subject);
    }
  }
  return found.size > 0
    ? E.right([...found.values()])
    : E.left('name a drug or a condition, such as shadebane');
}
