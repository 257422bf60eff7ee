import { dayAndTime, releaseName, type Listed, type StoryLine } from '@tallystone/core';
import { BEHAVIOUR_VERSION } from '@tallystone/events';
import { colours, inert } from './output.ts';
import { PAINT } from './story.ts';

const MOST_STORY_LINES = 4;

export function layOutHistory(entries: readonly Listed[]): string[] {
  if (entries.length === 0) return ['No entries found.'];
  const when = ({ at }: Listed) => (at === null ? '' : dayAndTime(at));
  const numberWidth = String(entries.at(-1)?.entry).length + 1;
  const timeWidth = entries.reduce((most, listed) => Math.max(most, when(listed).length), 0);
  const indent = ' '.repeat(numberWidth + timeWidth + 6);
  return entries.flatMap((listed, index) => {
    const { entry, story, isMark, behaviour } = listed;
    const isOtherRelease = behaviour !== (entries[index - 1]?.behaviour ?? BEHAVIOUR_VERSION);
    const more = story.length - MOST_STORY_LINES;
    return [
      ...(isOtherRelease ? [colours.dim(`By the rules of ${releaseName(behaviour)}:`)] : []),
      `${colours.dim(`#${entry}`.padStart(numberWidth))}  ${when(listed).padEnd(timeWidth)}  ${isMark ? colours.bold(action(listed)) : action(listed)}`,
      ...chiefLines(story).map(({ text, tone }) => indent + PAINT[tone](inert(text))),
      ...(more > 0 ? [indent + colours.dim(`and ${more} more`)] : []),
    ];
  });
}

/** How it began and how it ended. What merely follows from those is the first to go. */
function chiefLines(story: readonly StoryLine[]): StoryLine[] {
  const happenings = story.filter(({ isAftermath }) => !isAftermath);
  const byRank = new Set([...happenings.slice(-1), ...happenings, ...story]);
  const chief = [...byRank].slice(0, MOST_STORY_LINES);
  return story.filter((line) => chief.includes(line));
}

function action({ text, fate, isOverride, why }: Listed): string {
  const reason = why !== null && !text.includes('why=') && `why: ${why}`;
  const notes = [isOverride && 'GM override', reason, fate].filter((note) => typeof note === 'string');
  return inert(notes.length > 0 ? `${text}  [${notes.join('; ')}]` : text);
}
