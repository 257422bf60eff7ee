import { entriesOf, fieldOf, nameKey, withoutKeys } from '@tallystone/events';
import sources from '../../../../../rulesets/load-sources.yaml';
import bxCoins from '../../../../../rulesets/load/bx-coins.yaml';
import cairn from '../../../../../rulesets/load/cairn.yaml';
import knave from '../../../../../rulesets/load/knave.yaml';
import lotfp from '../../../../../rulesets/load/lotfp.yaml';
import none from '../../../../../rulesets/load/none.yaml';
import oseItems from '../../../../../rulesets/load/ose-items.yaml';
import pf2Bulk from '../../../../../rulesets/load/pf2-bulk.yaml';
import pounds5e from '../../../../../rulesets/load/pounds-5e.yaml';
import pounds from '../../../../../rulesets/load/pounds.yaml';
import shadowdark from '../../../../../rulesets/load/shadowdark.yaml';
import stone3e from '../../../../../rulesets/load/stone-3e.yaml';
import stone5e from '../../../../../rulesets/load/stone-5e.yaml';
import stoneCounting from '../../../../../rulesets/load/stone-counting.yaml';
import stoneOdd from '../../../../../rulesets/load/stone-odd.yaml';
import stowAndLoad from '../../../../../rulesets/load/stow-and-load.yaml';
import { valueAt } from '../../kernel/ruleset/document.ts';

type Systems = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

function systemsIn(...files: readonly unknown[]): Systems {
  const entries = files.flatMap((file) => entriesOf(valueAt(file, ['rules', 'load'])));
  return withoutKeys(Object.fromEntries(entries), ['system']) as Systems;
}

/** The systems of the sources that Tallystone began from. */
export const FIRST_SYSTEMS = systemsIn(stoneCounting, stoneOdd, stone3e, stone5e, stowAndLoad, pounds);

/** Those of other games. */
export const OTHER_SYSTEMS = systemsIn(
  none,
  bxCoins,
  oseItems,
  knave,
  cairn,
  shadowdark,
  lotfp,
  pf2Bulk,
  pounds5e,
);

export const SYSTEM_NOTES = sources as Readonly<
  Record<string, { source?: string; about?: string; house?: readonly string[] }>
>;

const isOtherSystem = (name: string) =>
  Object.keys(OTHER_SYSTEMS).some((id) => nameKey(id) === nameKey(name));

/**
 * The paths of the systems that a patch writes out whole, and so replaces. A copy of a shipped file thus loses what
 * is taken out of it, and a system of the user's own may have the name of another game's.
 */
export function systemsReplacedBy(patch: unknown): string[][] {
  return entriesOf(fieldOf(patch, 'load')).flatMap(([name, entry]) => {
    const has = (...keys: string[]) => keys.every((key) => fieldOf(entry, key) !== undefined);
    const isOwn = isOtherSystem(name) && (has('like') || has('steps', 'armour', 'shield', 'weapon'));
    return isOwn || has('unit', 'steps', 'kinds') ? [['load', name]] : [];
  });
}
