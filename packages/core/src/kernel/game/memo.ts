// Facts that are asked for far more often than they change. They go stale by what reducers are seen to edit.
import type { Seat } from '@tallystone/events';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { changes, NON_STATS, OTHERS, scopeOf } from '../state/changes.ts';
import type { View } from './game.ts';

type Work<Fact> = (view: View, who: Seat) => Fact;

/** What the fact that is being worked out has been seen to depend on. */
const reading = { dependsOn: 0 };

/** For whatever reads a character's fields freely, as a house rule's measure does, and may be asked for a stat. */
export function dependOnNonStats(): void {
  reading.dependsOn |= NON_STATS;
}

/** For whatever reads of another character, and may be asked for a fact about this one. */
export function dependOnOthers(): void {
  reading.dependsOn |= OTHERS;
}

class Memo {
  fact: unknown = null;
  /** The `shownAt` of the view that it is for, and the count of changes when it was worked out. */
  shownAt = -1;
  at = -1;
  dependsOn = 0;
  scope = 0;

  holdsFor(view: View): boolean {
    return this.shownAt === view.shownAt && this.at >= (changes.byScope[this.scope] as number);
  }

  /** Whatever is being worked out depends on all that this does. */
  read(): unknown {
    reading.dependsOn |= this.dependsOn;
    return this.fact;
  }

  refresh(view: View, who: Seat, declared: number, work: Work<unknown>): void {
    const outer = reading.dependsOn;
    reading.dependsOn = declared;
    this.fact = work(view, who);
    this.dependsOn = reading.dependsOn;
    reading.dependsOn = outer;
    this.scope = scopeOf(who, this.dependsOn);
    this.shownAt = view.shownAt;
    this.at = changes.count;
  }
}

function bySeat<Fact>(declared: number, work: Work<Fact>): Work<Fact> {
  const memos: Memo[] = [];
  function refreshed(view: View, who: Seat): Memo {
    while (memos.length <= who) memos.push(new Memo());
    const memo = memos[who] as Memo;
    memo.refresh(view, who, declared, work);
    return memo;
  }
  return (view, who) => {
    const memo = memos[who];
    return (memo?.holdsFor(view) ? memo : refreshed(view, who)).read() as Fact;
  };
}

function ofParty<Fact>(declared: number, work: (view: View) => Fact): (view: View) => Fact {
  const memo = new Memo();
  return (view) => {
    if (!memo.holdsFor(view)) memo.refresh(view, 0, declared, work);
    return memo.read() as Fact;
  };
}

/** A fact that follows from a character's stats. `work` may not itself read their `NonStatFields`. */
export function perStats<Fact>(work: Work<Fact>): Work<Fact> {
  return bySeat(0, work);
}

/** A fact that holds until this character changes. */
export function perCharacter<Fact>(work: Work<Fact>): Work<Fact> {
  return bySeat(NON_STATS, work);
}

/** As `perStats`, for the stats of all. */
export function perPartyStats<Fact>(work: (view: View) => Fact): (view: View) => Fact {
  return ofParty(OTHERS, work);
}

/** A fact that holds until any character changes. `work` may read only the characters and the rules. */
export function perParty<Fact>(work: (view: View) => Fact): (view: View) => Fact {
  return ofParty(OTHERS | NON_STATS, work);
}

/** A fact that holds until the next event. */
export function perState<Fact>(work: (view: View) => Fact): (view: View) => Fact {
  const memo = new Memo();
  return (view) => {
    if (memo.shownAt !== view.shownAt || memo.at < changes.count)
      memo.refresh(view, 0, OTHERS | NON_STATS, work);
    return memo.read() as Fact;
  };
}

/**
 * A fact about a part of a character that is replaced and never changed, such as a list of stacks. It outlasts edits
 * to the rest, and serves every game. `work` is given the fact that it replaces, if that was under the same rules.
 */
export function perPart<Part, Fact>(
  partOf: (view: View, who: Seat) => Part,
  work: (part: Part, rules: Rulebook, before: Fact | null) => Fact,
): (view: View, who: Seat) => Fact {
  const memos: { part: Part | null; rules: Rulebook | null; fact: Fact | null }[] = [];
  return (view, who) => {
    const { rules } = view;
    const part = partOf(view, who);
    const memo = (memos[who] ??= { part: null, rules: null, fact: null });
    if (memo.part !== part || memo.rules !== rules) {
      memo.fact = work(part, rules, memo.rules === rules ? memo.fact : null);
      memo.part = part;
      memo.rules = rules;
    }
    return memo.fact as Fact;
  };
}
