import {
  counted,
  writtenSpellsIn,
  type encounterEvents,
  type encounterRefusals,
  type EventOf,
  type Mood,
  type Outcome,
  type Seat,
  type TypesIn,
} from '@tallystone/events';
import { aside, bad, good, plain, untold, type Chapter, type Sentence } from '../../kernel/story/chapter.ts';
import { capitalised, listed, spaced, type Scene } from '../../kernel/story/scene.ts';
import { itemName } from '../gear/names.ts';
import { hoardText } from '../gear/treasure.ts';
import { castingText } from '../spells/story.ts';
import { bandText, foeAt, headcount, lineupOf, monstersLeft } from './band.ts';
import { encounterIn } from './encounter.ts';
import { anyoneAsleep, countStanding } from './muster.ts';
import { outingOf } from './outing.ts';
import { firstStanding, PARTY } from './sides.ts';

/** "the norkers", "the ogre", or "the goblins and the ogre". */
function foes({ state }: Scene): string {
  return listed(
    encounterIn(state).band.map(
      ({ monster, count }) => `the ${counted(count, spaced(monster)).replace(/^\S+ /u, '')}`,
    ),
  );
}

/** "norker 2", or "the ogre". */
function foe(index: number, scene: Scene): string {
  const { foes: all } = lineupOf(scene);
  const kind = foeAt(scene, index);
  const [first, name] = [all.indexOf(kind), spaced(kind.monster.id)];
  return first === all.lastIndexOf(kind) ? `the ${name}` : `${name} ${index - first + 1}`;
}

/** A sentence about the monsters, with `{is|are}` for one or several. */
function ofFoes(text: string, scene: Scene): string {
  const several = headcount(encounterIn(scene.state).band) > 1;
  return capitalised(
    text.replaceAll(/\{([^|]*)\|([^}]*)\}/gu, several ? '$2' : '$1').replace('FOES', () => foes(scene)),
  );
}

function tellAttack(event: EventOf<'foe-struck' | 'foe-missed'>, scene: Scene): Sentence {
  const { who, foe: index, weapon, shot } = event;
  const target = foe(index, scene);
  const using = weapon === '' ? '' : ` ${shot ? 'at range ' : ''}with ${itemName(weapon, 1, scene.rules)}`;
  if (event.type === 'foe-missed') return aside(`misses ${target}${using}.`, who);
  if (event.damage === 0) return aside(`hits ${target}${using}, and does no harm.`, who);
  const killed = encounterIn(scene.state).foes[index]?.hp === 0;
  return (killed ? plain : aside)(
    `${killed ? 'fells' : 'hits'} ${target}${using}, for ${event.damage} damage.`,
    who,
  );
}

function tellFoeAttack(event: EventOf<'struck-by-foe' | 'missed-by-foe'>, scene: Scene): Sentence {
  const { type, who, foe: index, weapon } = event;
  const verb = type === 'struck-by-foe' ? 'hits' : 'misses';
  // In a band of one kind, a brief story has no need to say whose blow it was.
  const isNews = type === 'struck-by-foe' && (scene.state.encounter?.band.length ?? 0) > 1;
  return (isNews ? plain : aside)(
    `${capitalised(foe(index, scene))} ${verb} ${scene.name(who)}${weapon && ` with its ${weapon}`}.`,
  );
}

function tellSpellEffect({ foe: index, spell, damage }: EventOf<'foe-bespelled'>, scene: Scene): Sentence {
  const victim = capitalised(foe(index, scene));
  if (damage === null) {
    const told = writtenSpellsIn(scene.rules).find(({ id }) => id === spell)?.toldOfFoe;
    return plain(`${victim} ${told ?? 'is out of the fight'}.`);
  }
  const fell = encounterIn(scene.state).foes[index]?.hp === 0 ? ', and falls' : '';
  return plain(`${victim} takes ${damage} damage${fell}.`);
}

function tellAdvance({ party, gap }: EventOf<'side-advanced'>, scene: Scene): Sentence {
  const subject = party ? 'The party' : 'FOES';
  const [charges, comes] = party ? ['charges', 'comes'] : ['{charges|charge}', '{comes|come}'];
  return aside(ofFoes(gap === 0 ? `${subject} ${charges}.` : `${subject} ${comes} on, to ${gap} ft.`, scene));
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

/** How the two sides part without a blow, where that depends on who the monsters are and where they were met. */
function parting(outcome: Outcome, scene: Scene): string | undefined {
  const { inLair, surprised, mood } = encounterIn(scene.state);
  const wandering = outingOf(scene) !== null && !inLair;
  if (outcome === 'peace' && countStanding(scene) === 0) return 'FOES {leaves|leave} the fallen alone.';
  const inCamp = anyoneAsleep(scene);
  if (outcome === 'peace' && lineupOf(scene).leader.animal)
    return inCamp
      ? 'FOES {noses|nose} round the camp, and {wanders|wander} off.'
      : 'The party gives FOES a wide berth, and is left alone.';
  if (outcome === 'peace' && wandering) return 'FOES {goes on its|go on their} way.';
  if (outcome === 'slain' && lineupOf(scene).leader.sated) return 'That is the last of FOES.';
  if (outcome !== 'slipped-away') return undefined;
  if (surprised === 'foes')
    return wandering
      ? `The ${inCamp ? 'camp lies quiet' : 'party keeps out of the way'} until FOES {has|have} gone.`
      : undefined;
  const hostile = mood === 'attacks' || mood === 'hostile';
  return `The party ${hostile ? 'makes off' : 'backs away'}, and FOES {does|do} not follow.`;
}

const OUTCOMES: Record<Outcome, readonly [(text: string) => Sentence, string]> = {
  slain: [good, 'FOES {is|are} overcome.'],
  routed: [good, 'What is left of FOES breaks and runs.'],
  peace: [good, 'FOES {lets|let} the party pass.'],
  'turned-away': [plain, 'FOES {keeps|keep} the peace, but will let nobody through.'],
  'slipped-away': [plain, 'The party slips away from FOES.'],
  outran: [good, 'The party outruns FOES.'],
  'lost-at-corner': [good, 'The party loses FOES round a corner.'],
  distracted: [good, 'FOES {stops|stop} to snatch what was thrown down, and the party gets away.'],
  outlasted: [good, 'FOES {tires|tire} of the chase.'],
  stalemate: [plain, 'Neither side can finish it, and they draw apart.'],
  'left-to-the-gm': [plain, 'What follows is for the table: "fight" plays it, or "damage" records it.'],
  defeat: [bad, 'Nobody is left standing against FOES.'],
};

function tellAppearance({ band, distance, inLair }: EventOf<'foes-appeared'>, scene: Scene): Sentence {
  const who = capitalised(bandText(band));
  const hoard = inLair ? (scene.rules.hooks.guardedHoard?.(scene) ?? []) : [];
  if (!inLair) return bad(ofFoes(`${who} {appears|appear}, ${distance} ft away.`, scene));
  if (hoard.length === 0) return bad(ofFoes(`${who} {is|are} here, ${distance} ft away.`, scene));
  const [guards, they] = headcount(band) > 1 ? ['guard', 'They are'] : ['guards', 'It is'];
  return bad(`${who} ${guards} ${hoardText(hoard, scene)}. ${they} ${distance} ft away.`);
}

function tellReaction({ mood }: EventOf<'foes-reacted'>, scene: Scene): Sentence {
  if (scene.action?.type === 'talk' && countStanding(scene) > 0)
    return plain(
      ofFoes(
        `The party ${lineupOf(scene).leader.animal ? 'keeps still' : 'tries to keep the peace'}, but FOES {turns|turn} on it.`,
        scene,
      ),
    );
  const unaware = encounterIn(scene.state).surprised === 'foes';
  return plain(ofFoes((unaware ? LOOKS : MOODS)[mood], scene));
}

function tellFight({ partyFirst, losesRound }: EventOf<'fight-began'>, scene: Scene): Sentence {
  const { cornered, surprised } = encounterIn(scene.state);
  const laden = losesRound ? ', so laden that it loses its first round' : '';
  if (firstStanding(scene, PARTY) === undefined) return bad('Nobody is able to fight.');
  if (cornered) return plain(`The party turns to fight${laden}.`);
  const start = { nobody: 'fights', party: 'fights, a round late', foes: 'attacks, with a free round' }[
    surprised
  ];
  return plain(`The party ${start}${laden}, and ${partyFirst ? 'wins' : 'loses'} the initiative.`);
}

function tellRout(scene: Scene): string {
  const left = monstersLeft(scene);
  const [last] = left;
  if (last === undefined || left.length > 1) return `The last ${left.length} break and run.`;
  const wasAlone = encounterIn(scene.state).band.some(
    ({ monster, count }) => monster === last.id && count === 1,
  );
  return `The ${wasAlone ? '' : 'last '}${spaced(last.id)} breaks and runs.`;
}

function tellOutcome({ outcome }: EventOf<'encounter-decided'>, scene: Scene): Sentence {
  const [tone, text] = OUTCOMES[outcome];
  return tone(outcome === 'routed' ? tellRout(scene) : ofFoes(parting(outcome, scene) ?? text, scene));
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
    'side-advanced': tellAdvance,
    'missile-spent': untold,
    'foe-struck': tellAttack,
    'foe-missed': tellAttack,
    'struck-by-foe': tellFoeAttack,
    'missed-by-foe': tellFoeAttack,
    'cast-at-foes': ({ who, spell }, scene) => plain(`${castingText(spell, scene)}.`, who),
    'foe-bespelled': tellSpellEffect,
    'spell-resisted': ({ foe: index }, scene) =>
      plain(index === null ? 'It has no effect.' : `${capitalised(foe(index, scene))} resists.`),
    'foe-sated': ({ foe: index }, scene) =>
      plain(`${capitalised(foe(index, scene))} has had its fill, and leaves.`),
    'foe-exposed': ({ foe: index, sickened }, scene) =>
      sickened
        ? good(`${capitalised(foe(index, scene))} is sickened.`)
        : aside(`${capitalised(foe(index, scene))} resists being sickened.`),
    'potion-sought': untold,
    'weapon-sought': untold,
    bleeding: untold,
    stabilised: ({ who, by }, scene) =>
      by === null ? good('stops bleeding.', who) : good(`binds ${scene.name(who)}'s wounds.`, by),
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
    'combat.sated': () => 'for the monster having had its fill',
    'combat.sickening': () => 'against being sickened',
    'combat.digging': () => 'for the rounds to dig it out',
    'combat.stabilising': () => 'to stop bleeding',
    'combat.sneak-attack': () => 'for a sneak attack',
    'combat.spell': () => 'for the spell',
    'combat.spell-save': () => 'against the spell',
    'combat.first-aid': () => 'to give first aid',
    'chase.check': () => 'to gain on the monsters',
    'chase.luck': () => 'for the feet gained or lost',
    'chase.bait': () => 'for the monsters stopping',
    'chase.corner': () => 'for the monsters following round a corner',
  },
  shown: {
    'combat.attack': 'inline',
    'combat.initiative': 'inline',
    'combat.sickening': 'inline',
    'combat.spell-save': 'inline',
    'chase.corner': 'inline',
    'chase.check': 'inline',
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
    size: () => 'size',
    shield: () => 'shield',
    range: () => 'range',
    'into-melee': () => 'into a melee',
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
