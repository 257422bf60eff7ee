import { DAY, formatDuration, HOUR, MINUTE } from '@tallystone/events';
import { meaning, type Phrasing, type Said } from '../../kernel/grammar/phrasing.ts';
import type { Vocabulary } from '../../kernel/grammar/vocabulary.ts';
import { Misreading } from '../../kernel/grammar/words.ts';
import { parseTimeOfDay } from '../../kernel/measures/time-of-day.ts';
import { inFigures } from '../gear/wording.ts';
import { casting } from './casting.ts';

/** For lines whose words after the names fit a pattern. `line` is given its groups. */
function fitting(
  verbs: string,
  pattern: RegExp,
  line: (said: Said, ...groups: string[]) => string | false | Misreading,
): Phrasing {
  return {
    verbs,
    means(said) {
      const found = pattern.exec(said.rest);
      return (
        found !== null &&
        line(said, ...Array.from(found.slice(1), (group: string | undefined) => group ?? ''))
      );
    },
  };
}

declare module '../../kernel/grammar/vocabulary.ts' {
  interface Vocabulary {
    /** The time on the campaign's clock. A script is read with no state, and lacks it. */
    readonly now?: number;
  }
}

const TIMES_OF_DAY = new Map(
  Object.entries({
    dawn: '6:00',
    sunrise: '6:00',
    morning: '8:00',
    dusk: '18:00',
    sunset: '18:00',
    evening: '18:00',
    nightfall: '18:00',
  }),
);

/** "for an hour" is "1 hour", and "until noon" as long as that is from now. */
function plainDuration(text: string, { now }: Vocabulary): string {
  const [, moment = ''] = /^(?:until|till?) (?:the )?(.+)$/iu.exec(text.toLowerCase()) ?? [];
  const [hours, minutes = 0] =
    parseTimeOfDay(TIMES_OF_DAY.get(moment) ?? moment)
      ?.split(':')
      .map(Number) ?? [];
  if (now !== undefined && hours !== undefined)
    return formatDuration((hours * HOUR + minutes * MINUTE - (now % DAY) + DAY) % DAY || DAY);
  const bare = text
    .replace(/^for /iu, '')
    .replace(/^half an hour/iu, '30m')
    .replace(/^(?:the night|all night|overnight)/iu, '8h');
  return inFigures(bare.replace(/^an? (?!dozen)/iu, '1 '));
}

const OTHER_WORDS = {
  buy: 'bought purchase',
  sell: 'sold fence',
  pay: 'paid spend spent donate tip bribe',
  split: 'share divide share-out',
  pickup: 'find found recover grab pocket collect steal stole',
  drop: 'put-down discard ditch throw-away abandon',
  give: 'gave hand pass lend',
  use: 'drink drank quaff light lit read apply throw threw fire shoot shot burn use-up',
  wear: 'put-on don wore equip',
  draw: 'wield ready drew unsheathe equip',
  stow: 'take-off remove doff unequip sheathe pack put put-away',
  store: 'stash bank deposit',
  fetch: 'withdraw retrieve',
  mount: 'ride rode',
  dose: 'smoke snort inject chew',
  heal: 'regain recover',
  damage: 'hurt dmg',
  wake: 'wake-up woke woke-up get-up',
  kill: 'die is-dead is-killed',
  raise: 'revive resurrect is-raised',
  level: 'reach-level',
  xp: 'experience award',
  leave: 'is-absent is-away left',
  join: 'rejoin is-back',
  flee: 'run-from run-away fled',
  fight: 'attack fought',
};

const GETS = 'get got gain earn receive';
const TAKES = 'take took';

/** How a GM in a hurry puts things. A line is taken in one of these ways only if it fits no other. */
export const PHRASINGS: readonly Phrasing[] = [
  // Time.
  {
    verbs: 'sleep slept',
    means: ({ who, rest, options, vocabulary }) =>
      /\bwatch(?:es)?=/iu.test(options) &&
      ['party', ''].includes(who) &&
      `camp ${plainDuration(rest, vocabulary)}`,
  },
  {
    verbs: 'sleep slept rest nap go-to-sleep',
    means({ who, rest, vocabulary }, verb) {
      const duration = plainDuration(rest, vocabulary);
      return (
        (who !== '' || /^(?:\d|$)/u.test(duration)) &&
        `${verb === 'rest' ? verb : 'sleep'} ${who || 'party'} ${duration}`
      );
    },
  },
  {
    verbs: 'wait march halt downtime camp',
    means: ({ who, rest, vocabulary }, verb) =>
      ['party', ''].includes(who) && `${verb} ${plainDuration(rest, vocabulary)}`,
  },
  {
    verbs: 'watch watches keep-watch stand-watch make-camp set-up-camp',
    means: ({ who, rest, whole }) =>
      `camp ${(who === 'party' ? rest : whole).replace(/^for the night/iu, '')}`,
  },
  fitting('downtime', /^(\d+)$/u, (_, days) => `downtime ${days}d`),
  fitting(
    'teleport',
    /^(?:to )?(?:zone )?([+\-−]?\d+)$/iu,
    ({ who }, zone) => `teleport ${who || 'party'} zone=${zone}`,
  ),
  fitting('teleport', /^(?:back )?home$/iu, ({ who }) => `teleport ${who || 'party'} zone=0`),
  fitting(
    'cast',
    /^(?:greater )?teleport\b ?(?:on )?(.*?) ?(?:to )?(?:zone )?([+\-−]?\d+)?$/iu,
    ({ who, options }, whom, zone) =>
      zone || /\bzone=/iu.test(options)
        ? `teleport ${whom || who} ${zone && `zone=${zone}`}`
        : new Misreading(`say which time zone they arrive in: teleport ${whom || who} zone=+3`),
  ),

  { verbs: 'cast', means: casting },
  {
    verbs: 'travel walk march hike journey ride rode',
    means: ({ who, rest }) =>
      ['party', ''].includes(who) &&
      /\d ?mi/iu.test(inFigures(rest)) &&
      `travel ${inFigures(rest).replace(/(?<=\d)mi/iu, ' mi')}`,
  },
  fitting(
    'travel walk hike',
    /^(?:for )?(.*(?:h|hours?|m|minutes))$/iu,
    ({ who, vocabulary }, time) => ['party', ''].includes(who) && `march ${plainDuration(time, vocabulary)}`,
  ),
  fitting(
    'eat ate',
    /^(?:(?:an?|their|his|her) )?(?:rations?|breakfast|lunch|dinner|supper|meal)?$/iu,
    ({ who }) => `eat ${who || 'party'}`,
  ),
  {
    verbs: 'poison',
    means: ({ who }) =>
      new Misreading(
        `write the save and then the harm, as in "save ${who} fort 14" and "damage ${who} 1d6 str"`,
      ),
  },

  // With nobody named, it is the party.
  {
    verbs: 'wake fight flee xp',
    means: ({ who, rest }, verb) => who === '' && /^(?:\d|$)/u.test(rest) && `${verb} party ${rest}`,
  },
  {
    verbs: 'fight flee',
    means: ({ who, rest }, verb) =>
      /^(?:from|an?|the) /iu.test(rest) &&
      `${verb} ${who || 'party'} ${rest.replace(/^(?:(?:from|an?|the) )+/iu, '')}`,
  },
  fitting(
    'go move enter went',
    /^(?:(?:back|to|into|the) )*(.+)$/iu,
    ({ who }, room) => ['party', ''].includes(who) && `go ${room}`,
  ),

  { verbs: 'wake-up get-up', means: ({ whole }) => whole === '' && 'wake party' },
  fitting(
    'is are become',
    /^(fatigued|exhausted|rested)$/iu,
    ({ who }, state) => `set ${who} fatigue=${/rested/iu.test(state) ? 'none' : state}`,
  ),

  fitting('', /^(?:breakfast|lunch|dinner|supper)$/iu, () => 'eat party'),
  fitting(
    '',
    /^(.+ (?:day|week)s?) (?:pass(?:es)?|later|go(?:es)? by)$/iu,
    ({ vocabulary }, days) => `downtime ${plainDuration(days, vocabulary)}`,
  ),
  fitting(
    '',
    /^(.+ (?:hour|minute|turn|round)s?) (?:pass(?:es)?|later|go(?:es)? by)$/iu,
    ({ vocabulary }, time) => `wait ${plainDuration(time, vocabulary)}`,
  ),
  fitting(
    '',
    /^([-−+])(\d\S*) (\p{L}+)$/u,
    ({ who }, sign, amount, what) =>
      who !== '' && `${sign === '+' ? 'heal' : 'damage'} ${who} ${amount} ${what}`,
  ),
  fitting('search', /^(?:the |this )?(?:room|area|walls)$/iu, () => 'search'),
  {
    verbs: 'head-home head-back go-home return-home return-to-town',
    means: ({ rest }) => rest === '' && 'return',
  },
  fitting(
    'teleport',
    /^((?:the )?party|everyone) to (?:zone )?([+\-−]?\d+)$/iu,
    (_, whom, zone) => `teleport ${whom} zone=${zone}`,
  ),

  // One who does something to another.
  {
    verbs: 'heal wake kill raise salvage',
    means: ({ isSubject, other, afterOther }, verb) =>
      isSubject && other !== '' && `${verb} ${other} ${afterOther.replace(/^for /iu, '')}`,
  },
  fitting('heal', /^(?:for|by) (.+)$/iu, ({ who }, amount) => `heal ${who} ${amount}`),
  fitting(
    `damage ${TAKES} suffer lose lost`,
    /^(?:for )?(\d\S*) (?:points? (?:of )?)?(?:(\p{L}+) )??(?:damage|dmg|hp|hit points?)$/iu,
    ({ who }, amount, kind) =>
      `damage ${who} ${amount} ${/^(?:str|dex|con|int|wis|cha|nonl)/iu.test(kind) ? kind : ''}`,
  ),
  fitting(
    'lose lost',
    /^(\d\S* (?:str|dex|con|int|wis|cha)\p{L}*)$/iu,
    ({ who }, harm) => `damage ${who} ${harm}`,
  ),
  fitting(
    `xp award give ${GETS}`,
    /^(\d[\d,]*) ?(?:xp|experience(?: points)?)( each| shared)?$/iu,
    ({ who }, points, how) => `xp ${who || 'party'} ${points}${how}`,
  ),
  fitting('level', /^(?:up )?to (?:level )?(\d+)$/iu, ({ who }, level) => `level ${who} ${level}`),
  { verbs: 'hire', means: ({ who, rest }) => who === '' && `join ${rest} new` },

  // The fallen.
  {
    verbs: `pickup carry lift shoulder ${TAKES}`,
    means: ({ who, other, afterOther }) => other !== '' && afterOther === '' && `carry ${who} ${other}`,
  },
  {
    verbs: 'drop put-down set-down',
    means: ({ other, afterOther }) => other !== '' && afterOther === '' && `dismount ${other}`,
  },
  {
    verbs: 'loot strip',
    means({ who, rest, other, afterOther }) {
      if (rest === '') return `salvage ${who}`;
      return other !== '' && afterOther === ''
        ? `take ${who} everything from ${other}`
        : `pickup ${who} ${rest}`;
    },
  },

  // Things.
  fitting('is-paid', /^(.+) by (.+)$/iu, ({ who }, sum, payer) => `pay ${payer} ${sum} to ${who}`),
  fitting(
    'give move',
    /^(.+) to (.+) from (.+)$/iu,
    ({ who }, things, to, from) => who === '' && `give ${from} ${things} to ${to}`,
  ),
  fitting(
    'give move',
    /^(.+) from (.+) to (.+)$/iu,
    ({ who }, things, from, to) => who === '' && `give ${from} ${things} to ${to}`,
  ),
  fitting(`took ${GETS} pickup`, /^.+ from .+$/iu, ({ who, rest }) => `take ${who} ${rest}`),
  {
    verbs: `${TAKES} ${GETS}`,
    means: ({ who, rest, other }) =>
      other === '' && !/ from |^a dose of /iu.test(rest) && `pickup ${who} ${rest}`,
  },
  { verbs: TAKES, means: ({ who, rest }) => `dose ${who} ${rest.replace(/^(?:a dose of|some) /iu, '')}` },
  fitting(
    'dose smoke snort inject chew',
    /^(?:a dose of|some|an?|the) (.+)$/iu,
    ({ who }, drug) => `dose ${who} ${drug}`,
  ),
  fitting('load', /^(.+) on(?:to)? (.+)$/iu, ({ who }, things, beast) => `give ${who} ${things} to ${beast}`),

  ...Object.entries(OTHER_WORDS).map(([verb, words]) => meaning(verb, words)),
];
