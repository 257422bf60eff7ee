import { ABILITIES, counted, type Seat } from '@tallystone/events';
import { abilityScore } from '../characters/abilities.ts';
import { currentHp, maxHp, temporaryHp } from '../characters/health.ts';
import { statName } from '../characters/story.ts';
import type { Habit } from '../drugs/habit.ts';
import { drugName } from '../drugs/story.ts';
import { loadStanding } from '../inventory/story.ts';
import { feltLag } from '../jet-lag/lag.ts';
import { fatigueOf } from '../sleep/fatigue.ts';
import type { Scene } from './scene.ts';

/** What is worth saying of how a character stands, as short phrases. */
export function standingOf(who: Seat, scene: Scene): string[] {
  const { rules } = scene;
  const character = scene.character(who);
  if (character.presence === 'dead') return ['dead'];
  const [temporary, fatigue, lag] = [temporaryHp(character, rules), fatigueOf(character), feltLag(character)];
  return [
    character.presence === 'away' && 'away from the table',
    `${currentHp(character, rules)} of ${maxHp(character, rules)} hp${temporary > 0 ? ` and ${temporary} temporary` : ''}`,
    ...ABILITIES.map((ability) => {
      const [now, usual] = [abilityScore(character, ability, rules), character.sheet.abilities[ability]];
      return now !== usual && `${statName(ability)} ${now} (from ${usual})`;
    }),
    character.night !== null && 'asleep',
    fatigue !== 'none' && fatigue,
    lag > 0 && `${counted(lag, 'zone')} of jet lag`,
    ...character.habits.map((habit) => habitStanding(habit, scene)),
    ...loadStanding(who, scene),
  ].filter((phrase) => phrase !== false);
}

function habitStanding(
  { drug, buzzes, addicted, withdrawal, recovering, tally }: Habit,
  scene: Scene,
): string | false {
  const states = [
    buzzes > 0 && 'buzzed',
    addicted ? 'addicted' : recovering && 'recovered',
    withdrawal !== 'no' && 'in withdrawal',
    tally > 0 && `tally ${tally}`,
  ].filter((phrase) => phrase !== false);
  return states.length > 0 && `${drugName(drug, scene)}: ${states.join(', ')}`;
}
