import * as E from 'fp-ts/lib/Either.js';
import { idOf, NameIndex, nameKey, unknownName } from '../basics/names.ts';
import { notation } from '../codec/values.ts';

/** When a trigger can fire. For each, what `of` can name, and other ways to write it. */
export const MOMENTS = {
  dose: { of: 'drug', or: [] },
  buzz: { of: 'drug', or: ['buzz starts', 'buzz begins'] },
  'buzz-end': { of: 'drug', or: ['buzz ends', 'crash'] },
  wake: { of: null, or: ['waking', 'wakes'] },
  'full-night': { of: null, or: [] },
  hour: { of: null, or: ['each hour', 'every hour', 'hourly'] },
  day: { of: null, or: ['each day', 'every day', 'daily', 'midnight'] },
  march: { of: null, or: ["hour's march", 'march hour'] },
  meal: { of: null, or: [] },
  'missed-meal': { of: null, or: [] },
  encounter: { of: null, or: ['encounter starts', 'encounter begins'] },
  'encounter-end': { of: null, or: ['encounter ends'] },
  'overdue-rest': { of: null, or: [] },
  hit: { of: null, or: ['being hit', 'struck'] },
  damage: { of: null, or: ['damaged', 'wounded'] },
  'load-step': { of: null, or: ['load step changes', 'changed load step'] },
  start: { of: 'condition', or: [] },
  end: { of: 'condition', or: [] },
} as const;
export type TriggerMoment = keyof typeof MOMENTS;

const NAMES = Object.keys(MOMENTS) as TriggerMoment[];
const BY_SPELLING = new Map(
  NAMES.flatMap((moment) => [moment, ...MOMENTS[moment].or].map((spelling) => [spelling, moment] as const)),
);
const SPELLINGS = new NameIndex([...BY_SPELLING.keys()]);

/** `wake`, or `dose of ale`. */
export interface Occasion {
  readonly moment: TriggerMoment;
  readonly of: string | null;
}

function parseOccasion(text: string): E.Either<string, Occasion> {
  const [, name = '', of] = /^(?:an? )?(.*?)(?: of (.+))?$/isu.exec(text.trim()) ?? [];
  const spelling = SPELLINGS.find(name);
  const moment = spelling && BY_SPELLING.get(spelling);
  if (moment === undefined) return E.left(unknownName('moment', name, NAMES));
  if (of !== undefined && MOMENTS[moment].of === null) return E.left(`"${name}" cannot be "of" anything`);
  if (of === undefined && MOMENTS[moment].of === 'condition')
    return E.left(`say of which condition, as in "${nameKey(name)} of cold"`);
  return E.right({ moment, of: of === undefined ? null : idOf(of) });
}

export const Occasion = notation('a moment, such as wake or dose of ale', parseOccasion);
