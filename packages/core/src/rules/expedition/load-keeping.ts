// What a load system costs a table to keep, and the choices that it puts to the party. Both are counted by stops,
// since a player brings a sheet up to date once before moving on, however many things changed hands.
import { deepEqual, type EventOf, type PlaceId, type Stack } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import type { Reducers } from '../../kernel/state/reducer.ts';
import type { StateDraft } from '../../kernel/state/state.ts';
import { musterOf } from '../encounter/muster.ts';
import { countIn } from '../gear/pile.ts';
import { loadOf, partyLoad } from '../load/rating.ts';

type Noted = EventOf<'sheets-noted'>;

/** It is replaced, and never changed in place. */
export interface LoadBook {
  /** By seat, what each sheet said at the last stop of this trip, and the most lines that it has ever had. */
  readonly sheets: readonly (Noted['sheets'][number] | undefined)[];
  readonly longest: readonly (number | undefined)[];
  readonly pace: number;
  /** The items that have been picked up and put down since. */
  readonly taken: readonly string[];
  readonly dropped: readonly string[];
  /** The rooms in which loot was left on this trip, and the latest encounter in which some was thrown. */
  readonly leftIn: readonly PlaceId[];
  readonly thrownIn: number;

  readonly changes: number;
  readonly stepChanges: number;
  readonly left: number;
  readonly swapped: number;
  readonly thrown: number;
  readonly slowed: number;
}

export const NEW_LOAD_BOOK: LoadBook = {
  sheets: [],
  longest: [],
  pace: 0,
  taken: [],
  dropped: [],
  leftIn: [],
  thrownIn: -1,
  changes: 0,
  stepChanges: 0,
  left: 0,
  swapped: 0,
  thrown: 0,
  slowed: 0,
};

/** Brings the sheets up to date, as the party is about to move on. */
export function noteSheets(game: Game, book: LoadBook): void {
  const sheets: Noted['sheets'][number][] = [];
  let isHeavier = false;
  for (const who of musterOf(game).members) {
    const { totals, step, overloaded, lines } = loadOf(game, who);
    const before = book.sheets[who];
    const now = step + Number(overloaded);
    if (before?.step === now && before.lines >= lines && isSame(before.totals, totals)) continue;
    sheets.push({ who, totals, step: now, lines });
    isHeavier ||= now > (before?.step ?? now);
  }
  const { pace } = partyLoad(game);
  if (sheets.length + book.taken.length + book.dropped.length === 0 && pace === book.pace) return;

  const isLoot = (item: string) => game.rules.items.get(item).treasure;
  const loot = book.taken.filter(isLoot);
  const swapped = book.dropped.some(
    (item) => isLoot(item) && countIn(game.state.ground, item) > 0 && loot.some((other) => other !== item),
  );
  const slowed = loot.length > 0 && isHeavier && pace < book.pace;
  game.emit({ type: 'sheets-noted', sheets, pace, swapped, slowed });
}

const isSame = (a: readonly number[], b: readonly number[]) => a.every((total, count) => total === b[count]);

function write(state: StateDraft, changed: (book: LoadBook) => Partial<LoadBook>): void {
  const ledger = state.expedition?.ledger;
  if (ledger) ledger.loads = { ...ledger.loads, ...changed(ledger.loads) };
}

export function enterSheets(state: StateDraft, noted: Noted): void {
  write(state, (book) => {
    let { changes, stepChanges } = book;
    const [sheets, longest] = [[...book.sheets], [...book.longest]];
    for (const sheet of noted.sheets) {
      const before = sheets[sheet.who] ?? sheet;
      changes += Number(!deepEqual(before.totals, sheet.totals));
      stepChanges += Number(before.step !== sheet.step);
      while (sheets.length < sheet.who) sheets.push(undefined);
      while (longest.length < sheet.who) longest.push(undefined);
      sheets[sheet.who] = sheet;
      longest[sheet.who] = Math.max(longest[sheet.who] ?? 0, sheet.lines);
    }
    const [swapped, slowed] = [book.swapped + Number(noted.swapped), book.slowed + Number(noted.slowed)];
    return {
      sheets,
      longest,
      pace: noted.pace,
      taken: [],
      dropped: [],
      changes,
      stepChanges,
      swapped,
      slowed,
    };
  });
}

const withItems = (items: readonly string[], things: readonly Stack[]) => [
  ...new Set([...items, ...things.map(({ item }) => item)]),
];

export const loadKeeping: Reducers<'trip-began' | 'picked-up' | 'dropped' | 'treasure-thrown' | 'moved'> = {
  // Packing in town is not counted.
  'trip-began': (state) => write(state, () => ({ sheets: [], pace: 0, taken: [], dropped: [], leftIn: [] })),
  'picked-up': (state, { things }) => write(state, ({ taken }) => ({ taken: withItems(taken, things) })),
  dropped: (state, { things }) => write(state, ({ dropped }) => ({ dropped: withItems(dropped, things) })),
  'treasure-thrown'(state) {
    const { met } = state.fights;
    write(state, ({ thrown, thrownIn }) => ({
      thrown: thrown + Number(thrownIn !== met),
      thrownIn: met,
      dropped: [],
    }));
  },
  moved(state, { leftFor }) {
    const room = state.expedition?.cameFrom ?? -1;
    if (room < 0 || leftFor === null || leftFor === 'fear') return;
    write(state, ({ left, leftIn }) =>
      leftIn.includes(room) ? {} : { left: left + 1, leftIn: [...leftIn, room] },
    );
  },
};
