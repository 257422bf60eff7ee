import { type Band, GM, LIMITS, perKey, type PlaceId, type Room, type Supply } from '@tallystone/events';
import type { Purpose } from '../../kernel/dice/dice.ts';
import { happens, pick } from '../../kernel/game/chance.ts';
import type { Game } from '../../kernel/game/game.ts';
import { roll } from '../../kernel/game/rolls.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { mergedBand } from '../encounter/band.ts';
import { addToPile, type Pile } from '../gear/pile.ts';
import { worthOf } from '../gear/treasure.ts';
import { tableFor, tablesOf } from './tables.ts';

/** A room is stocked once, on first sight, so every variant of the rules finds the same things in it. */
const forRoom = (place: PlaceId, rule: string): Purpose => ({ who: GM, rule, about: '', occasion: place });

const ONE = { count: 0, sides: 0, plus: 1, times: 1 };
const KINDS = ['monster', 'trap', 'special', 'empty'] as const;

const facesOf = perKey((stocking: Rulebook['stocking']) =>
  KINDS.flatMap((kind) => Array.from({ length: stocking[kind].faces }, () => kind)),
);

type Contents = Pick<Room, 'monsters' | 'trap' | 'hoards' | 'treasure'>;

export function stock(game: Game, place: PlaceId, room: Room): void {
  const { monsters, trap, hoards, treasure } = room.stocked ? rollContents(game, place, room.level) : room;
  const foes = rollBand(game, forRoom(place, 'stocking.number'), monsters);
  const lots = hoards.reduceRight(
    (later, id) => [...(tablesOf(game.rules).hoards.get(id) ?? []), ...later],
    treasure,
  );
  const hoard = rollTreasure(game, forRoom(place, 'stocking.treasure'), lots);
  game.emit({ type: 'room-stocked', foes, trap, hoard, worth: worthOf(hoard, game.rules) });
}

function rollContents(game: Game, place: PlaceId, level: number): Contents {
  const { stocking } = game.rules;
  const table = tableFor(tablesOf(game.rules), level);
  const purpose = forRoom(place, 'stocking.contents');
  const kind = pick(game, purpose, facesOf(stocking)) ?? 'empty';
  const hoard =
    happens(game, purpose, stocking[kind].treasure) && (kind === 'monster' ? table.guarded : table.unguarded);
  return {
    monsters: (kind === 'monster' && pick(game, purpose, table.monsters)) || [],
    trap: (kind === 'trap' && pick(game, purpose, table.traps)) || null,
    hoards: hoard ? [hoard] : [],
    treasure: [],
  };
}

function comesUp(game: Game, purpose: Purpose, { percent }: Supply): boolean {
  return happens(game, purpose, { faces: percent, sides: 100 });
}

export function rollBand(game: Game, purpose: Purpose, supplies: readonly Supply[]): Band | null {
  let room = LIMITS.monsters;
  const groups = supplies.map((supply) => {
    const amount = supply.amount ?? game.rules.monsters.get(supply.id).number;
    const count = comesUp(game, purpose, supply) ? Math.min(room, roll(game, purpose, amount)) : 0;
    room -= Math.max(0, count);
    return { monster: supply.id, count };
  });
  const band = mergedBand(groups);
  return band.length > 0 ? band : null;
}

function rollTreasure(game: Game, purpose: Purpose, lots: readonly Supply[]): Pile {
  let pile: Pile = [];
  for (const lot of lots) {
    const count = comesUp(game, purpose, lot) ? roll(game, purpose, lot.amount ?? ONE) : 0;
    if (count > 0) pile = addToPile(pile, lot.id, count);
  }
  return pile;
}
