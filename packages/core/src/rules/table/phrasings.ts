import { meaning, type Phrasing, type Said } from '../../kernel/grammar/phrasing.ts';
import { Misreading } from '../../kernel/grammar/words.ts';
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

/** "for an hour" is "1 hour". */
function plainDuration(text: string): string {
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
  pickup: 'find found grab pocket collect steal stole',
  drop: 'put-down discard ditch throw-away abandon',
  give: 'gave hand pass lend',
  use: 'drink drank quaff light lit read apply throw threw fire shoot shot burn use-up',
  wear: 'put-on don wore',
  draw: 'wield ready drew unsheathe',
  stow: 'take-off remove doff sheathe pack put put-away',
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
  leave: 'is-absent is-away',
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
    means: ({ who, rest, options }) =>
      /\bwatch(?:es)?=/iu.test(options) && ['party', ''].includes(who) && `camp ${plainDuration(rest)}`,
  },
  {
    verbs: 'sleep slept rest nap go-to-sleep',
    means({ who, rest }, verb) {
      const duration = plainDuration(rest);
      return (
        (who !== '' || /^(?:\d|$)/u.test(duration)) &&
        `${verb === 'rest' ? verb : 'sleep'} ${who || 'party'} ${duration}`
      );
    },
  },
  {
    verbs: 'wait march halt downtime camp',
    means: ({ who, rest }, verb) => ['party', ''].includes(who) && `${verb} ${plainDuration(rest)}`,
  },
  {
    verbs: 'watch watches keep-watch make-camp',
    means: ({ who, rest }) => `camp ${who === 'party' ? '' : who} ${rest}`,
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
    ({ who }, time) => ['party', ''].includes(who) && `march ${plainDuration(time)}`,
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
  fitting(`took ${GETS} pickup`, /^.+ from .+$/iu, ({ who, rest }) => `take ${who} ${rest}`),
  {
    verbs: `${TAKES} ${GETS}`,
    means: ({ who, rest, other }) => other === '' && !/ from /iu.test(rest) && `pickup ${who} ${rest}`,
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
