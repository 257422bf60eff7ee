import { abilityScore, currentHp, maxHp, type Character, type View } from '@tallystone/core';
import { ABILITIES } from '@tallystone/events';

export interface Invariant {
  readonly claim: string;
  readonly holds: (view: View) => boolean;
}

function ofEveryone(claim: string, holds: (character: Character, view: View) => boolean): Invariant {
  return { claim, holds: (view) => view.state.characters.every((character) => holds(character, view)) };
}

/** What is true between any two actions, under any ruleset. */
export const INVARIANTS: readonly Invariant[] = [
  ofEveryone('no tally is below 0', ({ habits }) => habits.every(({ tally }) => tally >= 0)),
  ofEveryone(
    'withdrawal comes exactly when addicted and not buzzed',
    ({ habits, presence }) =>
      presence !== 'present' ||
      habits.every(
        ({ withdrawal, addicted, buzzes }) => (withdrawal !== 'no') === (addicted && buzzes === 0),
      ),
  ),
  ofEveryone('no ability takes more damage than it has points', ({ sheet, abilityDamage }) =>
    ABILITIES.every((ability) => abilityDamage[ability] <= sheet.abilities[ability]),
  ),
  ofEveryone(
    'hit points never pass their maximum',
    (character, { rules }) => currentHp(character, rules) <= maxHp(character, rules),
  ),
  ofEveryone(
    'nobody lives with Constitution 0',
    (character, { rules }) => character.presence === 'dead' || abilityScore(character, 'con', rules) > 0,
  ),
  {
    claim: 'nothing falls due in the past, or for the dead',
    holds: ({ state }) =>
      state.agenda.every(({ due, who }) => due >= state.now && state.characters[who]?.presence !== 'dead'),
  },
];

/** The one that takes a whole story to test. */
export const REPLAYS_ALIKE = 'the table, its log and a batch all reach the same state';
