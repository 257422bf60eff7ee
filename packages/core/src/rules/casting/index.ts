import {
  fieldOf,
  type castingEvents,
  type castingRefusals,
  type RulesetDocument,
  type TypesIn,
} from '@tallystone/events';
import casters from '../../../../../rulesets/srd-casters.yaml';
import type { System } from '../../kernel/engine/system.ts';
import { editNonStats } from '../../kernel/state/state.ts';
import { numberField } from '../../kernel/status/field.ts';
import { untold, type Chapter } from '../../kernel/story/chapter.ts';
import { spaced } from '../../kernel/story/scene.ts';
import { faultsOfCasters } from './repertoire.ts';
import { hasRunOut, spellsLeft, spendSlot } from './slots.ts';

const story: Chapter<TypesIn<typeof castingEvents>, (typeof castingRefusals)[number]> = {
  events: { 'slot-spent': untold },
  stats: { light: untold },
  refusals: {
    'no-spells-left': (name, spell) =>
      `${name} has nothing left today for ${spaced(spell)}; add "free" to allow it`,
  },
};

const inOrder = (a: string, b: string) => Number(a > b) - Number(a < b);

/** Who can cast what, and how often. */
export const castingSystem: System = {
  defaults: fieldOf(casters, 'rules') as RulesetDocument,
  character: {
    initial: { slotsSpent: [] },
    copy(from, to) {
      to.slotsSpent = from.slotsSpent;
    },
    moveTimes(caster, move) {
      if (caster.slotsSpent.length === 0) return;
      caster.slotsSpent = caster.slotsSpent.map((slot) => ({
        ...slot,
        until: slot.until && move(slot.until),
      }));
    },
  },
  reducers: {
    'slot-spent'(state, { who, pool, spell, until }) {
      const caster = editNonStats(state, who);
      const spent = caster.slotsSpent.filter((slot) => slot.until === null || slot.until > state.now);
      caster.slotsSpent = [...spent, { pool, spell, until }].toSorted(
        (a, b) => inOrder(a.pool, b.pool) || inOrder(a.spell, b.spell),
      );
    },
  },
  reactions: {
    woke(state, { who, night }) {
      if (night !== 'full' || state.characters[who]?.slotsSpent.length === 0) return;
      const caster = editNonStats(state, who);
      caster.slotsSpent = caster.slotsSpent.filter(({ until }) => until !== null);
    },
  },
  hooks: {
    hasRunOut,
    spendSlot,
    faultsAsWritten: faultsOfCasters,
    characterFields: (who) => ({
      spellsLeft: numberField((view) => spellsLeft(view, who), {
        inputs: ['abilities.int', 'abilities.wis', 'abilities.cha'],
      }),
    }),
  },
  story,
};
