import {
  ableBearers,
  commandOf,
  type Expedition,
  expeditionIn,
  fallenOf,
  FEET_IN_MILE,
  marchingSpeed,
  type Measure,
  membersOf,
  peopleOf,
  type Plan,
  planOf,
  refusalOf,
  requireMobile,
  type View,
} from '@tallystone/core';
import { HOUR, ROAD, type Action, type PlaceId, type Seat, type Stack } from '@tallystone/events';
import type { ExpeditionPlan } from '../plan/plan.ts';
import type { Order, Tactics } from '../plan/tactics.ts';

/** A party that is going home walks this much longer before camping, if that gets it outside or to town. */
export const LAST_PUSH = 3 * HOUR;

/** What tactics need of whoever plays the scenario. */
export interface Actor {
  readonly game: View;
  /** Gives false if the action was ruled out. */
  take(plan: Plan): boolean;
  read(measure: Measure): number;
}

/** Each member's own gear, by seat: what they had when the expedition began. */
export type Kits = readonly ReadonlyMap<string, number>[];

/**
 * The players of one trip: what they have agreed on, and their way to act. They change the game only through
 * ordinary actions, so a run is a log like any other.
 */
export class Party {
  readonly player: Actor;
  readonly view: View;
  readonly tactics: Tactics;
  readonly supplies: readonly Stack[];
  readonly kits: Kits;
  readonly #earlierFights: number;
  homeward = false;
  /** Whether the camp that it is making for is under the sky, and lasts until the usual morning. */
  isRetiring = false;
  /** Why it takes on no more load on the way home, as judged when it turned back. */
  hurry: 'wounds' | 'light' | null = null;
  /** The pace at which it left town. It caps `slowestPace`. */
  paceAtStart = 0;
  /** The rooms still to pass on the way to somewhere worth going, with the next last. */
  route: PlaceId[] = [];
  /** The places that it has picked over since it last unloaded. */
  readonly visited = new Set<PlaceId>();
  /** The occasion on which it last looked over the ground here. */
  pickedOver: string | null = null;
  /** The dead that it has seen to, and the living that it has taken up. */
  readonly mourned = new Set<Seat>();
  readonly carried = new Set<Seat>();
  /** Whether anyone has had to hand their own gear to a companion. */
  hasLent = false;
  marchedToday = 0;
  /** When each order that is an action was last followed. */
  readonly followed = new Map<Order, number>();

  constructor(player: Actor, { tactics, supplies }: ExpeditionPlan, kits: Kits) {
    this.player = player;
    this.view = player.game;
    this.tactics = tactics;
    this.supplies = supplies;
    this.kits = kits;
    this.#earlierFights = this.view.state.fights.fought;
  }

  get fightsThisTrip(): number {
    return this.view.state.fights.fought - this.#earlierFights;
  }

  get expedition(): Expedition {
    return expeditionIn(this.view.state);
  }

  /** Gives false if the action was ruled out. */
  act(action: Action): boolean {
    return this.follow(planOf(commandOf(action)));
  }

  /** As `act`. A march counts toward the day's, whether the party chose it or was ordered to make it. */
  follow(plan: Plan): boolean {
    const began = this.view.state.now;
    const taken = this.player.take(plan);
    if (plan.command.action.type === 'march') this.marchedToday += this.view.state.now - began;
    return taken;
  }

  /** Takes an action only if the rules allow it, so that the log holds no skipped attempt. */
  attempt(action: Action): boolean {
    const plan = planOf(commandOf(action));
    return !refusalOf(this.view, plan) && this.player.take(plan);
  }

  /** Those who are with the party, beasts too. */
  members(): readonly Seat[] {
    return membersOf(this.view);
  }

  people(): readonly Seat[] {
    return peopleOf(this.view);
  }

  /** Those who can take on a load, with the beasts first. */
  bearers(): readonly Seat[] {
    return ableBearers(this.view);
  }

  /** So near that it would sooner push on than stop for the night. */
  isNearlyHome(): boolean {
    const { site, place, feetToGo, outbound } = this.expedition;
    if (!this.homeward || requireMobile(this.view)) return false;
    const feet = place === ROAD && !outbound ? feetToGo : site.journey.miles * FEET_IN_MILE;
    // With a companion to get to a bed, it walks through the night.
    const push = fallenOf(this.view).length > 0 ? this.view.rules.travel.marchingDay : LAST_PUSH;
    return feet <= push * marchingSpeed(this.view);
  }

  /** On the way home it takes on more, unless it is in a hurry. Lack of light is a reason to hurry only underground. */
  get loadsUp(): boolean {
    return this.homeward && (this.hurry === null || (this.hurry === 'light' && this.expedition.place < 0));
  }

  /** The slowest that it is willing to get for what it carries. */
  get slowestPace(): number {
    return Math.min(this.loadsUp ? this.tactics.slowestPaceHome : this.tactics.slowestPace, this.paceAtStart);
  }

  /** Whether loot may make its members worse in a fight. */
  get acceptsPenalties(): boolean {
    const { acceptsPenalties } = this.tactics;
    return acceptsPenalties === 'always' || (acceptsPenalties === 'going-home' && this.loadsUp);
  }
}
