import { DEFAULT, HOUSE, sourcesInRows, SRD, type Topic } from '../../kernel/story/topic.ts';
import { characterNumbers } from './numbers.ts';

export const characterTopic: Topic = {
  name: 'characters',
  source: SRD,
  sections: {
    characters: null,
    races: null,
    classes: null,
    ...sourcesInRows('races', characterNumbers.races, { beast: DEFAULT }),
  },
  synonyms: {
    characters: ['party'],
    'Saving throws': ['saves'],
    'Ability scores': ['abilities', 'stats'],
    'Hit points': ['hp'],
  },
  statements: [
    {
      title: 'Saving throws',
      text: 'A save is a d20, plus the base save, the modifier of the ability as it stands now, and any other modifiers. It succeeds on the DC or more. A natural 1 always fails, and a natural 20 always succeeds.',
      events: ['saved'],
    },
    {
      title: 'The GM’s rolls',
      text: 'A save or a check that the GM calls for has every modifier that applies. In an ability check no face always succeeds or fails.',
      rolls: ['called.save', 'called.check', 'called.damage', 'called.healing', 'called.roll'],
      dc: () => 'called by the GM',
    },
    {
      title: 'Nonlethal damage',
      text: 'It is counted apart. Equal to the current hit points it staggers, and past them it knocks out. Each hour {characters.nonlethalHealsPerLevel} a level heals, and whatever heals hit points heals as much of it.',
      events: ['nonlethal-taken', 'nonlethal-healed'],
      fields: ['nonlethal', 'staggered', 'helpless'],
    },
    {
      title: 'Ability scores',
      text: 'A penalty ends with its cause, and takes no score below 1. Damage stays until it is healed, and stops at 0. Constitution 0 is death, and any other score at 0 leaves the character helpless.',
      events: ['ability-damaged', 'ability-drained'],
      fields: ['abilities.*', 'abilityDamage.*'],
    },
    {
      title: 'Hit points',
      text: 'Temporary hit points are lost first, and healing stops at the maximum. A change in the Constitution modifier moves hit points by 1 a level. A character dies at {characters.deathAtHp}.',
      rolls: ['gear.healing'],
      events: ['wounded', 'died'],
      fields: ['hp', 'maxHp', 'tempHp', 'alive'],
    },
    {
      title: 'Absence',
      source: HOUSE,
      text: 'Time stands still for a character who leaves the table: buzzes, withdrawal and sleeplessness go on from where they were when the character joins again.',
      events: ['left', 'rejoined'],
      fields: ['present'],
    },
    {
      title: 'Levels',
      text: 'A new level brings the class’s base saves and attack bonus, and the average of its hit die plus the Constitution modifier, unless the player gives other figures.',
      events: ['levelled'],
      fields: ['level'],
    },
  ],
  readings: {},
};
