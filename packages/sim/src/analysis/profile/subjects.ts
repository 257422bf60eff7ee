import { quoted, type Rulebook } from '@tallystone/core';
import { ABILITIES, inGold, unknownName, type Drug } from '@tallystone/events';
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
  fighter: {
    name: 'User',
    class: 'fighter',
    level: 3,
    abilities: { str: 15, con: 12 },
    gear: ['chainmail', 'shield', 'longsword'],
  },
  foes: ['4 norkers', '4 skeletons'],
} as const;

export type StoryKey = 'willing' | 'lapsing' | 'resisting' | 'stopping';
export type OutcomeKey = 'addicted' | 'dies' | 'helpless' | 'pointsLost' | 'recovers' | 'daysToRecover';

/** A scenario that nobody has to write. */
export interface Story {
  readonly key: StoryKey;
  /** Laid over `PROFILE.user`. */
  readonly user?: object;
  readonly script: readonly unknown[];
  readonly outcomes: Partial<Record<OutcomeKey, string>>;
  /** A day of it, and what a chance is wanted of by each of `PROFILE.doses`. */
  readonly byDose?: { readonly day: readonly string[]; readonly until: string };
}

/** Whatever can have a report card. */
export interface ProfileSubject {
  readonly kind: 'drug';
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
  helpless: `ever(${ALIVE} and (${SCORES.map((score) => `${score} == 0`).join(' or ')}))`,
  pointsLost: `${POINTS_DOWN} given ${ALIVE}`,
};

/** Days pass until `isOver` holds. */
function recovery(isOver: string) {
  return {
    script: [{ repeat: PROFILE.longestRecovery, until: `${isOver} or not ${ALIVE}`, do: ['downtime 1d'] }],
    outcomes: { recovers: isOver, daysToRecover: `clock.day - 1 given ${isOver}` },
  };
}

function drugSubject({ id, name, price }: Drug): ProfileSubject {
  const addicted = `${own('drugs', id, 'timesAddicted')} >= 1`;
  const dose = `dose party ${quoted(id)}`;
  function daily(key: StoryKey, action: string): Story {
    const day = [action, 'downtime 1d'];
    const script = [{ repeat: PROFILE.daysOfUse, until: HARM.dies, do: day }];
    return { key, script, outcomes: { addicted, ...HARM }, byDose: { day, until: addicted } };
  }
  const { weeks, daysOn } = PROFILE.lapses;
  const week = [{ repeat: daysOn, do: [`${dose} willing`, 'downtime 1d'] }, `downtime ${7 - daysOn}d`];
  const lapsing: Story = {
    key: 'lapsing',
    script: [{ repeat: weeks, until: HARM.dies, do: week }],
    outcomes: { addicted, ...HARM },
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
    stories: [daily('willing', `${dose} willing`), lapsing, daily('resisting', dose), stopping],
    beforeFight: [`${dose} willing`, 'wait 1m'],
  };
}

export function everySubject(rules: Rulebook): ProfileSubject[] {
  return rules.drugs.rows.map(drugSubject);
}

function subjectsCalled(name: string, rules: Rulebook): ProfileSubject[] {
  const drug = rules.drugs.lookUp(name);
  if (E.isRight(drug)) return [drugSubject(drug.right)];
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
            'drug',
            words.join(' '),
            everySubject(rules).map(({ id }) => id),
          ),
        );
      for (const subject of subjectsCalled(words.splice(0, count).join(' '), rules))
        found.set(`${subject.kind} ${subject.id}`, subject);
    }
  }
  return found.size > 0 ? E.right([...found.values()]) : E.left('name a drug, such as shadebane');
}
