import { Ability, type Event, type EventOf, type Part, type Seat, type Timer } from '@tallystone/events';
import type { View } from '../engine/game.ts';
import { isField, type Field, type Fields } from '../status/field.ts';
import { characterFields } from '../status/status.ts';
import type { Chronicle } from './chronicle.ts';

/** The value of the status that a modifier comes from, by the modifier's source. */
const FIELD_OF_MODIFIER: Partial<Record<string, (about: string) => string>> = {
  ability: (ability) => `abilities.${ability}`,
  recovered: (drug) => `drugs.${drug}.recovering`,
  'in-withdrawal': (drug) => `drugs.${drug}.withdrawal`,
  buzzed: (drug) => `drugs.${drug}.buzzed`,
  load: () => 'load.step',
};

/** The event that set a timer going. */
const START_OF_TIMER: Partial<Record<Timer['kind'], Event['type']>> = {
  secondary: 'dosed',
  'buzz-ends': 'dosed',
  'tally-falls': 'dosed',
  withdrawal: 'addicted',
  'spell-ends': 'spell-began',
  'missed-night': 'woke',
};

export function concerns(event: Event, who: Seat): boolean {
  return 'roll' in event ? event.roll.who === who : 'who' in event && event.who === who;
}

/** A reader of one value of a character's status, which gives undefined until they have joined. */
export function readerOf(view: View, who: Seat, path: string): ((view: View) => unknown) | null {
  let node: Field | Fields | undefined = characterFields(who, view.rules);
  for (const key of path.split('.')) node = node && !isField(node) ? node[key] : undefined;
  if (node === undefined || !isField(node)) return null;
  const { read } = node;
  return (then) => (who < then.state.characters.length ? read(then) : undefined);
}

/** The position of the event that gave a roll one of its modifiers, or null if it was there from the start. */
export function originOfModifier(
  chronicle: Chronicle,
  position: number,
  who: Seat,
  part: Part,
): number | null {
  const path = FIELD_OF_MODIFIER[part.source]?.(part.about);
  const read = path === undefined ? null : readerOf(chronicle.campaign, who, path);
  if (read === null) return chronicle.latest(position, (event) => concerns(event, who) && gives(event, part));

  // A score that has come back to what the sheet says needs no other cause.
  const scene = chronicle.sceneAt(position);
  if (Ability.is(part.about) && read(scene) === scene.character(who).sheet.abilities[part.about]) return null;
  const [change] = chronicle.changes(read, position);
  return change?.position ?? null;
}

function gives(event: Event, { source, about }: Part): boolean {
  switch (event.type) {
    case 'modifier-imposed':
      return source === 'jet-lag'
        ? event.modifier.stat === 'jet-lag' && event.modifier.amount > 0
        : event.modifier.source === source && event.modifier.about === about;
    case 'teleported':
      return source === 'jet-lag' && event.moved;
    case 'body-zone-set':
      return source === 'jet-lag';
    case 'lay-down':
      return source === 'sleeping-aid' || source === 'carpet';
    case 'levelled':
      return source === 'base' || source === 'caster-level';
    default:
      return false;
  }
}

export function originOfTimer(
  chronicle: Chronicle,
  position: number,
  { timer }: EventOf<'fell-due'>,
): number | null {
  return chronicle.latest(
    position,
    (event) =>
      event.type === START_OF_TIMER[timer.kind] &&
      concerns(event, timer.who) &&
      (!('drug' in event) || event.drug === timer.about),
  );
}
