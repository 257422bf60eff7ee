import type { EventOf, Holding, inventoryEvents, Seat, TypesIn } from '@tallystone/events';
import { copyEach } from '../../kernel/state/copy-each.ts';
import { unchanged, type Reducers } from '../../kernel/state/reducer.ts';
import { editCharacter, editNonStats, type StateDraft } from '../../kernel/state/state.ts';
import type { Gear } from '../gear/gear.ts';
import { heaped, lessened, type Pile } from '../gear/pile.ts';
import { otherEnd, partnersOf, rehoused, resized, withAdded, withRemoved } from '../gear/stacks.ts';

function change(state: StateDraft, who: Seat, changed: (gear: Gear) => Partial<Gear>): void {
  const character = editCharacter(state, who);
  const { stacks, stored, helping, mount, riders } = character.gear;
  character.gear = Object.assign({ stacks, stored, helping, mount, riders }, changed(character.gear));
}

const isReady = ({ place }: Holding) => place === 'ready';

/** Changes a character's stacks, and the other end of any that is shared. */
function changing(apply: (stacks: readonly Holding[], things: readonly Holding[]) => readonly Holding[]) {
  return (state: StateDraft, who: Seat, things: readonly Holding[]): void => {
    const character = things.some(isReady) ? editCharacter(state, who) : editNonStats(state, who);
    const { stacks, stored, helping, mount, riders } = character.gear;
    character.gear = { stacks: apply(stacks, things), stored, helping, mount, riders };
    for (const thing of things) {
      for (const helper of partnersOf(thing))
        change(state, helper, (gear) => ({ helping: apply(gear.helping, [otherEnd(thing, who, helper)]) }));
    }
  };
}

const gain = changing(withAdded);
export const lose = changing(withRemoved);

function drop(state: StateDraft, { who, things }: EventOf<'dropped' | 'shed'>): void {
  lose(state, who, things);
  state.ground = heaped(state.ground, things);
}

export function putInStore(state: StateDraft, who: Seat, things: Pile): void {
  change(state, who, ({ stored }) => ({ stored: heaped(stored, things) }));
}

const noLongerFound = (stack: Holding) => resized(stack, stack.count, 0);

export const inventoryReducers: Reducers<TypesIn<typeof inventoryEvents>> = {
  equipped: (state, { who, things }) => gain(state, who, things),
  'picked-up'(state, { who, things }) {
    gain(state, who, things);
    state.ground = lessened(state.ground, things);
  },
  dropped: drop,
  shed: drop,
  'handed-over'(state, { who, to, things, received }) {
    lose(state, who, things);
    gain(state, to, received);
  },
  bought(state, { who, things, paid, change: coins }) {
    lose(state, who, paid);
    gain(state, who, [...coins, ...things]);
  },
  sold(state, { who, things, coins }) {
    lose(state, who, things);
    gain(state, who, coins);
  },
  spent(state, { who, paid, change: coins, to, received }) {
    lose(state, who, paid);
    gain(state, who, coins);
    if (to !== null) gain(state, to, received);
  },
  'used-up': (state, { who, things }) => lose(state, who, things),
  'item-used': unchanged,
  'dug-out': unchanged,
  rearranged(state, { who, things, place, into }) {
    change(state, who, ({ stacks }) => {
      // It keeps its line of the list, on which being at hand depends.
      const line = stacks.findIndex(({ item }) => item === things[0]?.item);
      const moved = things.map((thing) => rehoused(thing, place, into, thing.partner));
      return { stacks: withAdded(withRemoved(stacks, things), moved, line) };
    });
  },
  stored(state, { who, things }) {
    lose(state, who, things);
    putInStore(state, who, things);
  },
  fetched(state, { who, things }) {
    gain(state, who, things);
    change(state, who, ({ stored }) => ({ stored: lessened(stored, things) }));
  },
  mounted(state, { who, beast }) {
    change(state, who, () => ({ mount: beast }));
    change(state, beast, ({ riders }) => ({ riders: [...riders, who].toSorted((a, b) => a - b) }));
  },
  dismounted(state, { who, beast }) {
    change(state, who, () => ({ mount: null }));
    change(state, beast, ({ riders }) => ({ riders: riders.filter((rider) => rider !== who) }));
  },
  reordered(state, { who, items }) {
    const rank = ({ item }: Holding) => (items.includes(item) ? items.indexOf(item) : items.length);
    change(state, who, ({ stacks }) => ({ stacks: stacks.toSorted((a, b) => rank(a) - rank(b)) }));
  },
  recalculated(state, { who }) {
    change(state, who, ({ stacks, helping }) => ({
      stacks: copyEach(stacks, noLongerFound),
      helping: copyEach(helping, noLongerFound),
    }));
  },
};
