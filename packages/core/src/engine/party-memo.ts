import type { Character } from '../characters/character.ts';
import { glanceAt, hasSamePowers, type Glance } from '../characters/glance.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import type { View } from './game.ts';

function hasSameBody(then: Glance, now: Character): boolean {
  return then.wounds === now.wounds && then.asleep === (now.night !== null) && hasSamePowers(then, now);
}

/** What a fact about the party depends on, besides the rules. Gear changes far more often than the rest. */
type Grounds = 'bodies' | 'bodies and gear' | 'the whole state';

/** One view's remembered facts. Each is stamped with the count of the changes that it has seen. */
export class PartyMemo {
  readonly facts: ({ value: unknown; stamp: number } | undefined)[] = [];
  readonly #glances: Glance[] = [];
  #rules: Rulebook | null = null;
  #bodyChanges = 0;
  #allChanges = 0;
  #unknownChanges = 0;
  #lookedAt: number | null = null;

  stamp(view: View, grounds: Grounds): number {
    if (grounds === 'the whole state') return view.changes ?? ++this.#unknownChanges;
    if (view.changes === null || view.changes !== this.#lookedAt) this.#lookOver(view);
    return grounds === 'bodies' ? this.#bodyChanges : this.#allChanges;
  }

  #lookOver({ state: { characters }, rules, changes }: View): void {
    this.#lookedAt = changes;
    const glances = this.#glances;
    if (rules !== this.#rules || characters.length !== glances.length) {
      this.#rules = rules;
      glances.length = 0;
      this.#bodyChanges = ++this.#allChanges;
    }
    let who = 0;
    for (const character of characters) {
      const then = who < glances.length ? glances[who] : undefined;
      const isSameBody = then !== undefined && hasSameBody(then, character);
      if (!isSameBody || then.gear !== character.gear) {
        glances[who] = glanceAt(character);
        this.#allChanges++;
        if (!isSameBody) this.#bodyChanges++;
      }
      who++;
    }
  }
}

let factCount = 0;

/**
 * A fact about the whole party, which is worked out again only when its grounds have changed. An expedition asks
 * for the same few at every step. Short of the whole state, `work` may read only the rules and what a `Glance` holds.
 */
export function remembered<Fact>(grounds: Grounds, work: (view: View) => Fact): (view: View) => Fact {
  const slot = factCount++;
  return (view) => {
    const stamp = view.party.stamp(view, grounds);
    const fact = (view.party.facts[slot] ??= { value: null, stamp: -1 });
    if (fact.stamp !== stamp) {
      fact.value = work(view);
      fact.stamp = stamp;
    }
    return fact.value as Fact;
  };
}
