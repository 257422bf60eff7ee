import { byAbility, Fatigue, HOUR, type Seat } from '@tallystone/events';
import { abilityScore } from '../characters/abilities.ts';
import { currentHp, maxHp, temporaryHp } from '../characters/health.ts';
import { CAMPAIGN_STARTS, dayOf, timeOfDay } from '../clock/calendar.ts';
import { drugFields } from '../drugs/status.ts';
import { FIGHT_FIELDS } from '../encounter/status.ts';
import type { View } from '../engine/game.ts';
import { RESULTS } from '../expedition/results.ts';
import { SITUATION } from '../expedition/situation.ts';
import type { Vocabulary } from '../grammar/vocabulary.ts';
import { inventoryFields } from '../inventory/status.ts';
import { feltLag } from '../jet-lag/lag.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { fatigueOf } from '../sleep/fatigue.ts';
import { choiceField, flagField, numberField, readFields, textField, type Fields } from './field.ts';

export const CLOCK_FIELDS: Fields = {
  day: numberField(({ state }) => dayOf(state.now)),
  time: textField('time', ({ state }) => timeOfDay(state.now)),
  hours: numberField(({ state }) => (state.now - CAMPAIGN_STARTS) / HOUR),
};

const EXPEDITION_FIELDS: Fields = { ...RESULTS, ...SITUATION };

export function characterFields(who: Seat, rules: Rulebook): Fields {
  return {
    alive: flagField((view) => view.character(who).presence !== 'dead'),
    present: flagField((view) => view.character(who).presence === 'present'),
    level: numberField((view) => view.character(who).sheet.level),
    hp: numberField((view) => currentHp(view.character(who), view.rules)),
    maxHp: numberField((view) => maxHp(view.character(who), view.rules)),
    tempHp: numberField((view) => temporaryHp(view.character(who), view.rules)),
    abilities: byAbility((ability) =>
      numberField((view) => abilityScore(view.character(who), ability, view.rules)),
    ),
    fatigue: choiceField(Fatigue.words, (view) => fatigueOf(view.character(who))),
    asleep: flagField((view) => view.character(who).night !== null),
    jetLag: numberField((view) => feltLag(view.character(who))),
    drugs: Object.fromEntries(rules.drugs.ids.map((drug) => [drug, drugFields(who, drug)])),
    ...inventoryFields(who, rules),
  };
}

/** How things stand, as `--json` prints it. */
export function statusOf(view: View): Record<string, unknown> {
  const characters = view.state.characters.map(({ sheet }, who) => [
    sheet.name,
    characterFields(who, view.rules),
  ]);
  const { fights, expedition } = view.state;
  return readFields(
    {
      clock: CLOCK_FIELDS,
      characters: Object.fromEntries(characters) as Fields,
      ...(fights.met > 0 && { fights: FIGHT_FIELDS }),
      ...(expedition && { expedition: EXPEDITION_FIELDS }),
    },
    view,
  );
}

/** What a measure can start with, and the fields under each. */
export function statusRoots({ names, rules }: Vocabulary): ReadonlyMap<string, () => Fields> {
  return new Map([
    ...names.map((name, who) => [name, () => characterFields(who, rules)] as const),
    ['clock', () => CLOCK_FIELDS],
    ['fights', () => FIGHT_FIELDS],
    ['expedition', () => EXPEDITION_FIELDS],
  ]);
}
