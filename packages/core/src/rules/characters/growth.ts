import type { Save, Sheet } from '@tallystone/events';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { modifierOfScore } from './abilities.ts';

/** The figures that come with each level. */
export interface Growth {
  save(save: Save, level: number): number;
  attack(level: number): number;
  hp(level: number, con: number): number;
}

/** A class decides them. With none, the race does if it has Hit Dice or good saves. */
export function growthOf(sheet: Pick<Sheet, 'race' | 'class'>, rules: Rulebook): Growth {
  const calling = sheet.class === null ? null : rules.classes.get(sheet.class);
  const race = rules.races.get(sheet.race);
  const byRace = calling === null && race.hitDice !== null;
  const goodSaves = calling?.goodSaves ?? (byRace || race.goodSaves.length > 0 ? race.goodSaves : undefined);
  const hitDie = calling?.hitDie ?? rules.characters.defaultHitDie;
  const average = (hitDie + 1) / 2;
  const firstDie = byRace ? average : hitDie;
  return {
    save(save, level) {
      if (goodSaves === undefined) return 0;
      return goodSaves.includes(save) ? 2 + Math.floor(level / 2) : Math.floor(level / 3);
    },
    attack: (level) => Math.floor(level * (calling?.attackPerLevel ?? 0)),
    hp: (level, con) =>
      Math.max(level, Math.floor(firstDie + (level - 1) * average) + level * modifierOfScore(con)),
  };
}
