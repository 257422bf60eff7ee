import {
  counted,
  type encounterEvents,
  type encounterRefusals,
  type EventOf,
  type Mood,
  type Outcome,
  type Seat,
  type TypesIn,
} from '@tallystone/events';
import { aside, bad, good, plain, untold, type Chapter, type Sentence } from '../../kernel/story/chapter.ts';
import { capitalised, spaced, type Scene } from '../../kernel/story/scene.ts';
import { hoardText } from '../gear/treasure.ts';
import { encounterIn, foesStanding } from './encounter.ts';
import { outingOf } from './outing.ts';

/** "the norkers", or "the ogre". */
function foes({ state }: Scene): string {
  const { monster, count } = encounterIn(state).band;
  return `the ${counted(count, spaced(monster)).replace(/^\S+ /u, '')}`;
}

/** "norker 2", or "the ogre". */
function foe(index: number, scene: Scene): string {
  const { monster, count } = encounterIn(scene.state).band;
  return count === 1 ? foes(scene) : `${spaced(monster)} ${index + 1}`;
}

/** A sentence about the monsters, with `{is|are}` for one or several. */
function ofFoes(text: string, scene: Scene): string {
  const several = encounterIn(scene.state).band.count > 1;
  return capitalised(
    text.replaceAll(/\{([^|]*)\|([^}]*)\}/gu, several ? '$2' : '$1').replace('FOES', () => foes(scene)),
  );
}

function burden(who: Seat, scene: Scene): string {
  return `${scene.name(who)}${scene.character(who).presence === 'dead' ? "'s body" : ''}`;
}

const MOODS: Record<Mood, string> = {
  attacks: 'FOES {means|mean} to attack.',
  hostile: 'FOES {is|are} hostile.',
  unsure: 'FOES {is|are} unsure what to make of the party.',
  indifferent: 'FOES {takes|take} little interest in the party.',
  friendly: 'FOES {is|are} friendly.',
};

/** Monsters who have not noticed the party have no opinion of it yet. */
const LOOKS: Record<Mood, string> = {
  attacks: 'FOES would attack on sight.',
  hostile: 'FOES {looks|look} hostile.',
  unsure: 'FOES {looks|look} wary.',
  indifferent: 'FOES {looks|look} peaceable.',
  friendly: 'FOES {looks|look} friendly.',
};

/** Wanderers move on, where those in a lair stay put. */
const PARTINGS: Partial<Record<Outcome, string>> = {
  peace: 'FOES {goes on its|go on their} way.',
  'slipped-away': 'The party keeps out of the way until FOES {has|have} gone.',
};

const OUTCOMES: Record<Outcome, readonly [(text: string) => Sentence, string]> = {
  slain: [good, 'FOES {is|are} cut down.'],
  routed: [good, 'What is left of FOES breaks and runs.'],
  peace: [good, 'FOES {lets|let} the party pass.'],
  'slipped-away': [plain, 'The party slips away from FOES.'],
  outran: [good, 'The party outruns FOES.'],
  'lost-at-corner': [good, 'The party loses FOES round a corner.'],
  distracted: [good, 'FOES {stops|stop} to snatch what was thrown down, and the party gets away.'],
  outlasted: [good, 'FOES {tires|tire} of the chase.'],
  stalemate: [plain, 'Neither side can finish it, and they draw apart.'],
  defeat: [bad, 'Nobody is left standing against FOES.'],
};

function tellAppearance({ band, distance, inLair }: EventOf<'foes-appeared'>, scene: Scene): Sentence {
  const kind = spaced(band.monster);
  const article = /^[aeiou]/iu.test(kind) ? 'An' : 'A';
  const who = band.count === 1 ? `${article} ${kind}` : counted(band.count, kind);
  const hoard = inLair ? (scene.rules.hooks.guardedHoard?.(scene) ?? []) : [];
  if (!inLair) return bad(ofFoes(`${who} {appears|appear}, ${distance} ft away.`, scene));
  if (hoard.length === 0) return bad(ofFoes(`${who} {is|are} here, ${distance} ft away.`, scene));
  const [guards, they] = band.count > 1 ? ['guard', 'They are'] : ['guards', 'It is'];
  return bad(`${who} ${guards} ${hoardText(hoard, scene)}. ${they} ${distance} ft away.`);
}

function tellReaction({ mood }: EventOf<'foes-reacted'>, scene: Scene): Sentence {
  if (scene.action?.type === 'talk')
    return plain(ofFoes('The party tries to keep the peace, but FOES {turns|turn} on it.', scene));
  const unaware = encounterIn(scene.state).surprised === 'foes';
  return plain(ofFoes((unaware ? LOOKS : MOODS)[mood], scene));
}

function tellFight({ partyFirst, losesRound }: EventOf<'fight-began'>, scene: Scene): Sentence {
  const { cornered, surprised } = encounterIn(scene.state);
  const laden = losesRound ? ', so laden that it loses its first round' : '';
  if (cornered) return plain(`The party turns to fight${laden}.`);
  const start = { nobody: 'fights', party: 'fights, a round late', foes: 'attacks, with a free round' }[
    surprised
  ];
  return plain(`The party ${start}${laden}, and ${partyFirst ? 'wins' : 'loses'} the initiative.`);
}

function tellOutcome({ outcome }: EventOf<'encounter-decided'>, scene: Scene): Sentence {
  const [tone, text] = OUTCOMES[outcome];
  const encounter = encounterIn(scene.state);
  const left = foesStanding(encounter);
  const routed = `The last ${left === 1 ? `${spaced(encounter.band.monster)} breaks and runs` : `${left} break and run`}.`;
  const wandering = outingOf(scene) !== null && !encounter.inLair;
  const parting = wandering ? PARTINGS[outcome] : undefined;
  return tone(outcome === 'routed' ? routed : ofFoes(parting ?? text, scene));
}

export const encounterStory: Chapter<TypesIn<typeof encounterEvents>, (typeof encounterRefusals)[number]> = {
  events: {
    'foes-appeared': tellAppearance,
    'surprise-settled': ({ surprised }, scene) => {
      if (surprised === 'nobody') return null;
      return surprised === 'party'
        ? bad('The party is taken by surprise.')
        : good(ofFoes('FOES {has|have} not noticed the party.', scene));
    },
    'foes-reacted': tellReaction,
    'sides-drawn': untold,
    'fight-began': tellFight,
    'round-began': (_, { state }) =>
      state.encounter?.phase === 'fight' ? aside(`Round ${state.encounter.round}.`) : null,
    'foe-struck': ({ who, foe: index, damage }, scene) => {
      const killed = encounterIn(scene.state).foes[index]?.hp === 0;
      return aside(`${killed ? 'fells' : 'hits'} ${foe(index, scene)} with ${damage} damage.`, who);
    },
    'foe-missed': ({ who, foe: index }, scene) => aside(`misses ${foe(index, scene)}.`, who),
    'struck-by-foe': ({ who, foe: index }, scene) =>
      aside(`${capitalised(foe(index, scene))} hits ${scene.name(who)}.`),
    'missed-by-foe': ({ who, foe: index }, scene) =>
      aside(`${capitalised(foe(index, scene))} misses ${scene.name(who)}.`),
    'foe-exposed': ({ foe: index, sickened }, scene) =>
      sickened
        ? good(`${capitalised(foe(index, scene))} is sickened.`)
        : aside(`${capitalised(foe(index, scene))} resists being sickened.`),
    'potion-sought': untold,
    stabilised: ({ who }) => good('stops bleeding.', who),
    'morale-held': (_, scene) => aside(ofFoes('FOES {stands|stand} firm.', scene)),
    'chase-began': ({ gap, fromFight }, scene) =>
      plain(`The party ${fromFight ? 'breaks off and runs' : 'runs'}, with ${foes(scene)} ${gap} ft behind.`),
    'chase-ran': ({ gap, feet }) =>
      aside(`The party ${feet > 0 ? `covers ${feet} ft` : 'cannot get going'}, and the gap is ${gap} ft.`),
    shouldered: ({ who, bearer }, scene) =>
      plain(
        scene.character(bearer).sheet.beast
          ? `${burden(who, scene)} is laid across ${scene.name(bearer)}.`
          : `${scene.name(bearer)} takes up ${burden(who, scene)}.`,
      ),
    'set-down': ({ who, bearer }, scene) =>
      plain(
        scene.character(bearer).sheet.beast
          ? `${burden(who, scene)} is lifted down from ${scene.name(bearer)}.`
          : `${scene.name(bearer)} sets down ${burden(who, scene)}.`,
      ),
    caught: (_, scene) => bad(ofFoes('FOES {catches|catch} up.', scene)),
    'encounter-decided': tellOutcome,
    'encounter-closed': untold,
  },
  rolls: {
    'meeting.distance': () => 'for the distance',
    'meeting.foes-surprised': () => 'to surprise the monsters',
    'meeting.party-surprised': () => 'for the party being surprised',
    'meeting.reaction': () => "for the monsters' reaction",
    'combat.hit-points': () => "for a monster's hit points",
    'combat.initiative': () => 'for the party striking first',
    'combat.attack': () => 'to hit',
    'combat.damage': () => 'for damage',
    'combat.target': () => 'for whom a monster attacks',
    'combat.morale': () => 'for morale',
    'combat.sickening': () => 'against being sickened',
    'combat.digging': () => 'for the rounds to find a potion',
    'combat.stabilising': () => 'to stop bleeding',
    'chase.bait': () => 'for the monsters stopping',
    'chase.corner': () => 'for the monsters following round a corner',
  },
  shown: {
    'combat.attack': 'inline',
    'combat.initiative': 'inline',
    'combat.sickening': 'inline',
    'chase.corner': 'inline',
    'chase.bait': 'line',
    'combat.target': 'never',
    'combat.hit-points': 'never',
    'meeting.foes-surprised': 'never',
    'meeting.party-surprised': 'never',
  },
  targets: { 'combat.attack': 'AC' },
  stats: {
    'sickens-undead': (who, { amount }) =>
      good(`now {sickens|sicken} undead within 5 ft (Fortitude DC ${amount}).`, who),
  },
  modifiers: {
    weary: () => 'weary',
    enhancement: () => 'magic weapon',
    darkness: () => 'in the dark',
    sickened: () => 'sickened',
  },
  refusals: {
    'facing-foes': () => 'the party is facing monsters, and has to fight, flee or talk',
    'no-foes': () => 'the party is facing no monsters',
    'past-talking': () => 'these monsters are past talking to',
    'cannot-flee': () => 'nobody is on their feet',
  },
};
