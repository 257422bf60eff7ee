import {
  isHouseFigure,
  loadAccount,
  partyLoad,
  systemOf,
  type AccountPart,
  type Rulebook,
  type View,
} from '@tallystone/core';
import type { Seat } from '@tallystone/events';

/** The sheets as `sheet --json` prints them. Each character has those of the `compared` systems under `systems`. */
export function sheetsJson(
  view: View,
  seats: readonly Seat[],
  compared: readonly string[] | null,
): Record<string, unknown> {
  const { system } = view.rules.load;
  const characters = seats.map((who) => {
    const { sheet, gear } = view.character(who);
    const json = {
      gear: gear.stacks.map(({ item, count, place, found }) => ({ item, count, place, found })),
      stored: gear.stored,
      ...accountJson(view, who, system),
      ...(compared && {
        systems: Object.fromEntries(compared.map((id) => [id, accountJson(view, who, id)])),
      }),
    };
    return [sheet.name, json];
  });
  const { step, pace, overloaded } = partyLoad(view);
  return { system, party: { step, pace, overloaded }, characters: Object.fromEntries(characters) };
}

function accountJson(view: View, who: Seat, id: string) {
  const { rules } = view;
  const system = systemOf(rules, id);
  const { reckoning, finds, riders, ...rest } = loadAccount(view, who, system);
  const steps = reckoning.steps.map(({ effects, ...limits }) => ({ step: effects.id, ...limits }));
  return {
    unit: system.unit,
    ...rest,
    reckoning: { ...reckoning, steps, parts: partsJson(reckoning.parts, rules) },
    finds: finds && { ...finds, parts: partsJson(finds.parts, rules) },
    riders: riders.map(({ who: rider, amount }) => ({ name: view.character(rider).sheet.name, amount })),
  };
}

function partsJson(parts: readonly AccountPart[], rules: Rulebook) {
  return parts.map(({ id, amount, lines }) => ({
    part: id,
    amount,
    lines: lines.map(({ item, count, amount: adds, path }) => ({
      item,
      count,
      amount: adds,
      house: path !== undefined && isHouseFigure(rules, path),
    })),
  }));
}
