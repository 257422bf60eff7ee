import { characterAt, type View, type Measure, type Plan, type State } from '@tallystone/core';
import type { Event, Seat } from '@tallystone/events';
import type { Scenario } from '../../scenario/scenario.ts';
import { Entangled } from '../short-cuts/entangled.ts';
import { AbridgedGame, type Abridging } from '../transition-cache/abridged-game.ts';
import { CachedScript, VERDICT, type Part } from '../transition-cache/cached-script.ts';
import type { Lane } from '../transition-cache/lanes.ts';
import { openingFor, refusesApart, requireUnanswered } from './apart.ts';
import { seatsIn, type Group } from './links.ts';

/**
 * Plays each group of characters that nothing links on its own. A party's states seldom repeat, but each member's
 * do, so each group's transition cache can help. A run fails if the groups turn out to affect each other.
 */
export class SplitScript {
  readonly #parts: readonly CachedScript[];
  /** For each seat, the index of its part. */
  readonly #partOf: readonly number[];
  /** For a measure that reads one group only, its part, which has also kept its `ever`, `min` and `max`. */
  readonly #readers = new Map<Measure, CachedScript>();

  constructor(scenario: Scenario, groups: readonly Group[], abridging: Abridging, maxBytes: number) {
    this.#parts = groups.map((group) => {
      const game = new GroupGame(scenario, abridging);
      game.show(openingFor(group, scenario));
      return new CachedScript(scenario, game, maxBytes / groups.length, partFor(group, scenario));
    });
    this.#partOf = scenario.setup.party.map((_, seat) => groups.findIndex((group) => group.includes(seat)));
    for (const measure of scenario.measures) {
      const [part = 0, another] = new Set(seatsIn(measure, scenario).map((seat) => this.#partOf[seat]));
      if (another === undefined) this.#readers.set(measure, this.#parts[part] as CachedScript);
    }
  }

  get bytes(): number {
    return this.#parts.reduce((bytes, part) => bytes + part.bytes, 0);
  }

  playBlock(firstRun: number, runs: number): void {
    for (const part of this.#parts) part.playBlock(firstRun, runs);
  }

  hasFailed(lane: Lane): boolean {
    let people = 0;
    for (const part of this.#parts) {
      if (part.hasFailed(lane)) return true;
      people ||= part.read(HAS_PERSON, lane);
    }
    // With nobody left, actions on `party` have been ruled out, which no one group can tell.
    return people === 0;
  }

  skipsIn(lane: Lane): number {
    let skips = 0;
    for (const part of this.#parts) skips += part.skipsIn(lane);
    return skips;
  }

  read(measure: Measure, lane: Lane): number {
    const reader = this.#readers.get(measure);
    if (reader) return reader.read(measure, lane);
    const { viewOfEnds } = this.#parts[0] as CachedScript;
    viewOfEnds.show(this.#joinedState(lane));
    return measure.read(viewOfEnds, []);
  }

  /** For measures to read. Its agenda is in order only seat by seat. */
  #joinedState(lane: Lane): State {
    const states = this.#parts.map(({ cache }) => cache.endingOf(lane).state);
    return {
      ...(states[0] as State),
      characters: this.#partOf.map((part, seat) => characterAt(states[part] as State, seat)),
      agenda: states.reduce<State['agenda']>((all, { agenda }) => all.concat(agenda), []),
    };
  }
}

class GroupGame extends AbridgedGame {
  override emit(event: Event): void {
    requireUnanswered(event);
    super.emit(event);
  }
}

function hasPerson({ state }: View): boolean {
  return state.characters.some(({ presence, sheet }) => presence === 'present' && !sheet.beast);
}

const HAS_PERSON = { read: (view: View) => Number(hasPerson(view)) };

/** An action that is ruled out is counted once, by the group of its first target. */
function partFor(group: Group, scenario: Scenario): Part {
  const refuses = refusesApart(group, scenario);
  return {
    seats: group,
    judge(view, plan) {
      if (!refuses(view, plan)) return VERDICT.taken;
      const target = firstTarget(plan);
      if (target === 'party' && hasPerson(view)) throw new Entangled();
      return target !== 'party' && group.includes(target) ? VERDICT.skipped : VERDICT.elsewhere;
    },
  };
}

function firstTarget({ rule, command: { action } }: Plan): Seat | 'party' {
  const [target = 0] = 'who' in action ? [action.who].flat() : (rule.links?.(action) ?? []);
  return target;
}
