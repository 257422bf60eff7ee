import { capitalised, dayAndTime, expeditionIn, itemNames, listed, placeName } from '@tallystone/core';
import { useMemo } from 'preact/hooks';
import type { Timeline } from '../table/timeline.ts';

interface DropsProps {
  readonly timeline: Timeline;
  readonly step: number;
  readonly onStep: (step: number) => void;
}

function dropsOf(timeline: Timeline) {
  const { chronicle } = timeline;
  return chronicle.events.flatMap((event, position) => {
    if (event.type !== 'dropped' && event.type !== 'shed') return [];
    const scene = chronicle.sceneAt(position);
    return {
      step: timeline.stepOf(chronicle.at(position).entry.entry) ?? 0,
      where: `${placeName(expeditionIn(scene.state).place, scene)}, ${dayAndTime(scene.state.now)}`,
      what: `${scene.name(event.who)}: ${listed(itemNames(event.things, scene.rules))}`,
    };
  });
}

/** What has been dropped so far, and where, with the latest first. */
export function Drops({ timeline, step, onStep }: DropsProps) {
  const all = useMemo(() => dropsOf(timeline), [timeline]);
  const sofar = all.filter((drop) => drop.step <= step).toReversed();
  return (
    <section class="card drops" aria-label="What was dropped where">
      <h3>What was dropped where</h3>
      {sofar.length === 0 && <p class="faint">Nothing yet.</p>}
      {sofar.map((drop, index) => (
        <>
          {drop.where !== sofar[index - 1]?.where && (
            <button class="value" onClick={() => onStep(drop.step)}>
              {capitalised(drop.where)}
            </button>
          )}
          <p>{drop.what}</p>
        </>
      ))}
    </section>
  );
}
