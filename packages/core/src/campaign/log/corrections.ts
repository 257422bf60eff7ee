import {
  BEHAVIOUR_VERSION,
  counted,
  deepEqual,
  problemsText,
  type Amendment,
  type Edit,
  type Entry,
  type RuleChange,
  type TypedFaces,
  type Undo,
} from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { TypedFacePool } from '../../kernel/dice/typed-faces.ts';
import { formatFaces } from '../../kernel/grammar/command.ts';
import { vocabularyOf } from '../../kernel/grammar/vocabulary.ts';
import { formatValue } from '../../kernel/ruleset/document.ts';
import { refusalText, rollPurpose } from '../../kernel/story/phrases.ts';
import { Scene } from '../../kernel/story/scene.ts';
import type { Campaign } from '../games/campaign.ts';
import { changedStart } from '../whatif/changed-start.ts';
import { allByTodaysRules, vary, type Varied } from '../whatif/vary.ts';
import type { History } from './history.ts';

export function undoOf(history: History, why: string | null): E.Either<string, Undo> {
  const { latest, nextEntry } = history;
  if (latest === undefined) return E.left('there is nothing to undo');
  return E.right({
    entry: nextEntry,
    text: `undo ${latest.entry}`,
    behaviour: BEHAVIOUR_VERSION,
    undoes: latest.entry,
    why,
  });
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

/** What a GM asks to have corrected: an entry, the start, or both. With neither, today's rules decide it all again. */
export interface Correction {
  readonly edit: Edit | null;
  /** To the rules or the party, from the start. */
  readonly changes: readonly RuleChange[];
  readonly faces: readonly TypedFaces[];
  readonly why: string | null;
}

/** The line that corrects a campaign. The new action is refused for all that would refuse it at the table. */
export function amendmentOf(campaign: Campaign, correction: Correction): E.Either<string, Amended> {
  const { edit, changes, faces } = correction;
  const spare = new TypedFacePool(faces, null);
  return pipe(
    changedStart(campaign, changes),
    E.mapLeft(problemsText),
    E.flatMap((start) =>
      edit || changes.length > 0
        ? vary(campaign, { edit, start: changes.length > 0 ? start : null, spare })
        : E.right(allByTodaysRules(campaign, spare)),
    ),
    E.flatMap((varied) => {
      const objection = whyNotAdopted(varied, edit, spare.unused());
      return objection === null
        ? E.right({ ...varied, line: lineOf(varied, correction) })
        : E.left(objection);
    }),
  );
}

/** The entry that an edit brings in, if it brings one. */
function addedBy(edit: Edit | null, { before, after }: Varied): Entry | undefined {
  const number = edit?.how === 'insert' ? before.nextEntry : edit?.at;
  return after.entries.find(({ entry }) => entry === number);
}

function lineOf(varied: Varied, { edit: typed, changes, faces, why }: Correction): Amendment {
  const { before, after } = varied;
  const edit = typed && { ...typed, action: addedBy(typed, varied)?.text ?? null };
  const unchanged = new Set(before.entries);
  const parts = [
    ...(edit ? [`${edit.at} ${edit.how}${edit.action === null ? '' : `: ${edit.action}`}`] : []),
    ...changes.map(({ path, value }) => `from the start: ${path}=${formatValue(value)}`),
  ];
  return {
    entry: before.nextEntry,
    text: `amend ${parts.join('; ') || 'all: decided again by the new rules'}`,
    behaviour: BEHAVIOUR_VERSION,
    edit,
    start:
      changes.length > 0 || !deepEqual(before.opening, after.opening)
        ? { changes, party: after.setup.party, opening: after.opening }
        : null,
    faces,
    why,
    redecided: after.entries.filter((entry) => !unchanged.has(entry)),
  };
}

/** Why a variation could not go into the log, or null if it could. `unused` are the real dice that it left over. */
export function whyNotAdopted(
  varied: Varied,
  edit: Edit | null,
  unused: readonly TypedFaces[] = [],
): string | null {
  const { after, objections, newRolls } = varied;
  const scene = new Scene(after.state, after.firstRules);
  const added = addedBy(edit, varied);
  const first = added?.events.find((event) => event.type === 'skipped');
  if (first) return `at that moment ${refusalText(first.refusal, scene)}`;
  const own = objections.find(({ entry }) => entry === added?.entry);
  if (own) return own.message;
  if (unused.length > 0)
    return `no new roll needs ${unused.map((typed) => formatFaces(typed, vocabularyOf(after))).join(' ')}`;

  const missing = newRolls.find(({ roll }) => after.setup.dice === 'table' && roll.typed.includes(false));
  if (missing === undefined) return null;
  const { entry, roll } = missing;
  return `the dice are real, and entry ${entry} now needs a d${roll.sides} from ${scene.name(roll.who)} ${rollPurpose(roll, scene)}: add its face to --faces, as in --faces d${roll.sides}=${Math.ceil(roll.sides / 2)}`;
}
