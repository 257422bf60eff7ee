import { DAY, formatDuration, HOUR, type Entry, type Seat } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { vocabularyOf, writeWho } from '../../kernel/grammar/vocabulary.ts';
import { Scene } from '../../kernel/story/scene.ts';

/** A rest of this length is a night to most people. */
const NIGHT_LONG = 6 * HOUR;

/** Says so if an entry has probably done what was not meant, with the line that was. `before` is how things stood. */
export function cautionAbout({ text, command: { action }, events }: Entry, before: View): string | null {
  const scene = new Scene(before.state, before.firstRules);
  const written = (who: readonly Seat[]) => writeWho(who, vocabularyOf(before));
  const instead = (harm: string, meant: string) =>
    `${harm} If that was not meant, undo it and write: ${meant}`;

  const sleepless = [
    ...new Set(events.flatMap((event) => (event.type === 'stayed-awake' && event.judged ? event.who : []))),
  ];
  if (
    (action.type === 'wait' || action.type === 'rest') &&
    (sleepless.length > 0 || (action.type === 'rest' && action.seconds >= NIGHT_LONG))
  ) {
    const { seconds } = action;
    const meant =
      seconds >= DAY ? `downtime ${Math.floor(seconds / DAY)}d` : `sleep party ${formatDuration(seconds)}`;
    return instead(`Nobody goes to sleep in a "${action.type}".`, meant);
  }
  if (action.type === 'sleep' && action.who !== 'party' && sleepless.length > 0)
    return instead(
      `${scene.names(sleepless)} stayed up all that while.`,
      `sleep party ${formatDuration(action.seconds ?? 0)}`,
    );

  const isForced = events.some(
    (event) => event.type === 'travelled' && event.seconds > before.rules.travel.marchingDay,
  );
  if (action.type === 'travel' && isForced)
    return instead(
      'That is more than a day’s march, and so a forced one.',
      `${text.replace(/ (?:\S*d\d+|why)=.*/u, '')} camping`,
    );

  const cutShort = events.flatMap((event) =>
    event.type === 'woke' && event.night !== 'full' ? event.who : [],
  );
  const othersSleepOn = before.state.characters.some(
    ({ night }, seat) =>
      night && action.type === 'wake' && action.who !== 'party' && !action.who.includes(seat),
  );
  if (cutShort.length > 0 && othersSleepOn)
    return instead(
      'A "wake" ends the night and judges it, which a turn on watch does not.',
      `interrupt ${written(cutShort)} 2h`,
    );
  return null;
}
