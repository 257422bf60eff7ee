import { Seat, WrittenSpell, writtenSpellsIn, type Row } from '@tallystone/events';
import { View } from '../../kernel/game/game.ts';
import { today } from '../../kernel/game/rolls.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { passes } from '../characters/abilities.ts';
import { requirePresent } from '../characters/preconditions.ts';
import { castingModifier, type Spell } from '../spells/spell.ts';
import { applyEffects } from './apply.ts';
import { localsAt, rollPeriod } from './formulas.ts';

const BASE_DC = 10;

export function dcOf(view: View, caster: Seat, { level }: WrittenSpell): number {
  return BASE_DC + level + castingModifier(view, caster);
}

function spellOf(spell: Row<WrittenSpell>): Spell {
  const { id, save, kind: kinds } = spell;
  const dc = (view: View, caster: Seat) => dcOf(view, caster, spell);
  const isSaveInEffects = spell.effects.some(({ challenge }) => challenge === 'own');
  return {
    id,
    name: spell.name,
    kinds,
    told: spell.told,
    targetMust: requirePresent,
    save: save === null || isSaveInEffects ? null : { kind: save, dc },
    takeEffect(game, { caster, target: who, willing }) {
      const locals = localsAt(game.character(caster).sheet.level);
      const seconds =
        spell.lasts && rollPeriod(game, today(game, caster, 'spells.duration', id), spell.lasts, locals);
      const until = seconds === null ? null : game.state.now + seconds;
      if (until !== null) game.emit({ type: 'spell-began', who, spell: id, until });
      const against = ['spell', id, ...kinds];
      const passesOwn = () =>
        !willing &&
        save !== null &&
        passes(game, today(game, who, 'spells.save', id), save, dc(game, caster), against);
      applyEffects(game, who, spell.effects, {
        source: 'spell',
        about: id,
        rule: 'spells.effect',
        death: id,
        until,
        kinds: against,
        passesOwn,
        locals,
      });
    },
  };
}

export function writtenSpells(rules: Rulebook): Spell[] {
  return writtenSpellsIn(rules).map(spellOf);
}
