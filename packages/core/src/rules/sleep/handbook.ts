import { HOUR, spellDuration } from '@tallystone/events';
import { sourcesInRows, SRD, type CheckInContext, type Topic } from '../../kernel/story/topic.ts';
import { characterNumbers } from '../characters/numbers.ts';
import { needOf } from '../sleep/night.ts';
import { restThatCounts } from './night.ts';

const SOURCE = 'Justin Alexander’s sleep deprivation rules';

function nightDc({ check, scene, earlier }: CheckInContext): string {
  const { who } = check.roll;
  const woke = earlier.findLast((event) => event.type === 'woke' && event.who === who);
  const rest = woke?.type === 'woke' ? woke.rest : 0;
  const { dcPerHour } = needOf(scene, who);
  const counted = restThatCounts(scene, who, rest);
  return [
    `${scene.rules.sleep.dc} (sleep.dc), less ${dcPerHour} an hour for ${spellDuration(counted)} of rest`,
    counted < rest ? ', as rest beyond a full night does not count' : '',
    (counted * dcPerHour) % HOUR === 0 ? '' : ', rounded up',
  ].join('');
}

export const sleepTopic: Topic = {
  name: 'sleep',
  source: SOURCE,
  sections: {
    sleep: null,
    'sleep.healsHpPerLevel': SRD,
    'sleep.healsAbilityPoints': SRD,
    fatigue: SRD,
    ...sourcesInRows('races', characterNumbers.races, { rests: SOURCE }),
  },
  synonyms: {
    sleep: ['rest', 'resting', 'sleeping', 'sleep deprivation', 'healing', 'downtime'],
    Fatigue: ['exhaustion'],
  },
  statements: [
    {
      title: 'A night’s sleep',
      text: 'Rest is the time asleep, less {sleep.interruptionCost} for each interruption. With less than {sleep.needs.sleep.fullNight}, make a Fortitude save or be fatigued. With less than {sleep.needs.sleep.shortNight}, be fatigued, and save or be exhausted. The DC is {sleep.dc}, less {sleep.needs.sleep.dcPerHour} for each hour of rest. For elves the times are {sleep.needs.trance.fullNight} and {sleep.needs.trance.shortNight}, and each hour takes off {sleep.needs.trance.dcPerHour}.',
      rolls: ['sleep.night'],
      events: ['interrupted'],
      rulings: ['fatigueStacks'],
      dc: nightDc,
    },
    {
      title: 'A missed night',
      source: 'Tallystone’s reading of the sleep rules',
      text: 'Each {sleep.missedNightAfter} awake is judged as a night of no rest: be fatigued, and make a Fortitude save or be exhausted.',
      rolls: ['sleep.missed-night'],
      rulings: ['missedNight'],
      dc: 'sleep.dc',
    },
    {
      title: 'Recovery',
      source: SRD,
      text: '{sleep.liftsExhaustion} of rest turns exhaustion into fatigue. A full night clears both, and heals {sleep.healsHpPerLevel} hit point a level and {sleep.healsAbilityPoints} point of each damaged ability. A short night heals nothing.',
      events: ['woke'],
      rulings: ['exhaustionClears'],
    },
    {
      title: 'Fatigue',
      source: SRD,
      text: 'The fatigued have {fatigue.fatigued} Strength and Dexterity, and cannot run. The exhausted have {fatigue.exhausted} instead, and {fatigue.exhaustedPace} of their pace. Sleeping in medium or heavy armour fatigues.',
      events: ['fatigue-changed'],
      fields: ['fatigue'],
      rulings: ['fatigueStacks'],
    },
    {
      title: 'Insomnia',
      source: 'Justin Alexander’s drug rules',
      text: 'Insomnia adds {sleep.insomnia} interruptions to the next night that is begun.',
      rolls: ['sleep.insomnia'],
    },
  ],
  readings: {
    fatigueStacks: {
      true: 'A new cause of fatigue makes a fatigued character exhausted.',
      false: 'A new cause of fatigue leaves a fatigued character as they were.',
    },
    exhaustionClears: {
      'full-night': 'The hour that lifts exhaustion counts toward the night.',
      'extra-hour': 'The hour that lifts exhaustion comes on top of the night.',
    },
    missedNight: {
      judged: 'A whole day awake is judged as a night of no rest.',
      ignored: 'Only a night that is slept is judged.',
    },
  },
};
