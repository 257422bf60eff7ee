import type { Event, EventOf } from '@tallystone/events';
import { pathsUnder } from '../ruleset/document.ts';
import type { Scene } from '../story/scene.ts';

/** A roll against a DC, with the moment of it and the events of its entry that came before. */
export interface CheckInContext {
  readonly check: EventOf<'saved' | 'checked'>;
  readonly scene: Scene;
  readonly earlier: readonly Event[];
}

/** One rule in our own words, and where in a campaign it shows. */
export interface Statement {
  readonly title: string;
  /** `{path}` stands for the figure in force at that path of the ruleset, and `{path+}` for it with its sign. */
  readonly text: string;
  /** The paths of more figures that it uses. `*` stands for the drug, spell or monster concerned. */
  readonly figures?: readonly string[];
  readonly rulings?: readonly string[];
  /** The rolls that it calls for, by their rules' ids. */
  readonly rolls?: readonly string[];
  readonly events?: readonly Event['type'][];
  readonly spells?: readonly string[];
  /** The modifiers that it gives, by their sources. */
  readonly modifiers?: readonly string[];
  /** The values of the status that it decides. `*` stands for any one key. */
  readonly fields?: readonly string[];
  /** For a rule that is not always in force, such as one load system's. */
  readonly applies?: (scene: Pick<Scene, 'rules'>) => boolean;
  /** Where the DC of its roll comes from: a path of the ruleset, or words. */
  readonly dc?: string | ((context: CheckInContext) => string);
  /** If it is not its topic's. */
  readonly source?: string;
}

/** What the handbook says of one rule system. */
export interface Topic {
  readonly name: string;
  readonly source: string;
  /** The sections of the ruleset that it covers, each with its source if that is not the topic's. */
  readonly sections: Readonly<Record<string, string | null>>;
  /** For the topic, a rule's title or a path of the ruleset, other words by which people look for it. */
  readonly synonyms?: Readonly<Record<string, readonly string[]>>;
  readonly statements: readonly Statement[];
  /** For each ruling, what each reading means. */
  readonly readings: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

export const SRD = 'the d20 SRD (3.5)';
export const HOUSE = 'Tallystone’s house rule';
export const DEFAULT = 'Tallystone’s default';

/** Sections for a table whose rows mix several sources: each of these keys, in every row that has it. */
export function sourcesInRows(
  table: string,
  rows: unknown,
  byKey: Readonly<Record<string, string>>,
): Record<string, string> {
  return Object.fromEntries(
    pathsUnder(rows, table).flatMap((path) => {
      const [, row, key = ''] = path.split('.');
      const source = byKey[key];
      return source === undefined ? [] : [[`${table}.${row}.${key}`, source]];
    }),
  );
}
