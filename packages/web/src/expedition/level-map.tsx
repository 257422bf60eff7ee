import { useSignal } from '@preact/signals';
import { expeditionIn, levelAt, type View } from '@tallystone/core';
import { DungeonMap, marksOfMoment } from '@tallystone/views/expedition';
import { useLayoutEffect } from 'preact/hooks';
import { Tabs } from '../parts/tabs.tsx';

const named = (level: number) => `Level ${level}`;

/** One level at a time. It follows the party up and down the stairs. */
export function LevelMap({ scene }: { readonly scene: View }) {
  const { site, place } = expeditionIn(scene.state);
  const levels = [...new Set(site.rooms.map(({ level }) => level))].toSorted((a, b) => a - b);
  const partysLevel = levelAt(site, place) || levelAt(site, site.entrance);
  const chosen = useSignal(named(partysLevel));
  useLayoutEffect(() => void (chosen.value = named(partysLevel)), [place]);
  const level = levels.find((other) => named(other) === chosen.value) ?? partysLevel;
  return (
    <section class="card dungeon" aria-label="The map">
      <Tabs label="Levels" choices={levels.map(named)} chosen={chosen} />
      <DungeonMap site={site} marks={marksOfMoment(scene)} level={level} />
      <p class="faint">
        The party is in the thick border. † counts deaths, and a bar is treasure that lies there.
      </p>
    </section>
  );
}
