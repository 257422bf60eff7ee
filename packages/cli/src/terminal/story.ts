import { dayOf, timeOfDay, type StoryLine, type Tone } from '@tallystone/core';
import { colours, inert } from './output.ts';

export const PAINT: Record<Tone, (text: string) => string> = {
  plain: (text) => text,
  roll: colours.dim,
  good: colours.green,
  bad: colours.red,
};

/** A heading for each day; the entry's number and the time, where they change; then the sentence. */
export function layOutStory(story: readonly StoryLine[]): string[] {
  const numberWidth = String(story.at(-1)?.entry ?? 0).length + 1;
  return story.flatMap(({ entry, at, text, tone }, index) => {
    const previous = story[index - 1];
    const newDay = previous === undefined || dayOf(previous.at) !== dayOf(at);
    const number = entry === previous?.entry ? '' : `#${entry}`;
    const time = newDay || timeOfDay(previous.at) !== timeOfDay(at) ? timeOfDay(at) : '';
    const line = `${colours.dim(number.padStart(numberWidth))}  ${time.padEnd(5)}  ${PAINT[tone](inert(text))}`;
    return newDay ? ['', colours.bold(`Day ${dayOf(at)}`), line] : [line];
  });
}
