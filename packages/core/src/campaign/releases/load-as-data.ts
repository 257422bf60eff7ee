import { entriesOf, fieldOf, STONE_COUNTING, type RulesetDocument } from '@tallystone/events';
import { FIRST_SYSTEMS, OTHER_SYSTEMS } from '../../rules/load/shipped.ts';

const taken = (id: string, ...keys: readonly string[]) =>
  Object.fromEntries(keys.map((key) => [key, FIRST_SYSTEMS[id]?.[key]]));

/**
 * Release 0.1.0 stored the figures of its load systems, and kept their ways of counting in code. Its ruleset gains
 * those ways, with nothing scaled for size, and each of the later systems whose name it has not used.
 */
export function loadAsData(stored: unknown): RulesetDocument {
  const unused = entriesOf(OTHER_SYSTEMS).filter(
    ([id]) => fieldOf(fieldOf(stored, 'load'), id) === undefined,
  );
  const inStones = ['stone-odd', 'stone-3e', 'stone-5e'].map((id) => [id, { like: STONE_COUNTING }]);
  return {
    rulings: { magicBags: 'in-order' },
    load: {
      [STONE_COUNTING]: FIRST_SYSTEMS[STONE_COUNTING],
      ...Object.fromEntries([...inStones, ...unused]),
      'stow-and-load': taken(
        'stow-and-load',
        'unit',
        'units',
        'rankLootBy',
        'limitPerStep',
        'atHand',
        'kinds',
      ),
      pounds: {
        ...taken('pounds', 'unit', 'rankLootBy', 'armourSlows', 'kinds'),
        armsBySize: 1,
        outfitBySize: 1,
      },
    },
  };
}
