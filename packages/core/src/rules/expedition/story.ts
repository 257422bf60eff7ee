import {
  type Aim,
  COPPER_IN,
  counted,
  type EventOf,
  type expeditionEvents,
  type expeditionRefusals,
  formatMoney,
  formatPrice,
  HOUR,
  MINUTE,
  OUTSIDE,
  type PassageKind,
  type PlaceId,
  ROAD,
  spellDuration,
  TOWN,
  type TypesIn,
} from '@tallystone/events';
import { aside, bad, good, plain, untold, type Chapter, type Sentence } from '../../kernel/story/chapter.ts';
import { listed, spaced, type Scene } from '../../kernel/story/scene.ts';
import { anyoneAsleep } from '../encounter/muster.ts';
import { itemName } from '../gear/names.ts';
import { hoardText } from '../gear/treasure.ts';
import { expeditionIn, spotAt } from './expedition.ts';
import { isGoalMet } from './goal.ts';
import { FEET_IN_MILE } from './journey.ts';
import { onLitters } from './litters.ts';
import { exitsFrom, isSafe, levelAt, roomAt } from './map.ts';

const AIMS: Record<Aim, string> = {
  explore: 'The party presses on',
  cache: 'The party makes for the open air, to hide its haul',
  camp: 'The party looks for a place to camp',
  home: 'The party turns for home',
};

const WAYS: Record<PassageKind, string> = {
  open: 'on to',
  door: 'through a door to',
  secret: 'through the secret door to',
  stairs: 'by the stairs to',
};

const miles = (feet: number) => counted(Math.round((10 * feet) / FEET_IN_MILE) / 10, 'mile');

const OPEN_PLACES = new Map([
  [TOWN, 'town'],
  [ROAD, 'the road'],
]);

export const placeName = (place: PlaceId, { state }: Scene) =>
  roomAt(expeditionIn(state).site, place)?.name ?? OPEN_PLACES.get(place) ?? 'the open air';

function litters(scene: Scene): string {
  const borne = onLitters(scene);
  if (borne.length === 0) return '';
  return `, with ${scene.names(borne)} on ${borne.length === 1 ? 'a litter' : 'litters'}`;
}

function tellAim({ aim, reason }: EventOf<'aim-decided'>, { state }: Scene): Sentence | null {
  const why = reason && `: ${reason}`;
  if (expeditionIn(state).place === TOWN) return plain(`Nobody sets out${why}.`);
  if (reason === '' && aim === 'explore') return null;
  return plain(reason === '' && aim === 'home' ? 'The party heads for home.' : `${AIMS[aim]}${why}.`);
}

function tellMove({ to, fleeing, firstSight }: EventOf<'moved'>, scene: Scene): Sentence | null {
  const { site, cameFrom, wanderers } = expeditionIn(scene.state);
  if (to === cameFrom || to < OUTSIDE) return null;
  if (cameFrom < OUTSIDE) return plain(`The party stands before ${site.name}.`);
  if (fleeing) return plain(`The party ends up in ${placeName(to, scene)}.`);
  if (to === OUTSIDE) return plain(`The party comes out into the open air${litters(scene)}.`);
  // A brief story needs the room in which monsters are about to be met.
  const tone = isSafe(expeditionIn(scene.state), to) && wanderers === 0 ? aside : plain;
  if (!firstSight) return tone(`The party returns to ${placeName(to, scene)}${litters(scene)}.`);

  const way = WAYS[exitsFrom(site, cameFrom).find((exit) => exit.to === to)?.kind ?? 'open'];
  const level =
    cameFrom < 0 || levelAt(site, to) === levelAt(site, cameFrom) ? '' : `, on level ${levelAt(site, to)}`;
  return plain(
    `The party goes ${way} ${placeName(to, scene)}${level}. ${roomAt(site, to)?.text ?? ''}`.trim(),
  );
}

function tellActivity({ errand, until, watch }: EventOf<'errand-began'>, scene: Scene): Sentence | null {
  if (errand === 'search') return aside('The party searches the room.');
  if (errand !== 'halt') return null;
  if (watch !== null) return plain(`keeps watch until ${scene.moment(until)}.`, watch);
  if (anyoneAsleep(scene)) return null;
  const seconds = until - scene.state.now;
  if (expeditionIn(scene.state).aim === 'camp' && seconds <= HOUR) return aside('The party makes camp.');
  return aside(
    `The party rests ${seconds > HOUR ? `until ${scene.moment(until)}` : `for ${spellDuration(Math.ceil(seconds / MINUTE) * MINUTE)}`}.`,
  );
}

function tellPayment({ what, item, who, count, copper }: EventOf<'paid'>, scene: Scene): Sentence {
  const price = copper < COPPER_IN.gp ? formatPrice(copper) : formatMoney(copper);
  if (what === 'fare') return plain(`The teleport costs ${price}.`);
  if (what === 'beast') return plain(`${scene.name(who)} the ${spaced(item)} has cost the party ${price}.`);
  return aside(`{is|are each} given ${itemName(item, count, scene.rules)}, bought for ${price}.`, who);
}

export const expeditionStory: Chapter<
  TypesIn<typeof expeditionEvents>,
  (typeof expeditionRefusals)[number]
> = {
  events: {
    'expedition-planned': untold,
    paid: tellPayment,
    'trip-began': (_, scene) => {
      const { site, trip } = expeditionIn(scene.state);
      const going = scene.state.characters
        .filter(({ presence }) => presence === 'present')
        .map(({ sheet }) => sheet.name);
      return plain(
        `${trip > 1 ? `Trip ${trip}: ` : ''}${listed(going)} set${going.length === 1 ? 's' : ''} out for ${site.name}.`,
      );
    },
    'aim-decided': tellAim,
    'goal-advanced': (_, scene) => (isGoalMet(scene) ? good('The party has met its goal.') : null),
    'road-taken': ({ feet, outbound }) =>
      feet === 0 ? null : plain(`It is ${miles(feet)} ${outbound ? 'to the dungeon' : 'back to town'}.`),
    marched: ({ feet }, { state }) => {
      const { feetToGo } = expeditionIn(state);
      return feet < FEET_IN_MILE / 10
        ? null
        : plain(
            `The party has marched ${miles(feet)}${feetToGo >= FEET_IN_MILE / 10 ? `, with ${miles(feetToGo)} to go` : ''}.`,
          );
    },
    'errand-began': tellActivity,
    'errand-ended': untold,
    'light-lit': ({ item }) => aside(item === 'oil' ? 'The lantern is filled.' : 'A fresh torch is lit.'),
    'darkness-changed': ({ dark }) => (dark ? bad('The last light goes out.') : null),
    'day-fed': ({ unfed }, scene) => {
      const hungry = [...unfed.keys()].filter((who) => unfed[who] !== 0);
      return hungry.length > 0
        ? bad(`There is no food for ${scene.names(hungry)}.`)
        : aside("A day's rations are marked off.");
    },
    'wanderers-neared': untold,
    'wanderers-arrived': untold,
    moved: tellMove,
    // What monsters guard is told with the monsters.
    'room-stocked': ({ foes, hoard }, scene) =>
      foes || hoard.length === 0 ? null : good(`The party finds ${hoardText(hoard, scene)}.`),
    'trap-sprung': ({ who, trap }, { rules }) =>
      bad(
        `${rules.traps.get(trap).on === 'lock' ? 'tries a lock, and ' : ''}sets off a trap: ${spaced(trap)}.`,
        who,
      ),
    'trap-escaped': ({ who }) => good('comes to no harm.', who),
    'trap-found': ({ who, trap }) => good(`finds and disarms a trap: ${spaced(trap)}.`, who),
    'secret-door-found': ({ who, to }, scene) =>
      good(
        `finds a secret door${spotAt(expeditionIn(scene.state), to) ? `, which leads back to ${placeName(to, scene)}` : ''}.`,
        who,
      ),
    searched: untold,
    'lair-cleared': untold,
    'lair-spared': untold,
    'treasure-thrown': untold,
    'bait-taken': untold,
    salvaged: ({ who }, scene) => plain(`The others gather up what ${scene.name(who)} carried.`),
    'belongings-noted': untold,
    'sheets-noted': untold,
    travelled: ({ feet, seconds }) =>
      plain(
        `The party travels ${counted(Math.round((10 * feet) / FEET_IN_MILE) / 10, 'mile')} in ${spellDuration(seconds)}.`,
      ),
    'meal-taken'({ who, from }) {
      if (from === 'nothing') return bad('{has|have} nothing to eat.', who);
      return plain(
        from === 'ration' ? '{eats|each eat} a ration.' : '{has|have} had the day’s ration already.',
        who,
      );
    },
    'haul-pooled': untold,
    'share-stored': ({ who, things }, scene) =>
      plain(`{stores|each store} a share: ${hoardText(things, scene)}.`, who),
    'treasure-banked': ({ copper, found }) =>
      found
        ? (copper > 0 ? good : plain)(
            `The party is back in town, with ${copper > 0 ? formatMoney(copper) : 'nothing to show for it'}.`,
          )
        : aside(`The party's own ${formatMoney(copper)} stays safe in town.`),
    'trip-ended': ({ wiped }) => (wiped ? bad('Nobody comes home.') : null),
  },
  rolls: {
    'wandering.check': () => 'for wandering monsters',
    'wandering.monsters': () => 'for which monsters wander by',
    'stocking.contents': () => 'for what the room holds',
    'stocking.number': () => 'for how many monsters are in the room',
    'stocking.treasure': () => "for the room's treasure",
    'traps.springing': () => 'for the trap springing',
    'traps.victim': () => 'for whom the trap catches',
    'traps.save': () => 'against the trap',
    'traps.damage': () => "for the trap's damage",
    'exploration.search': () => 'to find what is hidden',
    hunger: () => 'against hunger',
  },
  shown: {
    'wandering.check': 'never',
    'wandering.monsters': 'never',
    'stocking.contents': 'never',
    'stocking.number': 'never',
    'stocking.treasure': 'never',
    'traps.victim': 'never',
  },
  refusals: {
    'no-expedition': () => 'there is no expedition; a campaign gets one with "dungeon FILE"',
    'not-in-town': () => 'the party is not in town',
    'not-on-the-road': () => 'the party is not on the road',
    'not-in-dungeon': () => 'the party is not in the dungeon',
    'not-outside': () => 'the party has to get out of the dungeon first',
    'in-town': () => 'the party is in town, and has to depart first',
    'no-way': (_, exits) => `the party knows of no way there from here; it can go to ${exits}`,
    overloaded: (name) => `${name} is overloaded`,
    'too-dark': () => 'there is not enough light',
    'not-fallen': (name) => `${name} has not fallen`,
    'not-here': (name) => `${name} is not lying here`,
  },
};
