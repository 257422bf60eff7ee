import { DAY, formatDuration, HOUR, MINUTE, parseDuration, type Seat } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { fitting, meaning, type Phrasing } from '../../kernel/grammar/phrasing.ts';
import { inQuotes } from '../../kernel/grammar/tokens.ts';
import { writeWho, type Vocabulary } from '../../kernel/grammar/vocabulary.ts';
import { Misreading } from '../../kernel/grammar/words.ts';
import { parseTimeOfDay } from '../../kernel/measures/time-of-day.ts';
import { inFigures } from '../gear/wording.ts';
import { casting } from './casting.ts';
import { CONDITION_PHRASINGS } from './condition-phrasings.ts';
import { finding } from './finding.ts';
import { ROLL_PHRASINGS } from './roll-phrasings.ts';

declare module '../../kernel/grammar/vocabulary.ts' {
  interface Vocabulary {
    /** The time on the campaign's clock. A script is read with no state, and lacks it. */
    readonly now?: number;
    /** The people who are there and able to act, likewise. */
    readonly people?: readonly Seat[];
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

const camping = (watches: string) =>
  `camp ${watches
    .replace(/^(?:for the night|order)?[,:]?/iu, '')
    .replace(/^(\d[^,]*),/u, (whole, night: string) => (E.isRight(parseDuration(night)) ? night : whole))
    .replace(/ (?:on|keeps?|stands?) watch$/iu, '')}`;

const OTHER_WORDS = {
  buy: 'bought purchase',
  sell: 'sold fence',
  pay: 'paid spend spent donate tip bribe',
  split: 'share divide share-out',
  pickup: 'grab pocket collect steal stole',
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
  kill: 'die is-dead is-killed drop-dead is-slain bleed-out',
  raise: 'revive resurrect is-raised is-resurrected is-revived',
  level: 'reach-level',
  xp: 'experience award',
  leave: 'is-absent is-away left',
  join: 'rejoin is-back',
  flee: 'run-from run-away fled',
  fight: 'attack fought',
};

const FEET_PER_FALLING_DIE = 10;
const MOST_FALLING_DICE = 20;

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
      const isDays = /^\d+ ?(?:d|days?|weeks?)$/iu.test(duration);
      if (verb === 'rest' && isDays && ['party', ''].includes(who)) return `downtime ${duration}`;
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
    verbs: 'camp watch watches keep-watch stand-watch make-camp set-up-camp',
    means: ({ who, rest, whole }) => camping(who === 'party' ? rest : whole),
  },
  fitting(
    '',
    /^(.+) of (?:downtime|rest)$/iu,
    ({ who, vocabulary }, time) =>
      who === '' && /day|week/iu.test(time) && `downtime ${plainDuration(time, vocabulary)}`,
  ),
  fitting(
    '',
    /^(?:the )?next (?:morning|day)$/iu,
    () => new Misreading('say how the night is spent: "camp", "sleep party 8h" or "downtime 1d"'),
  ),
  fitting(
    `${TAKES} keep stand has`,
    /^(?:the )?(?:first|second|third|middle|last) watch\b/iu,
    ({ who }) =>
      new Misreading(`give the whole night in one line, with the watches in order: camp ${who}, NAME, NAME`),
  ),
  {
    verbs: 'long-rest short-rest',
    means: ({ who, rest }, verb) =>
      rest === '' && (verb === 'long-rest' ? `sleep ${who || 'party'} 8h` : `rest ${who || 'party'} 1h`),
  },
  fitting('session', /^(?:ends?|over)$/iu, ({ line }) => `note ${line}`),
  fitting('session', /^\d/u, ({ line }) => `mark ${line}`),
  fitting('end', /^(?:of )?(?:the )?(?:session|evening)\b/iu, ({ line }) => `note ${line}`),
  fitting(
    'sleep slept',
    /^.+ (?:on|keeps?|stands?) watch$/iu,
    ({ who, rest }) => ['party', ''].includes(who) && camping(rest),
  ),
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
    verbs: 'travel walk march hike journey ride rode set-out set-off',
    means: ({ who, rest }) =>
      ['party', ''].includes(who) &&
      /\d ?mi/iu.test(inFigures(rest)) &&
      `travel ${inFigures(rest)
        .replace(/^, ?/u, '')
        .replace(/(?<=\d)mi/iu, ' mi')}`,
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
    '',
    /^(?:an? |the )?(.+) (?:attacks?|ambush(?:es)?)(?: the party| us)?$/iu,
    ({ who }, foes) => who === '' && `fight party ${foes}`,
  ),
  fitting(
    'ambushed-by attacked-by is-ambushed-by is-attacked-by are-ambushed-by are-attacked-by',
    /^(?:an? |the )?(.+)$/iu,
    ({ who }, foes) => `fight ${who || 'party'} ${foes}`,
  ),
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
  fitting(
    'heal cure',
    /^(?:him|her|them)self (?:for )?(\d.*)$/iu,
    ({ who }, amount) => `heal ${who} ${amount}`,
  ),
  {
    verbs: 'cure',
    means({ who, rest, other, afterOther }) {
      const [, amount] = /^(?:for )?(\d.*)$/iu.exec(other === '' ? rest : afterOther) ?? [];
      return amount !== undefined && `heal ${other || who} ${amount}`;
    },
  },
  fitting('turn', /^(?:the )?undead$/iu, ({ line }) => `note ${line}`),
  fitting('heal', /^(?:for|by) (.+)$/iu, ({ who }, amount) => `heal ${who} ${amount}`),
  fitting(
    `damage ${TAKES} suffer lose lost`,
    /^(?:for )?(\d\S*) (?:points? (?:of )?)?(?:(\p{L}+) )??(?:damage|dmg|hp|hit points?)(?: from .+)?$/iu,
    ({ who }, amount, kind) =>
      `damage ${who} ${amount} ${/^(?:str|dex|con|int|wis|cha|nonl)/iu.test(kind) ? kind : ''}`,
  ),
  fitting('fall fell', /^(?:down |into )?(?:an? )?(\d+) ?(?:ft|feet|foot|')(?: pit)?$/iu, ({ who }, feet) => {
    const dice = Math.min(Math.floor(Number(feet) / FEET_PER_FALLING_DIE), MOST_FALLING_DICE);
    return dice > 0 && `damage ${who} ${dice}d6`;
  }),
  fitting('is-hit', /^for (\d\S*)(?: damage)?$/iu, ({ who }, amount) => `damage ${who} ${amount}`),
  fitting(
    '',
    /^.+ (?:hits?|bites?|claws?|stabs?|shoots?) (.+) for (\d\S*)(?: damage)?$/iu,
    ({ who }, victim, amount) => who === '' && `damage ${victim} ${amount}`,
  ),
  fitting(
    'is drop',
    /^(?:at|to|down to) (-?\d+) ?(?:hp|hit points?)$/iu,
    ({ who }, hp) => `set ${who} hp=${hp}`,
  ),
  fitting(
    TAKES,
    /^(\d+(?:d\d\S*)?)(?: (?:acid|bludgeoning|cold|electricity|falling|fire|force|piercing|slashing|sonic))?$/iu,
    ({ who }, amount) => `damage ${who} ${amount}`,
  ),
  fitting(
    `lose lost ${TAKES}`,
    /^(\d\S* (?:str|dex|con|int|wis|cha|nonlethal)\p{L}*)$/iu,
    ({ who }, harm) => `damage ${who} ${harm}`,
  ),
  fitting(
    `xp award give ${GETS}`,
    /^(\d[\d,]*) ?(?:bonus |extra )?(?:xp|experience(?: points)?)( each| shared)?$/iu,
    ({ who }, points, how) => `xp ${who || 'party'} ${points}${how}`,
  ),
  fitting(
    `xp award give ${GETS}`,
    /^(\d[\d,]*) ?(?:xp)?,? (?:split|divided|total|to share)$/iu,
    ({ who, line }, points) => /\bxp\b|\dxp/iu.test(line) && `xp ${who || 'party'} ${points} shared`,
  ),
  fitting(
    'split share divide',
    /^(\d[\d,]*) ?xp$/iu,
    ({ who }, points) => `xp ${who || 'party'} ${points} shared`,
  ),
  fitting(
    '',
    /^(\d[\d,]*) ?xp( each| shared)$/iu,
    ({ who }, points, how) => `xp ${who || 'party'} ${points}${how}`,
  ),
  fitting(`${GETS} go-up`, /^a level$/iu, ({ who }) => `level up ${who}`),
  fitting('level', /^(?:up )?to (?:level )?(\d+)$/iu, ({ who }, level) => `level ${who} ${level}`),
  { verbs: 'hire', means: ({ who, rest }) => who === '' && `join ${rest} new` },

  fitting('is', /^(?:now )?level (\d+)$/iu, ({ who }, level) => `level ${who} ${level}`),
  fitting('', /^(\d[\d,]*) ?xp (?:to|for) (.+)$/iu, (_, points, whom) => `xp ${whom} ${points}`),

  // The fallen.
  fitting(
    'die is-killed is-slain',
    /^(?:by|from|of|in) /iu,
    ({ who, line }) => `kill ${who} why=${inQuotes(line)}`,
  ),
  fitting('raise come bring', /^(?:back )?(?:from the dead|to life)$/iu, ({ who }) => `raise ${who}`),
  {
    verbs: `pickup carry lift shoulder drag ${TAKES}`,
    means: ({ who, other, afterOther }) => other !== '' && afterOther === '' && `carry ${who} ${other}`,
  },
  {
    verbs: 'drop put-down set-down',
    means: ({ other, afterOther }) => other !== '' && afterOther === '' && `dismount ${other}`,
  },
  {
    verbs: 'loot strip',
    means(said) {
      const { who, rest, other, afterOther } = said;
      if (rest === '') return `salvage ${who}`;
      if (/^(?:the )?(?:bod(?:y|ies)|corpses?|room)$/iu.test(rest))
        return new Misreading('say what is found, as in "the party finds 20 gp" or "NAME finds a dagger"');
      return other !== '' && afterOther === '' ? `take ${who} everything from ${other}` : finding(said);
    },
  },

  // Things.
  fitting(
    'give gave hand',
    /^(.+) back\b(.*)$/iu,
    ({ who }, before, after) => `give ${who} ${before}${after}`,
  ),
  fitting(
    'split share divide',
    /^(.+) with (?!(?:the )?party|every)(.+)$/iu,
    ({ who }, sum, others) => `split ${who} ${sum} among ${who}, ${others}`,
  ),
  fitting('split share divide', /^(.+) (\S+) ways$/iu, ({ who, vocabulary }, sum, ways) =>
    Number.parseInt(inFigures(`${ways} ways`), 10) === vocabulary.people?.length
      ? `split ${who} ${sum}`
      : new Misreading(`say who shares it: split ${who || 'WHO'} ${sum} among NAME, NAME`),
  ),
  fitting(
    'give gave',
    /^(\d[\d,]* ?[pgesc]p) to ((?:an?|the) .+)$/iu,
    ({ who }, sum, stranger) => `pay ${who} ${sum} to ${stranger}`,
  ),
  fitting(
    'buy bought',
    /^(.+?) each$/iu,
    ({ who }, things) => !/\d ?[pgesc]p$/iu.test(things) && `buy ${who} ${things}`,
  ),
  fitting('give gave', /^(?:everyone|everybody) (.+?)(?: each)?$/iu, ({ who, vocabulary }, things) => {
    const others = (vocabulary.people ?? []).filter((seat) => writeWho(seat, vocabulary) !== who);
    return others.length > 0 && `give ${who} ${things} to ${writeWho(others, vocabulary)}`;
  }),
  { verbs: 'find found recover', means: finding },
  fitting(
    `${TAKES} grab loot`,
    /^(?:all (?:of )?)?(.+)['’]s (?:stuff|gear|things|belongings|equipment)$/iu,
    ({ who }, owner) => `take ${who} everything from ${owner}`,
  ),
  fitting(
    'give',
    /^((?:(?! to ).)+) from ((?:(?! to ).)+)$/iu,
    ({ who, isSubject }, things, from) => who !== '' && !isSubject && `give ${from} ${things} to ${who}`,
  ),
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

  ...ROLL_PHRASINGS,
  ...CONDITION_PHRASINGS,
  ...Object.entries(OTHER_WORDS).map(([verb, words]) => meaning(verb, words)),
];
