import {
  counted,
  signed,
  type Ability,
  type characterEvents,
  type characterRefusals,
  type Modifier,
  type Save,
  type Seat,
  type Stat,
  type TypesIn,
} from '@tallystone/events';
import { fatigueOf } from '../sleep/fatigue.ts';
import { bad, good, plain, type Chapter, type Sentence } from '../story/chapter.ts';
import { capitalised, spaced, type Scene } from '../story/scene.ts';
import { abilityScore } from './abilities.ts';
import { currentHp, maxHp } from './health.ts';

export const SAVE_NAMES: Readonly<Record<Save, string>> = {
  fort: 'Fortitude',
  reflex: 'Reflex',
  will: 'Will',
};

const STAT_NAMES: Partial<Record<Stat, string>> = {
  fort: 'Fortitude saves',
  reflex: 'Reflex saves',
  will: 'Will saves',
  saves: 'all saves',
  attack: 'attacks',
  damage: 'weapon damage',
  ac: 'AC',
  'action-checks': 'action checks',
  pace: 'pace',
};

export function statName(stat: Stat): string {
  return STAT_NAMES[stat] ?? capitalised(stat);
}

function hitPoints(who: Seat, scene: Scene): string {
  const character = scene.character(who);
  return `${currentHp(character, scene.rules)} of ${maxHp(character, scene.rules)}`;
}

const scoreNow = (who: Seat, ability: Ability, scene: Scene) =>
  abilityScore(scene.character(who), ability, scene.rules);

function tellModifier(who: Seat, { stat, amount, source }: Modifier, scene: Scene): Sentence | null {
  if (source === 'spell' && stat !== 'jet-lag') return null;
  switch (stat) {
    case 'temporary-hp':
      return good(`{gains|gain} ${counted(amount, 'temporary hit point')}.`, who);
    case 'fatigue':
      return bad(`{is|are} ${fatigueOf(scene.character(who))}.`, who);
    case 'insomnia':
      return bad('will sleep badly.', who);
    case 'sickens-undead':
      return good(`now {sickens|sicken} undead within 5 ft (Fortitude DC ${amount}).`, who);
    case 'jet-lag':
      return amount === 0
        ? good('{feels|feel} no jet lag.', who)
        : bad(`{feels|feel} ${counted(amount, 'zone')} of jet lag.`, who);
    default:
      return (amount > 0 ? good : bad)(`{has|have} ${signed(amount)} to ${statName(stat)}.`, who);
  }
}

export const characterStory: Chapter<TypesIn<typeof characterEvents>, (typeof characterRefusals)[number]> = {
  events: {
    seated: ({ sheet }) => plain(`${sheet.name} joins the party.`),
    wounded: ({ who, amount }, scene) =>
      bad(`{takes|take} ${amount} damage, and {is|are} at ${hitPoints(who, scene)}.`, who),
    'temporary-hp-spent': ({ who, amount }) =>
      plain(`{loses|lose} ${counted(amount, 'temporary hit point')}.`, who),
    healed: ({ who, amount }, scene) =>
      good(`{heals|heal} ${counted(amount, 'hit point')}, to ${hitPoints(who, scene)}.`, who),
    'ability-damaged': ({ who, ability, amount }, scene) =>
      bad(
        `{takes|take} ${amount} ${statName(ability)} damage, down to ${scoreNow(who, ability, scene)}.`,
        who,
      ),
    'ability-healed': ({ who, ability, amount }, scene) =>
      good(`{regains|regain} ${amount} ${statName(ability)}, up to ${scoreNow(who, ability, scene)}.`, who),
    'modifier-imposed': ({ who, modifier }, scene) => tellModifier(who, modifier, scene),
    died: ({ who, cause }) => bad(`{dies|die} (${spaced(cause)}).`, who),
  },
  modifiers: { base: () => 'base', ability: (ability) => capitalised(ability) },
  refusals: {
    dead: (name) => `${name} is dead`,
    away: (name) => `${name} has left the table`,
    beast: (name) => `${name} is a beast`,
    helpless: (name) => `${name} is helpless`,
    nobody: () => 'nobody in the party can do that now',
  },
};
