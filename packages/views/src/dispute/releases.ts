import { releaseName, type Comparison, type Log } from '@tallystone/core';
import { BEHAVIOUR_VERSION, deepEqual } from '@tallystone/events';

const MOST_RANGES = 12;

/** "the opening and entries 3 to 5 and 9", for numbers in rising order. */
export function entriesText(numbers: readonly number[]): string {
  const entries = numbers.filter((number) => number > 0);
  const starts = entries.filter((number, index) => entries[index - 1] !== number - 1);
  const ends = entries.filter((number, index) => entries[index + 1] !== number + 1);
  const ranges = starts.map((start, index) =>
    start === ends[index] ? `${start}` : `${start} to ${ends[index]}`,
  );
  const shown = ranges.length > MOST_RANGES ? [...ranges.slice(0, MOST_RANGES), 'more'] : ranges;
  const list = `${entries.length > 1 ? 'entries' : 'entry'} ${new Intl.ListFormat('en-GB').format(shown)}`;
  return [...(numbers.includes(0) ? ['the opening'] : []), ...(entries.length > 0 ? [list] : [])].join(
    ' and ',
  );
}

/** The lines that each version of the rules wrote. The header is 0. */
export function linesByVersion({ header, history }: Log): Map<number, number[]> {
  const byVersion = new Map([[header.behaviour, [0]]]);
  for (const { behaviour, entry } of history.lines) {
    if (!byVersion.get(behaviour)?.push(entry)) byVersion.set(behaviour, [entry]);
  }
  return byVersion;
}

/** As `linesByVersion`, but what an amendment has decided again counts as its release's. */
function decidedByVersion({ header, history, campaign }: Log): Map<number, number[]> {
  const standing = new Map(history.standing.map(({ entry, behaviour }) => [entry, behaviour]));
  const opener = deepEqual(campaign.opening, header.opening)
    ? undefined
    : history.lines.findLast((line) => 'edit' in line && line.start?.opening === campaign.opening);
  const byVersion = new Map([[(opener ?? header).behaviour, [0]]]);
  for (const { entry, behaviour: written } of history.lines) {
    const behaviour = standing.get(entry) ?? written;
    if (!byVersion.get(behaviour)?.push(entry)) byVersion.set(behaviour, [entry]);
  }
  return byVersion;
}

/** Which release's rules decided what. A log that is all this release's needs nothing said. */
export function releaseSentences(log: Log): string[] {
  const byVersion = [...decidedByVersion(log)];
  if (byVersion.every(([behaviour]) => behaviour === BEHAVIOUR_VERSION)) return [];
  return byVersion.map(
    ([behaviour, lines]) => `The rules of ${releaseName(behaviour)} decided ${entriesText(lines)}.`,
  );
}

/** What a GM has to know of a change of release, before a variation goes into the log. */
export function driftSentences({
  kept,
  redecided,
}: Pick<Comparison['release'], 'kept' | 'redecided'>): string[] {
  const named = (entries: readonly number[]) => entriesText(entries.toSorted((a, b) => a - b));
  const all = [...kept, ...redecided];
  if (all.length === 0) return [];
  const where = (entries: readonly number[]) =>
    entries.length === all.length ? 'there' : `on ${named(entries)}`;
  return [
    [
      `Even with no change, today’s rules would decide ${named(all)} differently from the release that recorded ${all.length > 1 ? 'them' : 'it'}.`,
      ...(redecided.length > 0
        ? [`The change has a bearing ${where(redecided)}, so today’s rules decide.`]
        : []),
      ...(kept.length > 0 ? [`The change has no bearing ${where(kept)}, so the record stands.`] : []),
    ].join(' '),
  ];
}
