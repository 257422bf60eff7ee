import { dayOf, Scene, standingOf, timeOfDay, type View } from '@tallystone/core';
import { colours, inert } from './output.ts';

/** How the party stands, a line for each member. */
export function layOutStanding({ state, firstRules }: View): string[] {
  const scene = new Scene(state, firstRules);
  const names = state.characters.map(({ sheet }) => inert(sheet.name));
  const width = Math.max(...names.map(({ length }) => length));
  return [
    colours.bold(`At ${timeOfDay(state.now)} on day ${dayOf(state.now)}`),
    ...names.map((name, who) => `  ${name.padEnd(width)}  ${inert(standingOf(who, scene).join('; '))}`),
  ];
}
