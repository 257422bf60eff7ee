import { momentFrom, timeOfDay, type StoryLine, type Tone } from '@tallystone/core';
import { counted } from '@tallystone/events';

const MOST_LINES = { brief: 6, full: 1000 };

interface StoryProps {
  readonly lines: readonly StoryLine[];
  /** The time that the reader already knows. */
  readonly since: number | null;
  readonly isBrief?: boolean;
  readonly marked?: readonly StoryLine[];
}

const WEIGHTS: Record<Tone, number> = { bad: 2, good: 2, plain: 1, roll: 0 };

/** Where room is short, what came about matters more than the dice. */
function weightiest(lines: readonly StoryLine[], most: number): readonly StoryLine[] {
  const chosen = new Set(lines.toSorted((a, b) => WEIGHTS[b.tone] - WEIGHTS[a.tone]).slice(0, most));
  return lines.filter((line) => chosen.has(line));
}

export function StoryLines({ lines, since, isBrief = false, marked = [] }: StoryProps) {
  const most = isBrief ? MOST_LINES.brief : MOST_LINES.full;
  const shown = weightiest(lines, most);
  return (
    <span class="lines">
      {shown.map(({ at, text, tone }, index) => {
        const before = shown[index - 1]?.at ?? since ?? at;
        const isLater = momentFrom(before, at) !== timeOfDay(before);
        return (
          <span class={marked.some((line) => line.text === text) ? `${tone} differs` : tone}>
            {isLater && <time>{momentFrom(before, at)}</time>}
            {text}
          </span>
        );
      })}
      {lines.length > shown.length && (
        <span class="roll">and {counted(lines.length - shown.length, 'more line')}</span>
      )}
    </span>
  );
}
