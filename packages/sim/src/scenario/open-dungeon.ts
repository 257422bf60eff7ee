import { amendWith, overlay, patchOf, Watches, type OpenedDungeon, type Rulebook } from '@tallystone/core';
import type { Problem } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { compileExpedition } from '../expedition/plan/plan.ts';
import { dungeonFileOf } from './dungeon-file.ts';
import type { Loaded } from './layers.ts';
import { withYaml, type SourceFile } from './yaml-file.ts';

/** Reads a dungeon for a running campaign. The `journey` is laid over any that the file has. */
export function loadDungeon(
  file: SourceFile,
  journey: object,
  rules: Rulebook,
  seed: string,
): Loaded<OpenedDungeon> {
  return withYaml(file, ({ value, locate }) => {
    const inFile = dungeonFileOf(value);
    const { dungeon, rows } = inFile;
    const block = { dungeon, journey: overlay(inFile.journey ?? {}, journey) };
    const placeOf = ([key = '', ...rest]: Problem['path']) =>
      key === 'journey'
        ? `journey ${rest.join('.')}`
        : locate(key === 'dungeon' ? [...inFile.path, ...rest] : ['rules', key, ...rest]).place;
    return pipe(
      amendWith(rules, rows.map(patchOf)),
      E.flatMap((amended) =>
        compileExpedition(block, { names: [], rules: amended, hasExpedition: true }, seed, new Watches()),
      ),
      E.map(({ site }) => ({ site, rows })),
      E.mapLeft((problems) => problems.map(({ path, message }) => ({ place: placeOf(path), message }))),
    );
  });
}
