import { pathsUnder } from '../../kernel/ruleset/document.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { DEFAULT, HOUSE, sourcesInRows, SRD, type Statement, type Topic } from '../../kernel/story/topic.ts';
import { characterNumbers } from '../characters/numbers.ts';
import { gearNumbers } from '../gear/numbers.ts';
import { OTHER_SYSTEMS, SYSTEM_NOTES } from './shipped.ts';

const STONE = 'Justin Alexander’s encumbrance by stone';
const SOURCES = {
  ...Object.fromEntries(Object.keys(OTHER_SYSTEMS).map((id) => [id, SYSTEM_NOTES[id]?.source ?? DEFAULT])),
  'stone-counting': STONE,
  'stone-odd': `${STONE}, for OD&D`,
  'stone-3e': `${STONE}, for 3E, with its tables reconstructed`,
  'stone-5e': `${STONE}, for 5E, from a GM’s handout of it`,
  'stow-and-load': 'the Stow & Load encumbrance system',
  jdims: 'the JDIMS encumbrance system',
  pounds: SRD,
};

const LIMITS = ['load.step', 'load.pace', 'load.overloaded'];
const MOVES = ['picked-up', 'dropped', 'handed-over', 'bought', 'fetched'] as const;

/** JDIMS rates what was packed in town by another system, so both are in force. */
function isInForce({ load }: Rulebook, system: string): boolean {
  return load.system === system || (load.finds.has(load.system) && load.jdims.normalRules === system);
}

function ofSystem(system: string, statement: Statement): Statement {
  return {
    source: SOURCES[system as keyof typeof SOURCES],
    events: MOVES,
    applies: ({ rules }) => isInForce(rules, system),
    ...statement,
    // `{.key}` is a figure of this system.
    text: statement.text.replaceAll('{.', `{load.${system}.`),
  };
}

function countingStones(system: 'stone-odd' | 'stone-3e' | 'stone-5e'): Statement {
  return ofSystem(system, {
    title: `Counting stones (${system})`,
    text: 'Light, medium and heavy armour are {.armour.light}, {.armour.medium} and {.armour.heavy} stones, a shield {.shield} and a ready weapon {.weapon}. {.coinsPerUnit} coins or gems make a stone. Up to {.bundle} of a kind make a bundle, and {.bundlesPerUnit} bundles a stone. A thing of over {.heavyOver} lb goes by its weight, at {.poundsPerUnit} lb a stone.',
    fields: ['load.carried'],
    rulings: ['partialStones', 'looseChange', 'containers', 'magicBags'],
  });
}

export const loadTopic: Topic = {
  name: 'encumbrance',
  source: HOUSE,
  sections: {
    load: DEFAULT,
    'load.movement': SRD,
    'load.movement.classicPace': SOURCES['stone-odd'],
    'load.movement.pacePerSpeed': DEFAULT,
    'spells.share-the-load': SOURCES.jdims,
    'spells.burden-of-truth': SOURCES.jdims,
    items: SRD,
    ...sourcesInRows('races', characterNumbers.races, {
      jdims: SOURCES.jdims,
      classicPace: SOURCES['stone-odd'],
    }),
    ...sourcesInRows('items', gearNumbers.items, {
      stones: STONE,
      load: SOURCES['stow-and-load'],
      perLoad: SOURCES['stow-and-load'],
      jdims: SOURCES.jdims,
      largeForElves: SOURCES.jdims,
      ...Object.fromEntries(
        ['name', 'plural', 'aliases', 'kind', 'supply', 'treasure', 'worn', 'hands'].map((key) => [
          key,
          DEFAULT,
        ]),
      ),
    }),
    ...Object.fromEntries(Object.entries(SOURCES).map(([system, source]) => [`load.${system}`, source])),
  },
  synonyms: {
    items: [
      'gear',
      'equipment',
      'catalogue',
      'catalog',
      'weapons',
      'armour',
      'armor',
      'prices',
      'coins',
      'money',
    ],
    encumbrance: ['weight', 'carrying', 'carrying capacity', 'inventory', 'stones', 'pace', 'speed'],
  },
  statements: [
    ofSystem('stone-odd', {
      title: 'Load and pace (stone-odd)',
      text: 'Up to {.steps.unburdened.limit}, {.steps.light.limit}, {.steps.medium.limit} and {.steps.heavy.limit} stones the pace is {.steps.unburdened.pace}, {.steps.light.pace}, {.steps.medium.pace} and {.steps.heavy.pace}, whatever the race or the Strength. Beasts have {.beast} times the limits.',
      fields: LIMITS,
    }),
    countingStones('stone-odd'),
    ofSystem('stone-3e', {
      title: 'Load and pace (stone-3e)',
      text: 'At Strength 10 a medium load starts at {.steps.light.limit} stones and a heavy one at {.steps.medium.limit}, and the maximum is {.steps.heavy.limit}. Each point of Strength moves these by {.steps.light.perStrength}, {.steps.medium.perStrength} and {.steps.heavy.perStrength}, rounded up, and size multiplies them. A medium or heavy load slows as in the SRD; of armour and load, the worse counts.',
      fields: LIMITS,
    }),
    countingStones('stone-3e'),
    ofSystem('stone-5e', {
      title: 'Load and pace (stone-5e)',
      text: 'The maximum in stones is the Strength score. Over a third of it, speed falls by {.steps.encumbered.speedLoss} ft. Over two thirds it falls by {.steps.heavily-encumbered.speedLoss} ft, with disadvantage on Strength, Dexterity and Constitution rolls. Armour itself does not slow.',
      fields: LIMITS,
    }),
    countingStones('stone-5e'),
    ofSystem('stow-and-load', {
      title: 'Load and pace (stow-and-load)',
      text: 'Each step holds {.perStep} load plus the Strength modifier. The four steps have paces of {.steps.not-encumbered.pace}, {.steps.lightly-encumbered.pace}, {.steps.moderately-encumbered.pace} and {.steps.greatly-encumbered.pace}. The party takes its worst member’s step.',
      fields: LIMITS,
      rulings: ['stowModifiers', 'encounterRange'],
    }),
    ofSystem('stow-and-load', {
      title: 'Counting load (stow-and-load)',
      text: 'A weapon’s load goes by its damage die. Thrown weapons come in bundles of {.thrownBundle}, ammunition of {.ammunitionBundle} and coins of {.coinsPerUnit}, and a started bundle counts whole. Armour is {.armour.light}, {.armour.medium} or {.armour.heavy}.',
      fields: ['load.carried'],
    }),
    ofSystem('stow-and-load', {
      title: 'At hand',
      text: 'The head of the equipment list is at hand, up to {.stow} load plus the Dexterity modifier. Anything else takes {.digging} rounds to dig out.',
      fields: ['load.atHand'],
      events: ['reordered'],
      rolls: ['gear.digging'],
      rulings: ['stowCounts'],
    }),
    ofSystem('jdims', {
      title: 'Load and pace (jdims)',
      text: 'What was packed in town gives the base step, by {.normalRules}. Only what is picked up afterwards is counted: 1 for a Large item or for {.smallPerLarge} Small, and {.twoManShare} for a share of a Two-man item; {.coinsPerUnit} coins are Small. The limit is {.limit}, moved by Strength and race. Any count adds {.underLimit.steps} step; at the limit it adds {.atLimit.steps}, with {.atLimit.attack} on attacks and {.atLimit.ac} on AC.',
      fields: [...LIMITS, 'load.carried'],
      rulings: ['extraLargeItems'],
    }),
    ofSystem('pounds', {
      title: 'Load and pace (pounds)',
      text: 'Strength and size give a maximum load in pounds. Up to a third of it is light, up to two thirds medium, and the rest heavy. A medium or heavy load slows. {.coinsPerUnit} coins weigh a pound. Arms and outfit weigh as if made for their bearer’s size.',
      fields: [...LIMITS, 'load.carried'],
    }),
    ...Object.entries(OTHER_SYSTEMS).map(([id, { steps }]) =>
      ofSystem(id, {
        title: `Load and pace (${id})`,
        text: SYSTEM_NOTES[id]?.about ?? '',
        figures: pathsUnder(steps, `load.${id}.steps`),
        fields: [...LIMITS, 'load.carried', 'load.counts.*'],
      }),
    ),
    {
      title: 'Share the load, and burden of truth',
      source: SOURCES.jdims,
      text: 'Share the load changes a JDIMS count by {spells.share-the-load.largeItems}, for {spells.share-the-load.lasts} and {spells.share-the-load.lastsPerLevel} a caster level. Burden of truth adds {spells.burden-of-truth.largeItems}, for {spells.burden-of-truth.lasts} and {spells.burden-of-truth.lastsPerLevel} a level; a Will save resists it, at DC {spells.burden-of-truth.dc} plus the caster’s Wisdom modifier.',
      rolls: ['spells.duration'],
      spells: ['share-the-load', 'burden-of-truth'],
    },
    {
      title: 'Overloading',
      text: 'Weight never blocks a pick-up. Past the maximum the bearer is overloaded, and has a pace of 0. Pace is in feet for each turn of exploring.',
      fields: ['load.overloaded'],
    },
  ],
  readings: {
    partialStones: {
      'round-up': 'Bundles round up to whole stones, and so do coins with gems.',
      'round-down': 'Bundles round down to whole stones, and so do coins with gems.',
      exact: 'Bundles and coins count as exact fractions of a stone.',
    },
    looseChange: {
      false: 'A few coins count as any others do.',
      true: 'A few coins count as one bundle.',
    },
    containers: {
      enforced: 'What is not worn, wielded or heavy needs room in a container.',
      ignored: 'Nothing needs a container.',
    },
    magicBags: {
      'loot-first': 'Loot goes into a magical container before any other.',
      'in-order': 'Containers fill in the order of the equipment list, magical or not.',
    },
    encounterRange: {
      chance: 'Encounter range changes how many faces of the wandering die bring an encounter.',
      distance: 'Encounter range changes the distance at which an encounter starts.',
    },
    stowCounts: {
      load: 'What is at hand is counted in load.',
      items: 'What is at hand is counted in items.',
    },
    stowModifiers: {
      d20: 'Strength and Dexterity give their d20 modifiers.',
      bx: 'Strength and Dexterity give their B/X modifiers.',
    },
    extraLargeItems: {
      'one-step': 'A strong character’s first Large item still costs a step.',
      free: 'The extra Large items that Strength allows cost nothing.',
    },
  },
};
