import {
  BEHAVIOUR_VERSION,
  counted,
  type Amendment,
  type Entry,
  type Seat,
  type Undo,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { capitalised } from '../../kernel/story/scene.ts';
import { noSuchEntry } from '../log/corrections.ts';
import type { History } from '../log/history.ts';
import type { Log } from '../log/log.ts';
import { releaseName } from '../releases/releases.ts';
import { Chronicle, concerns } from '../story/chronicle.ts';
import { Narrator, type StoryLine } from '../story/narrate.ts';
import { dayAndTime, point, type Point } from '../story/wording.ts';
import { linesNotIn } from '../whatif/compare.ts';
import { SecondGame } from '../whatif/second-game.ts';
import { rulesBehind, rulingsThatMattered } from './citations.ts';
import type { Explanation } from './explanation.ts';
import { explainRoll } from './roll.ts';

const MOST_LINES_OTHERWISE = 3;
/** A ruling can decide an entry by what it did days before. `whatif --readings` looks back all the way. */
const EVENTS_LOOKED_BACK = 300;

export interface Focus {
  /** Only this character's rolls. */
  readonly who: Seat | null;
  readonly mostRolls: number;
}

/** An entry as it stands or, if it was undone or dropped, as it was written. */
export function explainEntry(log: Log, number: number, focus: Focus): E.Either<string, Explanation> {
  const { history } = log;
  const line = history.lines[number - 1];
  if (line === undefined) return E.left(noSuchEntry(history, number));
  const notes = history.correctionsOf(number).map(correctionNote);

  const standing = history.standing.find(({ entry }) => entry === number);
  if (standing) {
    const first = 'command' in line && standing !== line ? [howAmended(line, standing, history)] : [];
    return E.right(explained(new Chronicle(log.campaign), standing, [...first, ...notes], focus));
  }
  if (!('command' in line)) return E.right(explainCorrection(line, history, notes));
  const then = log.campaignAfter(number);
  return E.right(explained(new Chronicle(then), line, ['It no longer stands.', ...notes], focus));
}

function howAmended(written: Entry, standing: Entry, { lines }: History): string {
  if (written.text !== standing.text)
    return `An amendment has changed it. It was first written as "${written.text}".`;
  const amendment = lines.findLast((line) => 'edit' in line && line.redecided.includes(standing));
  const release =
    written.behaviour === standing.behaviour
      ? ''
      : ` The rules of ${releaseName(written.behaviour)} first decided it.`;
  return `The amendment in entry ${amendment?.entry} decided it again.${release}`;
}

function correctionNote({ entry, text, why }: Undo | Amendment): string {
  return `Entry ${entry} corrects it: ${text}${why === null ? '' : ` ("${why}")`}.`;
}

function explainCorrection(
  line: Undo | Amendment,
  { lines }: History,
  notes: readonly string[],
): Explanation {
  const target = 'undoes' in line ? line.undoes : line.edit?.at;
  const context = [
    target === undefined
      ? 'It corrects the log from its start.'
      : `It corrects the log at entry ${target}, which was first written as "${lines[target - 1]?.text}".`,
    ...(line.why === null ? [] : [`The GM's reason: ${line.why}`]),
    ...('edit' in line ? [`It changed ${counted(line.redecided.length, 'entry')}.`] : []),
    ...notes,
  ];
  return {
    title: `Entry ${line.entry}: ${line.text}`,
    context,
    story: [],
    reasons: [],
    rules: [],
    rulings: [],
  };
}

function explained(chronicle: Chronicle, entry: Entry, notes: readonly string[], focus: Focus): Explanation {
  const start = chronicle.startOf(entry);
  const scene = chronicle.sceneAt(start);
  const marked = chronicle.latest(start, ({ type }) => type === 'marked');
  const mark = marked === null ? null : chronicle.at(marked).event;
  const evening = mark?.type === 'marked' ? `, in "${mark.name}"` : '';

  const { who, mostRolls } = focus;
  const events = entry.events.map((event, index) => ({ event, position: start + index }));
  const wanted = events.filter(({ event }) => who === null || concerns(event, who));
  const rolls = wanted.flatMap(({ event, position }) => ('roll' in event ? [{ event, position }] : []));
  const more = rolls.length - mostRolls;
  const release =
    entry.behaviour === BEHAVIOUR_VERSION ? [] : [`The rules of ${releaseName(entry.behaviour)} decided it.`];
  return {
    title: `Entry ${entry.entry}: ${entry.text}`,
    context: [`${capitalised(dayAndTime(scene.state.now))}${evening}.`, ...release, ...notes],
    story: chronicle.tell(entry),
    reasons: [
      ...rolls.slice(0, mostRolls).map(({ event, position }) => explainRoll(chronicle, position, event)),
      ...(more > 0 ? [point(`And ${counted(more, 'more roll')}.`, [], 'roll')] : []),
    ],
    rules: rulesBehind(
      wanted.map(({ event }) => event),
      [],
      scene.rules,
    ),
    rulings: rulingsBehind(chronicle, entry),
  };
}

/** Decides the entry again under each other reading, with the same dice, and those shortly before it too. */
function rulingsBehind(chronicle: Chronicle, entry: Entry): Point[] {
  const { campaign } = chronicle;
  if (entry.command.action.type === 'rule') return [];
  const end = chronicle.startOf(entry);
  const lastRule = chronicle.latest(end, ({ type }) => type === 'rule-changed') ?? -1;
  const from = Math.max(lastRule + 1, end - EVENTS_LOOKED_BACK);
  const leadUp = campaign.entries
    .slice(0, campaign.entries.indexOf(entry))
    .slice(-EVENTS_LOOKED_BACK)
    .filter((earlier) => chronicle.startOf(earlier) >= from);
  const { state, rules } = chronicle.sceneAt(chronicle.startOf(leadUp[0] ?? entry));

  function storiesUnder(reading: Rulebook): { leadUp: StoryLine[]; own: StoryLine[] } {
    const game = new SecondGame(campaign, [...leadUp, entry], state, reading);
    const narrator = new Narrator(state, reading);
    const tell = (old: Entry) => narrator.tell(game.again(old));
    return { leadUp: leadUp.flatMap(tell), own: tell(entry) };
  }

  // The record may be an earlier release's, and what today's rules change is no ruling's doing.
  const inForce = storiesUnder(rules);
  return rulingsThatMattered(rules, (reading) => {
    const other = storiesUnder(reading);
    const [gained, lost] = [linesNotIn(inForce.own, other.own), linesNotIn(other.own, inForce.own)];
    const broughtForward = linesNotIn(inForce.leadUp, other.leadUp);
    const whenInstead = ({ text }: StoryLine) => {
      const sooner = broughtForward.findLast((line) => line.text === text);
      return `${sooner ? `Sooner, in entry ${sooner.entry}` : 'Not in this entry'}: ${text}`;
    };
    return [
      ...gained.slice(0, MOST_LINES_OTHERWISE).map(({ text }) => text),
      ...lost.slice(gained.length).slice(-MOST_LINES_OTHERWISE).map(whenInstead),
    ];
  });
}
