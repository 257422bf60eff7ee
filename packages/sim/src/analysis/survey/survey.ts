import {
  CAUSES_OF_DEATH,
  expeditionIn,
  fatigueOf,
  overlay,
  partyLoad,
  peopleOf,
  spotAt,
  unclaimedAt,
  type View,
} from '@tallystone/core';
import { HOUR, inGold, TOWN, type PlaceId } from '@tallystone/events';
import { BatchPlayer } from '../../play/batch-player.ts';
import type { Scenario, ScenarioDocument } from '../../scenario/scenario.ts';
import type { Estimate } from '../statistics/intervals.ts';
import { Tally } from '../statistics/tally.ts';
import { recompiled } from '../study.ts';

/** Enough for the shapes that a survey shows, and few enough to take a second or so. */
const SURVEYED_RUNS = 400;
/** The hours of a trip that are followed. */
const LONGEST_FOLLOWED = 14 * 24;

const FATES = [
  'gold',
  'goldLeftFor.weight',
  'goldLeftFor.room',
  'goldLeftFor.fear',
  'goldDropped',
  'goldLost',
] as const;

/** Means over the runs. */
export interface RoomSurvey {
  readonly seen: number;
  readonly deaths: number;
  readonly goldLeft: number;
}

/** Of the parties that are still out at this hour of their trip. */
interface HourSurvey {
  readonly hour: number;
  readonly parties: number;
  readonly pace: Estimate;
  /** The share of their people who are fatigued or exhausted. */
  readonly tired: Estimate;
}

/** What a batch of expeditions shows beyond its measures: where, when and of what. */
export interface Survey {
  readonly runs: number;
  readonly fates: Readonly<Record<(typeof FATES)[number], Estimate>>;
  readonly deathsBy: Readonly<Record<(typeof CAUSES_OF_DEATH)[number], Estimate>>;
  readonly rooms: readonly RoomSurvey[];
  readonly hours: readonly HourSurvey[];
}

/** Plays the first runs of a batch again, and watches them more closely. */
export function surveyExpeditions(scenario: Scenario, batchRuns: number): Survey {
  const runs = Math.min(batchRuns, SURVEYED_RUNS);
  const paths = [...FATES, ...CAUSES_OF_DEATH.map((cause) => `deathsBy.${cause}`)];
  const measure = paths.map((path) => `expedition.${path}`);
  const player = new BatchPlayer(recompiled(overlay(scenario.document, { measure }) as ScenarioDocument));
  const tallies = paths.map(() => new Tally(false, false));
  const rooms = (scenario.setup.site?.rooms ?? []).map(() => ({ seen: 0, deaths: 0, goldLeft: 0 }));
  const clock = new HourlyWatch();
  const watchMeasures = player.game.onStep;
  player.game.onStep = (view) => {
    watchMeasures?.(view);
    clock.observe(view);
  };

  for (let run = 1; run <= runs; run++) {
    player.play(run);
    for (const [index, measure] of player.scenario.measures.entries())
      tallies[index]?.add(player.read(measure), run);
    for (const [place, room] of rooms.entries()) {
      const { seen, deaths, goldLeft } = roomAsItStands(player.game, place);
      Object.assign(room, {
        seen: room.seen + seen / runs,
        deaths: room.deaths + deaths / runs,
        goldLeft: room.goldLeft + goldLeft / runs,
      });
    }
  }
  const estimates = tallies.map((tally) => tally.estimate());
  const keyed = <Key extends string>(keys: readonly Key[], first: number) =>
    Object.fromEntries(keys.map((key, index) => [key, estimates[first + index]])) as Record<Key, Estimate>;
  return {
    runs,
    fates: keyed(FATES, 0),
    deathsBy: keyed(CAUSES_OF_DEATH, FATES.length),
    rooms,
    hours: clock.hours(),
  };
}

/** The deaths in a room and the treasure that lies in it, as things stand. */
export function roomAsItStands(view: View, place: PlaceId): RoomSurvey {
  const expedition = expeditionIn(view.state);
  if (spotAt(expedition, place) === null) return { seen: 0, deaths: 0, goldLeft: 0 };
  const { weight, room, fear, thrown } = unclaimedAt(view, place);
  const deaths = expedition.ledger.deaths.filter(
    (death) => death.place === place && !view.character(death.who).sheet.beast,
  );
  return { seen: 1, deaths: deaths.length, goldLeft: inGold(weight + room + fear + thrown) };
}

class HourlyWatch {
  readonly #hours: { readonly pace: Tally; readonly tired: Tally }[] = [];
  #nextHour = 0;

  observe(view: View): void {
    const { place, tripBegan } = expeditionIn(view.state);
    if (place === TOWN) this.#nextHour = 0;
    const hour = Math.min(LONGEST_FOLLOWED, Math.floor((view.state.now - tripBegan) / HOUR));
    if (place === TOWN || hour < this.#nextHour) return;

    const people = peopleOf(view);
    if (people.length === 0) return;
    const tired = people.filter((who) => fatigueOf(view, who) !== 'none').length / people.length;
    for (; this.#nextHour <= hour; this.#nextHour++) {
      const tallies = (this.#hours[this.#nextHour] ??= {
        pace: new Tally(false, false),
        tired: new Tally(true, false),
      });
      tallies.pace.add(partyLoad(view).pace, 0);
      tallies.tired.add(tired, 0);
    }
  }

  hours(): HourSurvey[] {
    return this.#hours.map(({ pace, tired }, hour) => ({
      hour,
      parties: pace.moments.count,
      pace: pace.estimate(),
      tired: tired.estimate(),
    }));
  }
}
