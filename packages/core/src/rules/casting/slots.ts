import { DAY, HOUR, largest, type Seat } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { perStats } from '../../kernel/game/memo.ts';
import { copyEach } from '../../kernel/state/copy-each.ts';
import { diceOf, localsAt } from '../conditions/formulas.ts';
import { castingModifier } from '../spells/spell.ts';
import { classOf, repertoireOf, type Known } from './repertoire.ts';

declare module '../../kernel/state/state.ts' {
  interface NonStatFields {
    /** One whose `until` has passed is back already. */
    slotsSpent: readonly { readonly pool: string; readonly spell: string; readonly until: number | null }[];
  }
}

/** By level. By the SRD, a modifier of a spell's level or more gives one more of it, and another for each 4 beyond. */
const dailySlots = perStats((view, who): readonly number[] => {
  const rows = classOf(view, who)?.spellsPerDay ?? [];
  const row = rows[Math.min(view.character(who).sheet.level, rows.length) - 1] ?? [];
  return copyEach(row, (slots, level) => {
    const beyond = castingModifier(view, who) - level;
    return slots + (level === 0 || beyond < 0 ? 0 : 1 + Math.floor(beyond / 4));
  });
});

const slotsOfLevel = (view: View, who: Seat, level: number) => dailySlots(view, who)[level] ?? 0;

function usesOf(view: View, who: Seat, { perDay }: Known): number {
  return perDay === null ? 0 : largest(diceOf(view, who, perDay, localsAt(view.character(who).sheet.level)));
}

function spentBy(view: View, who: Seat, key: 'pool' | 'spell', value: string): number {
  let spent = 0;
  for (const slot of view.character(who).slotsSpent)
    if (slot[key] === value && (slot.until === null || slot.until > view.state.now)) spent++;
  return spent;
}

/** What would pay for a spell: its own uses, or the lowest slot that it fits. Null if there is none left. */
export function poolFor(view: View, who: Seat, known: Known): string | null {
  const { id, level } = known.spell;
  if (known.perDay !== null) return spentBy(view, who, 'pool', id) < usesOf(view, who, known) ? id : null;
  for (let slot = level; slot < dailySlots(view, who).length; slot++)
    if (spentBy(view, who, 'pool', String(slot)) < slotsOfLevel(view, who, slot)) return String(slot);
  return null;
}

/** Of level 1 and above. */
export function spellsLeft(view: View, who: Seat): number {
  let left = 0;
  for (let level = 1; level < dailySlots(view, who).length; level++)
    left += Math.max(0, slotsOfLevel(view, who, level) - spentBy(view, who, 'pool', String(level)));
  return left;
}

/** A spell that is not the caster's, or is beyond their level, is cast on the GM's word, and nothing counts it. */
function counted(view: View, who: Seat, id: string): Known | undefined {
  const known = repertoireOf(view, who).find(({ spell }) => spell.id === id);
  return known && usesOf(view, who, known) + slotsOfLevel(view, who, known.spell.level) > 0
    ? known
    : undefined;
}

export function hasRunOut(view: View, who: Seat, id: string): boolean {
  const known = counted(view, who, id);
  return known !== undefined && poolFor(view, who, known) === null;
}

/** Powers come back at midnight. */
export function spendSlot(game: Game, who: Seat, id: string): void {
  const known = counted(game, who, id);
  const pool = known ? poolFor(game, who, known) : null;
  if (pool === null) return;
  const hour = pool === id ? 0 : (classOf(game, who)?.praysAt ?? null);
  const { now } = game.state;
  const until = hour === null ? null : now + DAY - ((now + DAY - hour * HOUR) % DAY);
  game.emit({ type: 'slot-spent', who, pool, spell: id, until });
}

/**
 * Each level's slots are dealt in turn to the highest spells on the list that fit them. A cure needs none. Null for a
 * caster who does not prepare spells.
 */
const preparedBy = perStats((view, who): readonly string[] | null => {
  if (!classOf(view, who)?.prepares) return null;
  const list = repertoireOf(view, who).filter(({ perDay, heals }) => perDay === null && !heals);
  const prepared: string[] = [];
  let choices: Known[] = [];
  for (let level = 0; level < dailySlots(view, who).length; level++) {
    const ofLevel = list.filter(({ spell }) => spell.level === level);
    if (ofLevel.length > 0) choices = ofLevel;
    for (let slot = 0, slots = slotsOfLevel(view, who, level); slot < slots; slot++)
      prepared.push(choices[slot % choices.length]?.spell.id ?? '');
  }
  return prepared;
});

function isPrepared(view: View, who: Seat, { spell, perDay, heals }: Known): boolean {
  const prepared = perDay === null && !heals ? preparedBy(view, who) : null;
  if (prepared === null) return true;
  let copies = 0;
  for (const id of prepared) if (id === spell.id) copies++;
  return copies > 0 && spentBy(view, who, 'spell', spell.id) < copies;
}

function canCast(view: View, who: Seat, known: Known): boolean {
  return isPrepared(view, who, known) && poolFor(view, who, known) !== null;
}

type Sort = (known: Known, view: View, who: Seat) => boolean;

/** The spells of a sort that someone who is left to choose could cast now, in the order of their list. */
export function castable(view: View, who: Seat, suits: Sort): Known[] {
  return repertoireOf(view, who).filter((known) => suits(known, view, who) && canCast(view, who, known));
}

export function firstCastable(view: View, who: Seat, suits: Sort): Known | undefined {
  for (const known of repertoireOf(view, who))
    if (suits(known, view, who) && canCast(view, who, known)) return known;
  return undefined;
}

/** Those of someone's spells, powers aside, that their level lets them cast at all. */
export function dailySpells(view: View, who: Seat, suits: (known: Known) => boolean): Known[] {
  return repertoireOf(view, who).filter(
    (known) => known.perDay === null && suits(known) && slotsOfLevel(view, who, known.spell.level) > 0,
  );
}
