import { dayAndTime, point, type Point, type StoryLine } from '@tallystone/core';
import type { Grid } from '../layout/grid.tsx';

export interface AccountSection {
  readonly heading: string;
  readonly points: readonly Point[];
  readonly grid?: Grid;
  /** Where room is short, the section with the highest rank is cut first. */
  readonly rank: number;
}

/** An answer to a question at the table, which the terminal, a chat message and a page each lay out. */
export interface Account {
  readonly title: string;
  readonly context: readonly string[];
  readonly sections: readonly AccountSection[];
}

export function accountOf(
  title: string,
  context: readonly string[],
  sections: readonly AccountSection[],
): Account {
  const filled = sections.filter(({ points, grid }) => points.length + (grid?.rows.length ?? 0) > 0);
  return { title, context, sections: filled };
}

/** A story, with the time wherever it has moved on. */
export function storyPoints(story: readonly StoryLine[], since = story[0]?.at): Point[] {
  return story.map(({ at, text, tone }, index) => {
    const moved = dayAndTime(at) !== dayAndTime(story[index - 1]?.at ?? since ?? at);
    return point(moved ? `(${dayAndTime(at)}) ${text}` : text, [], tone);
  });
}
