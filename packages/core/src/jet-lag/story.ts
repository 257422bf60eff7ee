import { counted, signed, type jetLagEvents, type TypesIn } from '@tallystone/events';
import { good, plain, type Chapter } from '../story/chapter.ts';
import { bodyLag } from './lag.ts';

export const jetLagStory: Chapter<TypesIn<typeof jetLagEvents>> = {
  events: {
    teleported: ({ who, zone }, scene) => {
      const lag = bodyLag(scene.character(who));
      const lagged = lag > 0 ? `, with ${counted(lag, 'zone')} of jet lag` : '';
      return plain(`{teleports|teleport} to zone ${signed(zone)}${lagged}.`, who);
    },
    'lag-saves-counted': ({ who, inARow }, { rules }) =>
      inARow === 0
        ? plain('must start adjusting to the local time all over again.', who)
        : plain(
            `{has|have} made ${inARow} of the ${rules.jetLag.savesToAdjust} saves in a row that end jet lag.`,
            who,
          ),
    'body-adjusted': ({ who }) => good('{has|have} adjusted to the local time.', who),
  },
  modifiers: { 'jet-lag': () => 'jet lag', 'sleeping-aid': () => 'sleeping aid', carpet: () => 'carpet' },
  refusals: {},
};
