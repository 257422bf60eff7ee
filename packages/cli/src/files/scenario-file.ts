import { randomInt } from 'node:crypto';
import { dirname, isAbsolute, join } from 'node:path';
import type { Rulebook } from '@tallystone/core';
import {
  loadForecast,
  loadRules,
  loadScenario,
  type Halt,
  type LoadedScenario,
  type SourceFile,
} from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { EXIT, fail, orFail } from '../terminal/failure.ts';
import type { ScenarioOptions } from '../terminal/options.ts';
import { commandLine } from '../terminal/shell.ts';
import { readLogBytes } from './log-bytes.ts';
import { isLog, orUnreadable, readText } from './read-text.ts';

/** A log in its place gives a forecast, which has to have something to try if the command `plays` it. */
export function openScenario(path: string, options: ScenarioOptions, plays = true): LoadedScenario {
  const { seed, variant, set, measure, at, do: actions = [], dungeon } = options;
  const loading = { open: openBeside, drawSeed, seed, variant, set, measures: measure };
  if (!isLog(path)) {
    if (at !== undefined || dungeon !== undefined || actions.length > 0)
      fail(path, '--do, --dungeon and --at go with a campaign log, and this is not one');
    return orFail(loadScenario(sourceAt(path), loading));
  }
  const forecast = (goesOn: boolean) => orFail(loadForecast(path, { at, actions, dungeon }, goesOn, loading));
  const scenario = forecast(false);
  if (!plays || scenario.expedition || actions.length > 0) return scenario;
  if (scenario.setup.site) return forecast(true);
  return fail(
    path,
    `this is a campaign log. For a forecast, say what to try with --do ACTION or --dungeon FILE; for its story: ${commandLine('replay', path)}`,
  );
}

/** The rules of a ruleset or a scenario. */
export function openRules(path: string, set: readonly string[] = []): Rulebook {
  return orFail(loadRules(sourceAt(path), { open: openBeside, drawSeed, set }));
}

/** A sound scenario's file, and then those that it names. */
export function readScenarioFiles(path: string): SourceFile[] {
  const file = sourceAt(path);
  const files = [file];
  function open(name: string, from: string) {
    const opened = openBeside(name, from);
    if (E.isRight(opened)) files.push(opened.right);
    return opened;
  }
  orFail(loadScenario(file, { open, drawSeed }));
  return files;
}

function sourceAt(path: string): SourceFile {
  return { name: path, text: orUnreadable(path, readText(path)) };
}

export function drawSeed(): string {
  return String(randomInt(1e8, 1e9));
}

export function openBeside(path: string, from: string): E.Either<string, SourceFile> {
  const name = isAbsolute(path) ? path : join(dirname(from), path);
  return pipe(
    isLog(name) ? E.right(readLogBytes(name).toString()) : readText(name),
    E.map((text) => ({ name, text })),
  );
}

export function failAtHalt(scenario: LoadedScenario, { kind, path, message }: Halt): never {
  return fail(scenario.placeOf(path), message, kind === 'expectation' ? EXIT.checkFailed : EXIT.badInput);
}
