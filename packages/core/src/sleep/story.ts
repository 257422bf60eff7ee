import {
  counted,
  spellDuration,
  type EventOf,
  type sleepEvents,
  type sleepRefusals,
  type TypesIn,
} from '@tallystone/events';
import { feltLag } from '../jet-lag/lag.ts';
import { bad, good, plain, type Chapter, type Sentence } from '../story/chapter.ts';
import { capitalised, type Scene } from '../story/scene.ts';
import { fatigueOf } from './fatigue.ts';

const NIGHTS = { full: 'a full night', short: 'a short night', 'very-short': 'a very short night' };

function tellWaking(
  { who, asleep, interruptions, rest, night }: EventOf<'woke'>,
  scene: Scene,
): Sentence | null {
  if (scene.action?.type === 'downtime' && night === 'full') return null;
  const broken =
    interruptions === 0
      ? ''
      : `, which ${counted(interruptions, 'interruption')} cut to ${spellDuration(rest)} of rest`;
  return plain(`{wakes|wake} after ${spellDuration(asleep)}${broken}: ${NIGHTS[night]}.`, who);
}

function tellInterruption({ who, times, awake, insomnia }: EventOf<'interrupted'>, scene: Scene): Sentence {
  const often = counted(times, 'time');
  if (insomnia) return bad(`will wake ${often} from insomnia${scene.houseMark('sleep.insomnia')}.`, who);
  const woken = times > 1 ? `woken ${often}` : 'woken';
  const keptUp = awake > 0 ? `, and kept up for ${spellDuration(awake)}` : '';
  return plain(`{is|are} ${woken}${keptUp}.`, who);
}

const TIRED_FROM = new Map([
  ['armour', ' from sleeping in armour'],
  ['hunger', ' from hunger'],
]);

function tellFatigue({ who, cause }: EventOf<'fatigue-changed'>, scene: Scene): Sentence | null {
  const felt = fatigueOf(scene.character(who));
  if (cause === 'drug') return null;
  if (cause === 'rest')
    return good(felt === 'none' ? '{is|are} rested.' : `{is|are} rested a little, but still ${felt}.`, who);
  const isLagged = cause === 'failed-save' && feltLag(scene.character(who)) > 0;
  const why = isLagged ? ' after a jet-lagged night' : (TIRED_FROM.get(cause) ?? '');
  return bad(`{is|are} ${felt}${why}.`, who);
}

export const sleepStory: Chapter<TypesIn<typeof sleepEvents>, (typeof sleepRefusals)[number]> = {
  events: {
    'lay-down': ({ who, bedding }, scene) =>
      scene.action?.type === 'downtime'
        ? null
        : plain(`{lies|lie} down to sleep${bedding.armoured ? ', in armour' : ''}.`, who),
    interrupted: tellInterruption,
    woke: tellWaking,
    'stayed-awake': ({ who, judged }) =>
      judged ? bad('{has|have} gone a whole day without sleep.', who) : null,
    'fatigue-changed': tellFatigue,
  },
  actions: {
    downtime: ({ days }) => plain(`The party takes ${counted(days, 'day')} of downtime.`),
    rest: ({ who, seconds }, scene) => {
      const resters = who === 'party' ? capitalised(scene.names(who)) : scene.names(who);
      const rest = who === 'party' || who.length === 1 ? 'rests' : 'rest';
      return plain(`${resters} ${rest} for ${spellDuration(seconds)}.`);
    },
  },
  rolls: {
    'sleep.night': () => 'for the night',
    'sleep.missed-night': () => 'for a missed night',
    'sleep.insomnia': () => 'for insomnia',
  },
  refusals: { asleep: (name) => `${name} is asleep`, awake: (name) => `${name} is not asleep` },
};
