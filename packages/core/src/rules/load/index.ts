import type { System } from '../../kernel/engine/system.ts';
import { untold } from '../../kernel/story/chapter.ts';
import { loadTopic } from './handbook.ts';
import { idleItemFigures } from './idle-figures.ts';
import { loadHouseFigures, loadNumbers, loadReadings, loadSpellNumbers } from './numbers.ts';
import { hindersSave } from './rating.ts';
import { burdenOfTruth, shareTheLoad } from './spells.ts';
import { loadFields } from './status.ts';

export const loadSystem: System = {
  defaults: { rulings: loadReadings, spells: loadSpellNumbers, load: loadNumbers },
  houseFigures: loadHouseFigures,
  hooks: {
    faultsAsWritten: idleItemFigures,
    disadvantage: hindersSave,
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
