import { amend, emptyState, foldAll, View, type Campaign } from '@tallystone/core';
import { fieldOf, NameIndex, nameKey, unknownName, type Seat } from '@tallystone/events';
import { parseChange, TablePlayer } from '@tallystone/sim';
import {
  comparisonPage,
  equipmentSheet,
  loadComparison,
  sheetPage,
  sheetsJson,
} from '@tallystone/views/sheet';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { openLog } from '../files/log-file.ts';
import { checkOutput, writeOutput } from '../files/output-file.ts';
import { PAGE } from '../files/output-kinds.ts';
import { isLog } from '../files/read-text.ts';
import { failAtHalt, openScenario } from '../files/scenario-file.ts';
import { systemsNamed } from '../analysis/load-systems.ts';
import { EXIT, fail, orFailAt } from '../terminal/failure.ts';
import type { ScenarioOptions } from '../terminal/options.ts';
import { inert, print, printJson, warn } from '../terminal/output.ts';
import { layOutComparison, layOutPartyLoad, layOutSheet } from '../terminal/sheet.ts';

export interface SheetOptions extends ScenarioOptions {
  /** True for every system, or a list of some. */
  readonly compare?: true | string;
  readonly html?: string;
  readonly start?: boolean;
}

export function sheet(path: string, others: readonly string[], options: SheetOptions): void {
  if (options.measure) fail('--measure', 'a sheet shows no measures; "run" does');
  if (options.html !== undefined) checkOutput(options.html, PAGE);
  const view = isLog(path) ? viewOfLog(path, options) : viewOfScenario(path, options);
  const { html, json } = options;
  // In `--compare Ada`, the word is a character.
  const given = typeof options.compare === 'string' ? options.compare : undefined;
  const isName = given !== undefined && namesCharacter(view, given, others);
  const compared =
    options.compare === undefined ? null : systemsNamed(view.rules, isName ? undefined : given);
  const who = isName ? [given, ...others] : others;
  const seats = seatsNamed(view, who);
  const compare = compared !== null;
  const comparisons = compared ? seats.map((seat) => loadComparison(view, seat, compared)) : [];
  const sheets = compare ? [] : seats.map((seat) => equipmentSheet(view, seat));
  if (html !== undefined) writeOutput(html, PAGE, compare ? comparisonPage(comparisons) : sheetPage(sheets));

  if (json) return printJson(sheetsJson(view, seats, compared));
  if (html !== undefined) return print([`Wrote ${inert(html)}. Open it in a browser to print it.`]);
  const blocks = [...comparisons.map(layOutComparison), ...sheets.map(layOutSheet)];
  if (who.length === 0 && seats.length > 1 && !compare) blocks.push(layOutPartyLoad(view));
  print(blocks.flatMap((lines, index) => (index === 0 ? lines : ['', '', ...lines])));
}

function viewOfScenario(path: string, options: SheetOptions): View {
  const scenario = openScenario(path, options);
  const player = new TablePlayer(scenario);
  // An expedition can end in any way, and whoever asks about one wants the gear that it sets out with.
  const asListed = options.start || fieldOf(scenario.document, 'expedition') !== undefined;
  const halt = asListed ? null : player.play();
  // What a script expects is about its own load system, and must not hide the sheet that would explain a surprise.
  if (halt?.kind === 'expectation') {
    warn(`${scenario.placeOf(halt.path)}: ${halt.message}; this is the sheet at that point`);
    process.exitCode = EXIT.checkFailed;
  } else if (halt) failAtHalt(scenario, halt);
  return player.game;
}

/** `--set` rates the log's gear by other rules. Nothing is played again. */
function viewOfLog(path: string, { start, seed, set = [] }: SheetOptions): View {
  if (seed !== undefined) fail('--seed', 'a log has its dice already');
  const { campaign } = openLog(path);
  const view = new View(start ? openingOf(campaign) : campaign.state, campaign.firstRules);
  for (const text of set) {
    const place = `--set ${text}`;
    view.rules = pipe(
      amend(view.rules, orFailAt(place, parseChange(text))),
      E.getOrElseW((problems) => fail(place, problems.map(({ message }) => message).join('; '))),
    );
  }
  return view;
}

const openingOf = ({ opening }: Campaign) => foldAll(emptyState(), opening);

function namesCharacter({ state }: View, word: string, rest: readonly string[]): boolean {
  const index = new NameIndex([...state.characters.map((character) => character.sheet.name), 'party']);
  return [word.split(',')[0] ?? '', [word, ...rest].join(' ')].some((name) => index.find(name) !== undefined);
}

function seatsNamed({ state }: View, who: readonly string[]): Seat[] {
  const names = state.characters.map((character) => character.sheet.name);
  if (who.length === 0 || nameKey(who.join('')) === 'party') return [...names.keys()];
  const index = new NameIndex(names);
  const asked =
    index.find(who.join(' ')) === undefined ? who.flatMap((word) => word.split(',')) : [who.join(' ')];
  return asked
    .filter((name) => name.trim() !== '')
    .map((name) => names.indexOf(index.find(name) ?? fail('sheet', unknownName('character', name, names))));
}
