import { randomInt } from 'node:crypto';
import { dirname, isAbsolute, join } from 'node:path';
import type { Rulebook } from '@tallystone/core';
import { loadRules, loadScenario, type Halt, type LoadedScenario, type SourceFile } from '@tallystone/sim';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { EXIT, fail, orFail } from '../terminal/failure.ts';
import type { ScenarioOptions } from '../terminal/options.ts';
import { orUnreadable, readText } from './read-text.ts';

export function openScenario(path: string, { seed, variant, set, measure }: ScenarioOptions): LoadedScenario {
  return orFail(
    loadScenario(sourceAt(path), { open: openBeside, drawSeed, seed, variant, set, measures: measure }),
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
    readText(name),
    E.map((text) => ({ name, text })),
  );
}

export function failAtHalt(scenario: LoadedScenario, { kind, path, message }: Halt): never {
  return fail(scenario.placeOf(path), message, kind === 'expectation' ? EXIT.checkFailed : EXIT.badInput);
}
