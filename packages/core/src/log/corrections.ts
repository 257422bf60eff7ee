import { counted, type Amendment, type Edit, type TypedFaces, type Undo } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { TypedFacePool } from '../dice/typed-faces.ts';
import type { Campaign } from '../engine/campaign.ts';
import { formatFaces } from '../grammar/command.ts';
import { vocabularyOf } from '../grammar/vocabulary.ts';
import { refusalText, rollPurpose } from '../story/chapters.ts';
import { Scene } from '../story/scene.ts';
import { vary, type Varied } from '../whatif/vary.ts';
import type { History } from './history.ts';

export function undoOf(history: History, why: string | null): E.Either<string, Undo> {
  const { latest, nextEntry } = history;
  if (latest === undefined) return E.left('there is nothing to undo');
  return E.right({ entry: nextEntry, text: `undo ${latest.entry}`, undoes: latest.entry, why });
}

export function noSuchEntry({ lines }: History, entry: number): string {
  return `there is no entry ${entry}: the log has ${counted(lines.length, 'entry')}`;
}

/** Why an entry cannot be edited, or null if it is an action that stands. */
export function whyNotStanding(history: History, at: number): string | null {
  const line = history.lines[at - 1];
  if (line === undefined) return noSuchEntry(history, at);
  if (history.standing.some(({ entry }) => entry === at)) return null;
  const [fate] = history.correctionsOf(at).slice(-1);
  if (fate) return `entry ${at} no longer stands: see entry ${fate.entry}, "${fate.text}"`;
  return `entry ${at} is a correction ("${line.text}"), not an action`;
}

export interface Amended extends Varied {
  readonly line: Amendment;
}

/** The line that corrects a campaign. The new action is refused for all that would refuse it at the table. */
export function amendmentOf(
  campaign: Campaign,
  edit: Edit,
  faces: readonly TypedFaces[],
  why: string | null,
): E.Either<string, Amended> {
  const spare = new TypedFacePool(faces, null);
  return E.flatMap(vary(campaign, { edit, spare }), (varied) => {
    const { after } = varied;
    const number = edit.how === 'insert' ? campaign.nextEntry : edit.at;
    const added = after.entries.find(({ entry }) => entry === number);
    const objection = objectionTo(varied, number, spare.unused());
    if (objection !== null) return E.left(objection);

    const unchanged = new Set(campaign.entries);
    const action = added?.text ?? null;
    const line = {
      entry: campaign.nextEntry,
      text: editText({ ...edit, action }),
      edit: { ...edit, action },
      faces,
      why,
      redecided: after.entries.filter((entry) => !unchanged.has(entry)),
    };
    return E.right({ ...varied, line });
  });
}

function editText({ how, at, action }: Edit): string {
  return action === null ? `amend ${at} ${how}` : `amend ${at} ${how}: ${action}`;
}

function objectionTo(
  { after, objections, newRolls }: Varied,
  added: number,
  unused: readonly TypedFaces[],
): string | null {
  const scene = new Scene(after.state, after.firstRules);
  const first = after.entries.find(({ entry }) => entry === added)?.events[0];
  if (first?.type === 'skipped') return `at that moment ${refusalText(first.refusal, scene)}`;
  const own = objections.find(({ entry }) => entry === added);
  if (own) return own.message;
  if (unused.length > 0)
    return `no new roll needs ${unused.map((typed) => formatFaces(typed, vocabularyOf(after))).join(' ')}`;

  const missing = newRolls.find(({ roll }) => after.setup.dice === 'table' && roll.typed.includes(false));
  if (missing === undefined) return null;
  const { entry, roll } = missing;
  return `the dice are real, and entry ${entry} now needs a d${roll.sides} from ${scene.name(roll.who)} ${rollPurpose(roll, scene)}: add its face to --faces, as in --faces d${roll.sides}=${Math.ceil(roll.sides / 2)}`;
}
