import { counted, Event, signed, type jetLagEvents, type TypesIn } from '@tallystone/events';
import { bad, good, plain, untold, type Chapter, type Origin } from '../../kernel/story/chapter.ts';
import { bodyLag, feltLag } from './lag.ts';

const AT_BEDTIME: Origin = { event: ({ type }) => type === 'lay-down' };

function bringsLag(event: Event): boolean {
  if (event.type === 'modifier-imposed')
    return event.modifier.stat === 'jet-lag' && event.modifier.amount > 0;
  return event.type === 'body-zone-set' || (event.type === 'teleported' && event.moved);
}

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
    'body-zone-set': untold,
  },
  modifiers: { 'jet-lag': () => 'jet lag', 'sleeping-aid': () => 'sleeping aid', carpet: () => 'carpet' },
  origins: { 'jet-lag': { event: bringsLag }, 'sleeping-aid': AT_BEDTIME, carpet: AT_BEDTIME },
  stats: {
    'jet-lag': (who, { amount }) =>
      amount === 0
        ? good('{feels|feel} no jet lag.', who)
        : bad(`{feels|feel} ${counted(amount, 'zone')} of jet lag.`, who),
  },
  lanes: { lag: feltLag },
};
