import {
  ABILITIES,
  counted,
  signed,
  type characterEvents,
  type characterRefusals,
  type Modifier,
  type Save,
  type Seat,
  type TypesIn,
} from '@tallystone/events';
import { bad, good, plain, untold, type Chapter, type Sentence } from '../../kernel/story/chapter.ts';
import { capitalised, spaced, type Scene } from '../../kernel/story/scene.ts';
import { abilityScore } from './abilities.ts';
import { currentHp, maxHp, temporaryHp } from './health.ts';

export const SAVE_NAMES: Readonly<Record<Save, string>> = {
  fort: 'Fortitude',
  reflex: 'Reflex',
  will: 'Will',
};

const STAT_NAMES: Partial<Record<string, string>> = {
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

export function statName(stat: string): string {
  return STAT_NAMES[stat] ?? capitalised(stat);
}

const hitPoints = (who: Seat, scene: Scene) => `${currentHp(scene, who)} of ${maxHp(scene, who)}`;

function tellModifier(who: Seat, modifier: Modifier, scene: Scene): Sentence | null {
  const { stat, amount } = modifier;
  const tell = scene.rules.tables.story.stats[stat];
  if (tell) return tell(who, modifier, scene);
  return (amount > 0 ? good : bad)(`{has|have} ${signed(amount)} to ${statName(stat)}.`, who);
}

export function characterStanding(scene: Scene, who: Seat): (string | false)[] {
  const { presence, sheet } = scene.character(who);
  const temporary = temporaryHp(scene, who);
  return [
    presence === 'away' && 'away from the table',
    `${hitPoints(who, scene)} hp${temporary > 0 ? ` and ${temporary} temporary` : ''}`,
    ...ABILITIES.map((ability) => {
      const [now, usual] = [abilityScore(scene, who, ability), sheet.abilities[ability]];
      return now !== usual && `${statName(ability)} ${now} (from ${usual})`;
    }),
  ];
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
        `{takes|take} ${amount} ${statName(ability)} damage, down to ${abilityScore(scene, who, ability)}.`,
        who,
      ),
    'ability-healed': ({ who, ability, amount }, scene) =>
      good(
        `{regains|regain} ${amount} ${statName(ability)}, up to ${abilityScore(scene, who, ability)}.`,
        who,
      ),
    'modifier-imposed': ({ who, modifier }, scene) => tellModifier(who, modifier, scene),
    'sheet-rewritten': untold,
    died: ({ who, cause }) => bad(`{dies|die} (${spaced(cause)}).`, who),
  },
  modifiers: { base: () => 'base', ability: (ability) => capitalised(ability) },
  origins: {
    ability: { field: (ability) => `abilities.${ability}` },
    base: { event: ({ type }) => type === 'levelled' },
  },
  stats: {
    'temporary-hp': (who, { amount }) => good(`{gains|gain} ${counted(amount, 'temporary hit point')}.`, who),
  },
  refusals: {
    dead: (name) => `${name} is dead`,
    away: (name) => `${name} has left the table`,
    beast: (name) => `${name} is a beast`,
    helpless: (name) => `${name} is helpless`,
    nobody: () => 'nobody in the party can do that now',
  },
};
