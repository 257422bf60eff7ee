import { DEFAULT, HOUSE, SRD, type Topic } from '../../kernel/story/topic.ts';
import { CLASSIC } from '../encounter/handbook.ts';

export const expeditionTopic: Topic = {
  name: 'expeditions',
  source: CLASSIC,
  sections: {
    wandering: null,
    exploration: null,
    stocking: null,
    hoards: null,
    traps: HOUSE,
    encounterTables: HOUSE,
    travel: SRD,
    'travel.atPace': DEFAULT,
  },
  synonyms: {
    expeditions: ['dungeons', 'delves'],
    Exploring: ['light'],
    'Traps and searching': ['searching', 'search'],
    Hunger: ['food', 'starvation'],
    hoards: ['treasure', 'loot'],
  },
  statements: [
    {
      title: 'Exploring',
      text: 'The party covers its slowest member’s pace each turn, and {exploration.knownGround} times that on known ground. A torch burns for {exploration.torchBurns}. It must rest for {exploration.restTakes} every {exploration.restEvery}, or be weary.',
      events: ['moved', 'light-lit'],
    },
    {
      title: 'Wandering monsters',
      text: 'They come on {wandering.chance}, checked every {wandering.inDungeon} in a dungeon, every {wandering.inDungeonCamp} in a camp there, and every {wandering.inWilderness} in the wilderness.',
      rolls: ['wandering.check', 'wandering.monsters'],
    },
    {
      title: 'Stocking a room',
      text: 'A room that is left to the dice is stocked when it is first seen. A monster has treasure on {stocking.monster.treasure}, a trap on {stocking.trap.treasure} and an empty room on {stocking.empty.treasure}.',
      rolls: ['stocking.contents', 'stocking.number', 'stocking.treasure'],
    },
    {
      title: 'Traps and searching',
      text: 'Until it is sprung or found, a trap springs on {exploration.trapSprings} at each visit, and its victim saves or takes its damage. One on a lock has only one such chance, at whoever opens it. A search takes {exploration.searchTakes}, and each searcher finds what is hidden on {exploration.searchFinds}.',
      rolls: ['traps.springing', 'traps.victim', 'traps.save', 'traps.damage', 'exploration.search'],
      dc({ earlier }) {
        const sprung = earlier.findLast((event) => event.type === 'trap-sprung');
        return `traps.${sprung?.trap}.dc`;
      },
    },
    {
      title: 'Travel',
      source: SRD,
      text: 'At a pace of {travel.atPace} a party covers {travel.milesPerDay} miles of road in a day’s march of {travel.marchingDay}, and less over rough ground. With someone on a litter, which takes {travel.litter.bearers} bearers, its pace is {travel.litter.pace} at most.',
      events: ['marched'],
    },
    {
      title: 'Sharing the haul',
      source: HOUSE,
      text: 'Back in town, the treasure that was gained on the trip is shared evenly among the people who came home, and put into their safe keeping. What a member set out with, and what is worn, wielded or cursed, stays where it is.',
      events: ['share-stored'],
    },
    {
      title: 'Hunger',
      source: SRD,
      text: 'Everyone eats a ration a day. Whoever has none has the condition “hunger” until the next meal.',
      events: ['day-fed'],
      rolls: ['hunger'],
    },
  ],
  readings: {},
};
