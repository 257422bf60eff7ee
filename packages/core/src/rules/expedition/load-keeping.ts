// What a load system costs a table to keep, and the choices that it puts to the party. Both are counted by stops,
// since a player brings a sheet up to date once before moving on, however many things changed hands.
import type { EventOf, PlaceId, Stack } from '@tallystone/events';
import type { Game } from '../../kernel/game/game.ts';
import { withSeat } from '../../kernel/state/by-seat.ts';
import type { Reducers } from '../../kernel/state/reducer.ts';
import type { StateDraft } from '../../kernel/state/state.ts';
import { membersOf } from '../encounter/muster.ts';
import { countIn } from '../gear/pile.ts';
import { loadOf, partyLoad } from '../load/rating.ts';
import { areSame } from '../load/ticks.ts';

type Noted = EventOf<'sheets-noted'>;

export interface LoadBook {
  /** By seat, what each sheet said at the last stop of this trip, and the most lines that it has ever had. */
  sheets: readonly (Noted['sheets'][number] | undefined)[];
  longest: readonly (number | undefined)[];
  pace: number;
  /** The items that have been picked up and put down since. */
  taken: readonly string[];
  dropped: readonly string[];
  /** The rooms in which loot was left on this trip, and the latest encounter in which some was thrown. */
  leftIn: readonly PlaceId[];
  thrownIn: number;

  changes: number;
  stepChanges: number;
  left: number;
  swapped: number;
  thrown: number;
  slowed: number;
}

export const newLoadBook = (): LoadBook => ({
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
});

/** Brings the sheets up to date, as the party is about to move on. */
export function noteSheets(game: Game, book: Readonly<LoadBook>): void {
  const sheets: Noted['sheets'][number][] = [];
  let isHeavier = false;
  for (const who of membersOf(game)) {
    const { totals, step, overloaded, lines } = loadOf(game, who);
    const before = book.sheets[who];
    const now = step + Number(overloaded);
    if (before?.step === now && before.lines >= lines && areSame(before.totals, totals)) continue;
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

const bookIn = ({ expedition }: StateDraft) => expedition?.ledger.loads;

export function enterSheets(state: StateDraft, noted: Noted): void {
  const book = bookIn(state);
  if (!book) return;
  for (const sheet of noted.sheets) {
    const before = book.sheets[sheet.who] ?? sheet;
    book.changes += Number(!areSame(before.totals, sheet.totals));
    book.stepChanges += Number(before.step !== sheet.step);
    book.sheets = withSeat(book.sheets, sheet.who, sheet, undefined);
    if (sheet.lines > (book.longest[sheet.who] ?? -1))
      book.longest = withSeat(book.longest, sheet.who, sheet.lines, undefined);
  }
  book.pace = noted.pace;
  book.taken = book.dropped = [];
  book.swapped += Number(noted.swapped);
  book.slowed += Number(noted.slowed);
}

function withItems(items: readonly string[], things: readonly Stack[]): readonly string[] {
  return things.reduce((so, { item }) => (so.includes(item) ? so : [...so, item]), items);
}

export const loadKeeping: Reducers<'trip-began' | 'picked-up' | 'dropped' | 'treasure-thrown' | 'moved'> = {
  // Packing in town is not counted.
  'trip-began'(state) {
    Object.assign(bookIn(state) ?? {}, { sheets: [], pace: 0, taken: [], dropped: [], leftIn: [] });
  },
  'picked-up'(state, { things }) {
    const book = bookIn(state);
    if (book) book.taken = withItems(book.taken, things);
  },
  dropped(state, { things }) {
    const book = bookIn(state);
    if (book) book.dropped = withItems(book.dropped, things);
  },
  'treasure-thrown'(state) {
    const book = bookIn(state);
    if (!book) return;
    book.thrown += Number(book.thrownIn !== state.fights.met);
    book.thrownIn = state.fights.met;
    book.dropped = [];
  },
  moved(state, { leftFor }) {
    const book = bookIn(state);
    const room = state.expedition?.cameFrom ?? -1;
    if (!book || room < 0 || leftFor === null || leftFor === 'fear' || book.leftIn.includes(room)) return;
    book.left++;
    book.leftIn = [...book.leftIn, room];
  },
};
