import { abilityScore, currentHp, damageTo, maxHp, type Character, type View } from '@tallystone/core';
import { ABILITIES, Seat } from '@tallystone/events';

interface Invariant {
  readonly claim: string;
  readonly holds: (view: View) => boolean;
}

function ofEveryone(
  claim: string,
  holds: (character: Character, view: View, who: Seat) => boolean,
): Invariant {
  return {
    claim,
    holds: (view) => view.state.characters.every((character, who) => holds(character, view, who)),
  };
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
  ofEveryone('no ability takes more damage than it has points', ({ sheet }, view, who) =>
    ABILITIES.every((ability) => damageTo(view, who, ability) <= sheet.abilities[ability]),
  ),
  ofEveryone(
    'hit points never pass their maximum',
    ({ wounds }, view, who) => wounds >= 0 && currentHp(view, who) <= maxHp(view, who),
  ),
  ofEveryone(
    'nobody lives with Constitution 0',
    ({ presence }, view, who) => presence === 'dead' || abilityScore(view, who, 'con') > 0,
  ),
  {
    claim: 'nothing falls due in the past, or for the dead',
    holds: ({ state }) =>
      state.agenda.every(({ due, who }) => due >= state.now && state.characters[who]?.presence !== 'dead'),
  },
];

/** The invariant that is tested once, at the end of a story. */
export const REPLAYS_ALIKE = 'the table, its log and a batch all reach the same state';
