import { byAbility, Ruleset } from '@tallystone/events';
import fc from 'fast-check';

type Written = Readonly<Record<string, unknown>>;

const NAMES = ['Ada', 'Bram', 'Cora', 'Dunn'];

const between = (min: number, max: number) => fc.integer({ min, max });

/** Keys that shrink away one by one, which leaves the defaults. */
function someOf(model: Readonly<Record<string, fc.Arbitrary<unknown>>>): fc.Arbitrary<Written> {
  return fc.record(model, { requiredKeys: [], noNullPrototype: true });
}

function effects(...written: readonly string[]): fc.Arbitrary<string[]> {
  return fc.uniqueArray(fc.constantFrom(...written), { maxLength: 2 });
}

const doseEffects = effects(
  '+2 attack',
  '-2 wis',
  '-1d4 str',
  '+2 con',
  '-2 con',
  '+1 fort',
  '-1 saves',
  '-2 action checks',
  '2d4 temporary hp',
  '1 con damage',
  'fatigued',
  'insomnia',
);

/** A new drug. Its thresholds are low, so that a short story can reach addiction and recovery. */
export function anyDrug(): fc.Arbitrary<Written> {
  return fc.record(
    {
      dc: between(8, 22),
      buzz: fc.constantFrom('1 hour', '1d4 hours', '10 minutes', '1 minute', '1d12 rounds', '2 days'),
      initial: doseEffects,
      secondary: doseEffects,
      crash: effects('fatigued', 'sickened for 1h'),
      overdose: effects('1d4 damage', '1 con drain'),
      interactions: fc.constantFrom(
        {},
        { snakeweed: '1d6 nonlethal damage', shadebane: 'dazed for 1 round' },
      ),
      addictionDc: between(5, 20),
      addictionThreshold: between(1, 4),
      withdrawalDc: between(3, 18),
      withdrawal: effects(
        'fatigued',
        'exhausted',
        'insomnia',
        '-1 action checks',
        '-1 fort',
        '2 str damage',
        '1d6 con damage',
        '1d4 hp damage',
      ),
      recoveryThreshold: between(1, 4),
      compulsionDc: between(5, 20),
    },
    { noNullPrototype: true },
  );
}

/** A party member, who may start addicted to some of `drugs`. */
export function anyCharacter(name = 'Ada', drugs: readonly string[] = []): fc.Arbitrary<Written> {
  return someOf({
    race: fc.constantFrom('human', 'elf', 'dwarf', 'halfling'),
    class: fc.constantFrom('fighter', 'cleric', 'rogue', 'wizard'),
    level: between(1, 10),
    abilities: someOf(byAbility(() => between(5, 18))),
    saves: someOf({ fort: between(0, 8), will: between(0, 8) }),
    hp: between(4, 60),
    gear: fc.subarray(['chainmail', 'longsword', 'backpack', '6 torches', '200 gp']),
    addictedTo: fc.subarray([...drugs], { maxLength: Math.min(1, drugs.length) }),
  }).map((sheet) => ({ name, ...sheet }));
}

/** One to `most` characters, named Ada, Bram, Cora and Dunn. */
export function anyParty(drugs: readonly string[] = [], most = 3): fc.Arbitrary<Written[]> {
  return fc
    .array(anyCharacter('', drugs), { minLength: 1, maxLength: Math.min(most, NAMES.length) })
    .map((party) => party.map((member, seat) => ({ ...member, name: NAMES[seat] })));
}

/** Readings of some of the rulings. They come from the ruleset's codec, so a new ruling is among them at once. */
export function anyRulings(): fc.Arbitrary<Written> {
  const readings = Object.entries(Ruleset.props.rulings.props).map(([ruling, codec]) => {
    const reading = 'words' in codec ? fc.constantFrom<string>(...codec.words) : fc.boolean();
    return [ruling, reading] as const;
  });
  return someOf(Object.fromEntries(readings));
}
