import {
  BatchGame,
  Campaign,
  emptyState,
  foldAll,
  formatCommand,
  Objection,
  parseCommand,
  perform,
  planOf,
  vocabularyOf,
  type Measure,
  type Plan,
  type Seen,
} from '@tallystone/core';
import { deepEqual } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type { Scenario } from '../../scenario/scenario.ts';
import { INVARIANTS, REPLAYS_ALIKE } from './invariants.ts';
import { LuckyDice, type LuckyLine } from './stories.ts';

/** A claim that failed, and the actions that led there with their dice typed in. */
export interface Breach {
  readonly claim: string;
  readonly kind: 'claim' | 'invariant';
  /** Whether it may hold again by the end of the action. */
  readonly isPassing: boolean;
  readonly script: readonly string[];
}

/** A fight can roll so many that its line would be too long to read, or for a script to hold. */
const MOST_DICE = { afterFailing: 20, inOneFight: 400 };

/** Plays story after story for a scenario whose measures are the claims. */
export class Trial {
  readonly tried = { stories: 0, actions: 0, skipped: 0, dice: 0 };
  readonly #scenario: Scenario;
  readonly #game: BatchGame;
  readonly #plans = new Map<string, Plan>();
  #played: Plan[] = [];
  #seen: Seen = [];
  #broken: Measure | undefined;
  /** How many dice the action under way had rolled when a claim failed. */
  #diceUntilBroken = 0;
  #dice = new LuckyDice([]);

  constructor(scenario: Scenario) {
    this.#scenario = scenario;
    this.#game = new BatchGame(scenario.setup, scenario.rules);
    this.#game.onStep = (view) => {
      scenario.watches.observe(view, this.#seen);
      if (this.#broken) return;
      this.#broken = scenario.measures.find((claim) => !isConditional(claim) && this.#fails(claim));
      this.#diceUntilBroken = this.#dice.count;
    };
  }

  play(story: readonly LuckyLine[]): Breach | null {
    this.tried.stories++;
    this.#game.startRun(1);
    this.#seen = this.#scenario.watches.start(this.#game);
    this.#played = [];
    this.#broken = undefined;
    try {
      let breach = this.#inspect();
      for (const step of story) breach ??= this.#act(step);
      return breach ?? (this.#replaysAlike() ? null : this.#breach('invariant', REPLAYS_ALIKE));
    } catch (error) {
      // An action that cannot stand ends its story, as it would a script.
      if (error instanceof Objection) return null;
      return this.#breach('invariant', `no action ends in an error (${E.toError(error).message})`);
    }
  }

  #act({ line, luck }: LuckyLine): Breach | null {
    const plan = this.#planFor(line);
    const dice = (this.#dice = new LuckyDice(luck));
    try {
      if (!perform(this.#game, plan, dice)) this.tried.skipped++;
    } finally {
      const faces = dice.faces(this.#diceToType);
      this.#played.push({ ...plan, command: { ...plan.command, faces } });
      this.tried.actions++;
      this.tried.dice += dice.count;
    }
    if ('summons' in plan.command.action && this.#diceToType > MOST_DICE.inOneFight)
      throw new Objection('the fight is too long to type in');
    return this.#inspect();
  }

  get #diceToType(): number {
    return this.#isCutShort ? this.#diceUntilBroken : this.#dice.count;
  }

  /** Whether the rest of the latest action's dice are left to the seed. */
  get #isCutShort(): boolean {
    return this.#broken !== undefined && this.#dice.count - this.#diceUntilBroken > MOST_DICE.afterFailing;
  }

  #planFor(line: string): Plan {
    const known = this.#plans.get(line);
    if (known) return known;
    const command = parseCommand(line, vocabularyOf(this.#game));
    if (E.isLeft(command)) throw new Objection(command.left.message);
    const plan = planOf(command.right);
    this.#plans.set(line, plan);
    return plan;
  }

  #inspect(): Breach | null {
    const claim = this.#broken ?? this.#scenario.measures.find((one) => this.#fails(one));
    if (claim)
      return { ...this.#breach('claim', claim.text), isPassing: this.#isCutShort || !this.#fails(claim) };
    const invariant = INVARIANTS.find(({ holds }) => !holds(this.#game));
    return invariant ? this.#breach('invariant', invariant.claim) : null;
  }

  /** NaN, from a `given` that does not apply, is no failure. */
  #fails(claim: Measure): boolean {
    return claim.read(this.#game, this.#seen) === 0;
  }

  #replaysAlike(): boolean {
    const table = new Campaign(this.#scenario.setup, this.#scenario.rules);
    if (!this.#played.every((plan) => E.isRight(table.act(plan)))) return false;
    const events = [...table.opening, ...table.entries.flatMap((entry) => entry.events)];
    return deepEqual(table.state, this.#game.state) && deepEqual(table.state, foldAll(emptyState(), events));
  }

  #breach(kind: Breach['kind'], claim: string): Breach {
    const script = this.#played.map(({ command }) => formatCommand(command, vocabularyOf(this.#game)));
    return { kind, claim, isPassing: false, script };
  }
}

/** `ever` cannot hold a `given`, so a script could not show that such a claim failed within an action. */
function isConditional({ text }: Measure): boolean {
  return /\sgiven\s/iu.test(text);
}
