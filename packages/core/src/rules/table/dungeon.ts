import { Text, type ActionOf, type RuleChange, type Site } from '@tallystone/events';
import type * as E from 'fp-ts/lib/Either.js';
import { instant, type ActionRule } from '../../kernel/game/stage.ts';
import { refusal } from '../../kernel/game/targets.ts';
import { quoted } from '../../kernel/grammar/tokens.ts';
import type { Verb } from '../../kernel/grammar/verb.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { isAfield } from '../expedition/preconditions.ts';

type Dungeon = ActionOf<'dungeon'>;

/** A dungeon's file, with the monsters and the like that it adds to the rules. */
export interface OpenedDungeon {
  readonly site: Site;
  readonly rows: readonly RuleChange[];
}

declare module '../../kernel/grammar/vocabulary.ts' {
  interface Vocabulary {
    /** Only a program that can read files has it. */
    readonly openDungeon?: (
      file: string,
      journey: object,
      rules: Rulebook,
    ) => E.Either<string, OpenedDungeon>;
  }
}

export const dungeonRule: ActionRule<Dungeon> = {
  refusal: (view) => (isAfield(view) ? refusal('not-in-town') : null),
  stages: ({ site }) => [instant((game) => game.emit({ type: 'expedition-planned', site }))],
};

export const dungeonVerb: Verb<Dungeon> = {
  usage: 'dungeon FILE [miles=N] [terrain=T] [teleport=ZONE] [fare=GOLD]',
  summary: 'In do and play: gives the campaign a dungeon to depart for, in place of any other.',
  read(words) {
    const { openDungeon, rules } = words.vocabulary;
    if (!openDungeon)
      return words.fail(
        '"dungeon" is for the commands do and play; a scenario has its dungeon under "expedition"',
      );
    const journey = ['miles', 'terrain', 'teleport', 'fare'].flatMap((key) => {
      const value = words.option(key, Text);
      return value === null ? [] : [[key, value]];
    });
    const { site, rows } = words.unwrap(
      openDungeon(words.phrase() || words.missing('the file'), Object.fromEntries(journey), rules),
    );
    return [...rows.map((change) => ({ type: 'rule', change }) as const), { type: 'dungeon', site }];
  },
  write: ({ site }) => [quoted(site.name)],
};
