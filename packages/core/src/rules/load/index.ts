import type { System } from '../../kernel/engine/system.ts';
import { untold } from '../../kernel/story/chapter.ts';
import { loadTopic } from './handbook.ts';
import { idleItemFigures } from './idle-figures.ts';
import { loadHouseFigures, loadNumbers, loadReadings, loadSpellNumbers } from './numbers.ts';
import { hindersRoll, loadOf } from './rating.ts';
import { systemsReplacedBy } from './shipped.ts';
import { burdenOfTruth, shareTheLoad } from './spells.ts';
import { loadFields } from './status.ts';
import { loadSystemFaults } from './system-faults.ts';
import { systemOf } from './systems.ts';

export const loadSystem: System = {
  defaults: { rulings: loadReadings, spells: loadSpellNumbers, load: loadNumbers },
  houseFigures: loadHouseFigures,
  hooks: {
    faultsAsWritten: (rules) => [...loadSystemFaults(rules), ...idleItemFigures(rules)],
    replacedBy: systemsReplacedBy,
    disadvantage: hindersRoll,
    loadStep: (view, who) => loadOf(view, who).step,
    adjustRoll(view, who, ability, bonus) {
      if (ability === 'dex' && systemOf(view.rules).steps.some(({ dexRolls }) => dexRolls !== 0))
        bonus.add(loadOf(view, who).dexRolls, 'load');
    },
    spells: () => [shareTheLoad, burdenOfTruth],
    characterFields: (who, rules) => ({ load: loadFields(who, rules) }),
  },
  story: {
    events: {},
    modifiers: { load: () => 'load' },
    origins: { load: { field: () => 'load.step' } },
    stats: { burden: untold },
  },
  topic: loadTopic,
};
