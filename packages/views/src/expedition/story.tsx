import { dayOf, timeOfDay, type StoryLine } from '@tallystone/core';

export const STORY_STYLE = `
.story { margin: 0.5rem 0; border-top: 1px solid var(--rule); padding-top: 0.5rem; }
.story summary { cursor: pointer; font-weight: 600; }
.story h3 { margin: 1rem 0 0.25rem; }
.story p { margin: 0; padding-left: 3.5rem; text-indent: -3.5rem; }
.story time { display: inline-block; width: 3.5rem; text-indent: 0; color: var(--faint); font-variant-numeric: tabular-nums; }
.story:not(:has(input:checked)) .roll { display: none; }
`;

/** A run's story, folded away until it is wanted, and with the blow-by-blow hidden until that is. */
export function Story({ about, lines }: { about: string; lines: readonly StoryLine[] }) {
  let shown = '';
  return (
    <details class="story">
      <summary>{about}</summary>
      <label class="faint">
        <input type="checkbox" /> Show every roll
      </label>
      {lines.map(({ at, text, tone }, index) => {
        const time = timeOfDay(at);
        const isNew = tone !== 'roll' && time !== shown;
        if (isNew) shown = time;
        return (
          <>
            {dayOf(at) !== dayOf(lines[index - 1]?.at ?? -Infinity) && <h3>Day {dayOf(at)}</h3>}
            <p class={tone}>
              <time>{isNew ? time : ''}</time>
              {text}
            </p>
          </>
        );
      })}
    </details>
  );
}
