import type { Stored } from '@tallystone/events';

interface UnmarkedEntry {
  readonly command: { readonly action: { readonly type: string } };
  readonly events: readonly { readonly type: string; readonly cause?: string }[];
}

const CLOSING = {
  'lair-cleared': 'close',
  'lair-spared': 'close',
  moved: 'close',
  'encounter-closed': 'close',
};
const ENCOUNTER = { 'round-began': 'round', ...CLOSING };
const ENDING = { 'errand-ended': 'end' };

/** By action, the events that open each of its later stages in release 0.1.0. */
const STAGES: Partial<Record<string, Partial<Record<string, string>>>> = {
  sleep: { woke: 'wake' },
  rest: { 'fatigue-changed rest': 'recover' },
  downtime: { woke: 'wake', 'lay-down': 'lie down' },
  use: { 'item-used': 'use', dosed: 'use' },
  draw: { rearranged: 'draw' },
  fight: ENCOUNTER,
  flee: ENCOUNTER,
  talk: CLOSING,
  march: ENDING,
  go: ENDING,
  search: ENDING,
  halt: ENDING,
};

/** Release 0.1.0 did not mark its steps. Each timer was one, as was each move of the clock and each stage of an action. */
export function withSteps(stored: Stored): Stored {
  const { command, events } = stored as unknown as UnmarkedEntry;
  const stages = STAGES[command.action.type];
  const steps: number[] = [];
  let stage: string | undefined;
  for (const [position, { type, cause }] of events.entries()) {
    const opens = stages?.[type] ?? stages?.[`${type} ${cause}`] ?? stage;
    const isClock = type === 'fell-due' || type === 'time-passed';
    const isNewStep = isClock || opens !== stage || events[position - 1]?.type === 'time-passed';
    if (isNewStep && position > 0) steps.push(position);
    stage = isClock ? undefined : opens;
  }
  return { ...stored, steps };
}
