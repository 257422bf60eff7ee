import { PROFILE, type Figure, type OutcomeKey, type StoryKey } from '@tallystone/sim';
import { figuresOf, grouped, NO_FIGURE, plusOrMinus, reachOf } from '../figures.ts';

const { daysEndured, daysOfUse, lapses, longestRecovery, user, fighter } = PROFILE;

export const STORIES: Record<
  StoryKey,
  {
    readonly heading: string;
    readonly brief: string;
    readonly note: string;
    /** Of its clause in the verdict, if it has one. */
    readonly opening?: string;
  }
> = {
  willing: {
    heading: `A willing user, at a dose a day for ${daysOfUse} days`,
    brief: `Willing, ${daysOfUse} daily doses`,
    opening: `willing use for ${daysOfUse} days`,
    note: 'A willing user forgoes both saves against each dose.',
  },
  lapsing: {
    heading: `A willing user, on ${lapses.daysOn} days a week for ${lapses.weeks} weeks`,
    brief: `Willing, ${lapses.daysOn} days a week`,
    opening: `missing ${7 - lapses.daysOn} days a week`,
    note: 'A dose every day can hold withdrawal off. This is what it costs to miss some.',
  },
  resisting: {
    heading: `One who resists each of ${daysOfUse} daily doses`,
    brief: `Resisting, ${daysOfUse} daily doses`,
    note: 'A dose that is resisted does not end withdrawal, so an addict who resists can fare worse than one who does not.',
  },
  exposed: {
    heading: 'One exposure',
    brief: 'One exposure',
    opening: 'one exposure',
    note: `Each is followed, with no treatment, for up to ${longestRecovery} days. If it has no end of its own, that is ${daysEndured.usual} days, or ${daysEndured.frequent} if it comes round more often than daily. Recovery is of those in whom it took hold.`,
  },
  exposedDaily: {
    heading: `An exposure each day for ${daysOfUse} days`,
    brief: `${daysOfUse} daily exposures`,
    opening: `one a day for ${daysOfUse} days`,
    note: 'Nothing cures it but its own rule.',
  },
  stopping: {
    heading: 'An addict who stops',
    brief: 'An addict who stops',
    opening: 'stopping, for an addict,',
    note: `Each is followed for up to ${longestRecovery} days. The days are of those who recover.`,
  },
};

export const OUTCOMES: Record<OutcomeKey, { readonly label: string; readonly isShare: boolean }> = {
  takesHold: { label: 'Takes hold', isShare: true },
  harmed: { label: 'Is harmed', isShare: true },
  mostPointsLost: { label: 'Most ability points down', isShare: false },
  addicted: { label: 'Becomes addicted', isShare: true },
  dies: { label: 'Dies', isShare: true },
  helpless: { label: 'Falls helpless', isShare: true },
  pointsLost: { label: 'Ability points down', isShare: false },
  recovers: { label: 'Recovers', isShare: true },
  daysToRecover: { label: 'Days to recover', isShare: false },
};

export const USER_NOTE = `The user is a human of level ${user.level}, with ${user.hp} hit points and every ability at 10, who sleeps well. Harmed is down any hit points or ability points, or helpless. Helpless is unconscious, paralysed or with some ability at 0, at any time. Points down are a survivor’s at the end, over all six abilities.`;

export const FIGHT_NOTE = `A fighter of level ${fighter.level}, with Strength ${fighter.abilities.str}, chainmail, a shield and a longsword, fights alone a minute after a willing dose or an exposure. In brackets is the difference from the first row, in percentage points.`;

/** A chance is never rounded to a certainty. */
export function brief({ mean }: Figure, isShare: boolean): string {
  if (Number.isNaN(mean)) return NO_FIGURE;
  if (!isShare) return grouped(mean, 1);
  if (mean > 0 && mean < 0.001) return '<0.1%';
  return mean > 0.999 && mean < 1 ? '>99.9%' : `${grouped(mean * 100, 1)}%`;
}

/** What stands beside a figure: how far off it may be, or why that is not known. */
export function marginOf(figure: Figure, isShare: boolean): string {
  const { mean, noInterval } = figure;
  if (figure.fraction !== undefined) return '';
  if (noInterval)
    return noInterval === 'too-few-runs' && !Number.isNaN(mean) ? figuresOf(figure, isShare).interval : '';
  return plusOrMinus(reachOf(figure) * (isShare ? 100 : 1), 1);
}
