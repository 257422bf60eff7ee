import {
  perKey,
  Table,
  writtenSpellsIn,
  type DiceFormula,
  type Problem,
  type Row,
  type Ruleset,
  type Seat,
  type WrittenSpell,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type { View } from '../../kernel/game/game.ts';
import { perPart } from '../../kernel/game/memo.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { faultsOfFormula } from '../conditions/line-faults.ts';
import { spellsOf } from '../spells/spell.ts';

/** A spell that someone has, with what it is good for. */
export interface Known {
  readonly spell: Row<WrittenSpell>;
  /** For a power, its uses. Other spells take the day's slots. */
  readonly perDay: DiceFormula | null;
  readonly heals: boolean;
  readonly shedsLight: boolean;
}

export const isCure = ({ heals }: Known) => heals;
export const isAttack = ({ spell }: Known) => spell.targets === 'foes';

const writtenUnder = perKey((rules: Ruleset) => new Table<WrittenSpell>('spell', writtenSpellsIn(rules)));

export function classOf(view: View, who: Seat) {
  const calling = view.character(who).sheet.class;
  return calling === null ? null : view.rules.classes.get(calling);
}

const sheetOf = (view: View, who: Seat) => view.character(who).sheet;

export const repertoireOf = perPart(sheetOf, (sheet, rules): readonly Known[] => {
  const calling = sheet.class === null ? null : rules.classes.get(sheet.class);
  const written = writtenUnder(rules);
  const known = (name: string, perDay: DiceFormula | null): Known[] => {
    const id = written.find(name);
    if (id === undefined) return [];
    const spell = written.get(id);
    const effects = spell.effects.flatMap((line) => line.effects);
    const heals = effects.some((effect) => effect.kind === 'heal' && effect.to === 'hp');
    const shedsLight = effects.some((effect) => effect.kind === 'modifier' && effect.stat === 'light');
    return [{ spell, perDay, heals, shedsLight }];
  };
  return [
    ...(calling?.powers.rows ?? []).flatMap(({ id, perDay }) => known(id, perDay)),
    ...(sheet.spells ?? calling?.spells ?? []).flatMap((name) => known(name, null)),
  ];
});

export function faultsOfCasters(rules: Rulebook): Problem[] {
  if (rules.document.classes === rules.tables.defaults.classes) return [];
  const unknown = (name: string) =>
    E.match(
      (fault: string) => [fault],
      () => [],
    )(spellsOf(rules).lookUp(name));
  return rules.classes.rows.flatMap(({ id, spells, powers }) => [
    ...spells.flatMap((name, index) =>
      unknown(name).map((message) => ({ path: ['classes', id, 'spells', String(index)], message })),
    ),
    ...powers.rows.flatMap((power) =>
      [...unknown(power.id), ...faultsOfFormula(rules, power.perDay)].map((message) => ({
        path: ['classes', id, 'powers', power.id],
        message,
      })),
    ),
  ]);
}
