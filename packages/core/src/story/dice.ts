import { formatAmount, GM, signed, type EventOf, type Part, type Roll } from '@tallystone/events';
import { SAVE_NAMES } from '../characters/story.ts';
import { modifierName, rollPurpose } from './chapters.ts';
import { capitalised, type Scene } from './scene.ts';

/** "2d4: 2+3". A face that was read off a real die has a star. */
export function diceText({ roll, plus, times }: EventOf<'rolled'>): string {
  return `${formatAmount({ count: roll.faces.length, sides: roll.sides, plus, times })}: ${facesText(roll)}`;
}

function facesText({ faces, typed }: Roll): string {
  return faces.map((face, die) => `${face}${typed[die] ? '*' : ''}`).join('+');
}

/** "d20: 12 +2 base -3 jet lag = 11". */
export function sumText(roll: Roll, parts: readonly Part[], scene: Scene): string {
  const die = `d${roll.sides}: ${facesText(roll)}`;
  if (parts.length === 0) return die;
  const total = parts.reduce((sum, { amount }) => sum + amount, roll.faces[0] ?? 0);
  return `${die} ${parts.map((part) => `${signed(part.amount)} ${modifierName(part, scene)}`).join(' ')} = ${total}`;
}

export function checkText(event: EventOf<'saved' | 'checked'>, scene: Scene): string {
  const { roll, parts, dc, success } = event;
  const kind = event.type === 'saved' ? `${SAVE_NAMES[event.save]} save` : 'check';
  const roller = roll.who === GM ? `a ${kind}` : `${scene.name(roll.who)}'s ${kind}`;
  const byTheSum = parts.reduce((sum, { amount }) => sum + amount, roll.faces[0] ?? 0) >= dc;
  const overridden = event.type === 'saved' && event.overridden;
  const note = overridden
    ? ', as the GM rules'
    : byTheSum === success
      ? ''
      : ` on a natural ${roll.faces[0]}`;
  const subject = `${roller} ${rollPurpose(roll, scene)}`;
  const outcome = `${success ? 'succeeds' : 'fails'}${note}`;
  return `${roll.who === GM ? capitalised(subject) : subject} ${outcome} (${sumText(roll, parts, scene)}, DC ${dc}).`;
}
