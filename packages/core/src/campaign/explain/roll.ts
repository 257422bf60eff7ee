import { formatAmount, GM, naturalOf, signed, type EventOf, type Part, type Roll } from '@tallystone/events';
import { modifierName, rollPurpose, targetText } from '../../kernel/story/phrases.ts';
import { capitalised, type Scene } from '../../kernel/story/scene.ts';
import { SAVE_NAMES } from '../../rules/characters/story.ts';
import { figureAt, markOf } from '../handbook/citation.ts';
import { STATEMENTS } from '../handbook/topics.ts';
import type { Chronicle } from '../story/chronicle.ts';
import { totalOf, type DiceEvent } from '../story/dice.ts';
import { entryNamed, facesOf, point, type Point } from '../story/wording.ts';
import { originOfModifier } from './origins.ts';

type Check = EventOf<'saved' | 'checked'>;

/** A roll, with its faces, where each modifier came from, and how the DC arose. */
export function explainRoll(chronicle: Chronicle, position: number, event: DiceEvent): Point {
  const scene = chronicle.sceneAt(position);
  const { roll } = event;
  const owner = roll.who === GM ? 'the' : `${scene.name(roll.who)}'s`;
  const named = (kind: string) =>
    `${roll.who === GM ? capitalised(owner) : owner} ${kind} ${rollPurpose(roll, scene)}`;
  if (event.type === 'rolled') {
    const dice = formatAmount({ ...event, count: roll.faces.length, sides: roll.sides });
    const sum = event.plus === 0 && event.times === 1 ? '' : ` on ${dice}`;
    return point(`${named('roll')} comes to ${event.total}${sum}: ${facesOf(roll)}.`);
  }
  const outcome = event.success ? 'succeeds' : 'fails';
  if (event.type === 'chanced')
    return point(`${named('roll')} ${outcome}, at ${event.faces} in ${roll.sides}: ${facesOf(roll)}.`);

  const target = targetText(event, scene);
  const total = totalOf(roll, event.parts);
  const kind =
    event.type === 'saved'
      ? `${SAVE_NAMES[event.save]} save`
      : event.ability
        ? `${capitalised(event.ability)} check`
        : 'roll';
  return point(
    `${named(kind)} ${outcome}: ${total} against ${target}.`,
    [
      point(`${facesOf(roll)}${roll.faces.length > 1 ? '; with disadvantage the worse counts' : ''}`),
      ...event.parts.map((part) => explainModifier(chronicle, position, roll, part, scene)),
      point(`${target}: ${originOfDc(chronicle, position, event, scene)}`),
      ...lastWord(chronicle, position, event, total),
    ],
    event.success ? 'good' : 'bad',
  );
}

function explainModifier(
  chronicle: Chronicle,
  position: number,
  { who }: Roll,
  part: Part,
  scene: Scene,
): Point {
  const term = `${signed(part.amount)} ${modifierName(part, scene)}`;
  if (who === GM) return point(term);
  const origin = originOfModifier(chronicle, position, who, part);
  if (origin !== null) return point(`${term}, from ${entryNamed(chronicle.at(origin).entry)}`);
  return point(['base', 'ability'].includes(part.source) ? `${term}, from the character sheet` : term);
}

function originOfDc(chronicle: Chronicle, position: number, check: Check, scene: Scene): string {
  const { entry } = chronicle.at(position);
  if (isOverridden(check) && entry.command.override?.dc === check.dc)
    return `set by the GM${reason(entry.command.why)}`;
  const source = STATEMENTS.find(({ rolls }) => rolls?.includes(check.roll.rule))?.dc;
  if (source === undefined) return 'as the rule has it';
  if (typeof source === 'function')
    return source({ check, scene, earlier: chronicle.events.slice(chronicle.startOf(entry), position) });

  const figure = figureAt(
    scene.rules,
    source.replace('*', () => check.roll.about),
  );
  const changed = chronicle.latest(
    position,
    (event) => event.type === 'rule-changed' && event.change.path === figure.path,
  );
  return `${figure.path}${markOf(figure)}${changed === null ? '' : `, since entry ${chronicle.at(changed).entry.entry}`}`;
}

/** What decided the roll, if the sum did not. */
function lastWord(chronicle: Chronicle, position: number, check: Check, total: number): Point[] {
  const { override, why } = chronicle.at(position).entry.command;
  if (isOverridden(check) && override?.result)
    return [point(`The GM ruled it a ${override.result}${reason(why)}`)];
  if (total >= check.dc === check.success) return [];
  return [point(`A natural ${naturalOf(check.roll)} always ${check.success ? 'succeeds' : 'fails'}`)];
}

function isOverridden(check: Check): boolean {
  return check.overridden;
}

function reason(why: string | null): string {
  return why === null ? '' : ` ("${why}")`;
}
