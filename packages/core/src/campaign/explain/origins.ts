import { Ability, type Event, type EventOf, type Part, type Seat } from '@tallystone/events';
import type { View } from '../../kernel/game/game.ts';
import { timerRule } from '../../kernel/game/timers.ts';
import { isField, type Field, type Fields, type Traits } from '../../kernel/status/field.ts';
import { characterFields } from '../../kernel/status/status.ts';
import { TABLES } from '../../rules/index.ts';
import { concerns, type Chronicle } from '../story/chronicle.ts';

/** One value of a character's status, which reads as undefined until they have joined. */
export function fieldOfCharacter(
  view: View,
  who: Seat,
  path: string,
): (Traits & { readonly read: (view: View) => unknown }) | null {
  let node: Field | Fields | undefined = characterFields(who, view.rules);
  for (const key of path.split('.')) node = node && !isField(node) ? node[key] : undefined;
  if (node === undefined || !isField(node)) return null;
  const { read } = node;
  return { ...node, read: (then) => (who < then.state.characters.length ? read(then) : undefined) };
}

/** The position of the event that gave a roll one of its modifiers, or null if it was there from the start. */
export function originOfModifier(
  chronicle: Chronicle,
  position: number,
  who: Seat,
  part: Part,
): number | null {
  const origin = TABLES.story.origins[part.source] ?? { event: (event: Event) => imposes(event, part) };
  if ('event' in origin)
    return chronicle.latest(position, (event) => concerns(event, who) && origin.event(event));
  const read = fieldOfCharacter(chronicle.campaign, who, origin.field(part.about))?.read;
  if (read === undefined) return null;

  // A score that has come back to what the sheet says needs no other cause.
  const scene = chronicle.sceneAt(position);
  if (Ability.is(part.about) && read(scene) === scene.character(who).sheet.abilities[part.about]) return null;
  const [change] = chronicle.changes(read, position);
  return change?.position ?? null;
}

function imposes(event: Event, { source, about }: Part): boolean {
  return (
    event.type === 'modifier-imposed' && event.modifier.source === source && event.modifier.about === about
  );
}

export function originOfTimer(
  chronicle: Chronicle,
  position: number,
  { timer }: EventOf<'fell-due'>,
): number | null {
  return chronicle.latest(
    position,
    (event) =>
      event.type === timerRule(chronicle.campaign, timer).startedBy &&
      concerns(event, timer.who) &&
      (!('drug' in event) || event.drug === timer.about) &&
      (!('condition' in event) || event.condition === timer.about),
  );
}
