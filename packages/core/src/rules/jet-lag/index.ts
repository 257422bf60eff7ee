import { counted, whole } from '@tallystone/events';
import type { System } from '../../kernel/engine/system.ts';
import { unlinked } from '../../kernel/game/stage.ts';
import { toEach } from '../../kernel/game/targets.ts';
import { numberField } from '../../kernel/status/field.ts';
import { requirePresent } from '../characters/preconditions.ts';
import { setter } from '../characters/setters.ts';
import { circadianEffector } from './circadian-effector.ts';
import { jetLagTopic } from './handbook.ts';
import { feltLag, laggedNight, setJetLag, teleport } from './lag.ts';
import { jetLagNumbers, jetLagReadings } from './numbers.ts';
import { jetLagReducers } from './reducers.ts';
import { jetLagStory } from './story.ts';
import { jetLagVerbs } from './verbs.ts';

export const jetLagSystem: System = {
  defaults: { rulings: jetLagReadings, ...jetLagNumbers },
  houseFigures: ['spells.circadian-effector.zones'],
  character: {
    initial: { zone: 0, bodyZone: 0, lagSavesInARow: 0 },
    copy(from, to) {
      to.zone = from.zone;
      to.bodyZone = from.bodyZone;
      to.lagSavesInARow = from.lagSavesInARow;
    },
  },
  reducers: jetLagReducers,
  actions: { teleport: unlinked(toEach(requirePresent, (game, who, { zone }) => teleport(game, who, zone))) },
  verbs: jetLagVerbs,
  hooks: {
    lagAtBedtime: feltLag,
    nightTroubles: laggedNight,
    tiredFrom: (scene, who, cause) =>
      cause === 'failed-save' && feltLag(scene, who) > 0 ? ' after a jet-lagged night' : null,
    spells: () => [circadianEffector],
    characterFields: (who) => ({ jetLag: numberField((view) => feltLag(view, who)) }),
    setters: () => ({ jetLag: setter(whole(0, 12), setJetLag) }),
    standing: (scene, who) => [
      feltLag(scene, who) > 0 && `${counted(feltLag(scene, who), 'zone')} of jet lag`,
    ],
  },
  story: jetLagStory,
  topic: jetLagTopic,
};
