import { NameIndex, nameKey, unknownName } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pathsUnder } from '../../kernel/ruleset/document.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { rulingsOf } from '../../kernel/ruleset/rulings.ts';
import type { Topic } from '../../kernel/story/topic.ts';
import { setWith } from '../../rules/conditions/rule-sets.ts';
import { cite, citeRuling, figureAt, type Citation, type CitedRuling, type Figure } from './citation.ts';
import {
  isUnder,
  sectionOf,
  STATEMENTS,
  statementsOf,
  SYNONYMS,
  TOPICS,
  type SourcedStatement,
} from './topics.ts';

/** The rules in force on one topic. */
export interface Article {
  readonly topic: string;
  readonly rules: readonly Citation[];
  readonly figures: readonly Figure[];
  readonly rulings: readonly CitedRuling[];
}

/** A topic is a rule system, a rule's title, a ruling, a path of the ruleset, or a name in one of its tables. */
export function lookUp(rules: Rulebook, wanted?: string): E.Either<string, Article[]> {
  const handbook = new Handbook(rules);
  if (wanted === undefined) return E.right(handbook.whole());
  const subjects = handbook.subjects();
  const known = new NameIndex([...subjects.keys()]).find(wanted);
  const article = known === undefined ? undefined : subjects.get(known)?.();
  if (article) return E.right([article]);
  const set = setWith(wanted);
  return E.left(
    set
      ? `"${wanted}" is in another rule set; add --set use=${set}`
      : unknownName('topic', wanted, [...subjects.keys()]),
  );
}

class Handbook {
  readonly #rules: Rulebook;
  readonly #paths: readonly string[];

  constructor(rules: Rulebook) {
    this.#rules = rules;
    this.#paths = pathsUnder(rules.document, '').filter((path) => !isUnder(path, 'rulings'));
  }

  /** What no topic covers comes last, so that a new rule system is listed before it is worded. */
  whole(): Article[] {
    const unworded = this.#article(
      'other rules',
      [],
      this.#paths.filter((path) => sectionOf(path) === undefined),
      (name) => !TOPICS.some(({ readings }) => name in readings),
    );
    const isEmpty = unworded.figures.length + unworded.rulings.length === 0;
    return [...TOPICS.map((topic) => this.#onTopic(topic)), ...(isEmpty ? [] : [unworded])];
  }

  /** Of two subjects with one name the first has it. */
  subjects(): Map<string, () => Article> {
    const starts = new Set(this.#paths.flatMap(startsOf));
    const rows = [...starts].filter((path) => path.split('.').length === 2);
    const all: (readonly [string, () => Article])[] = [
      ...TOPICS.map((topic) => [topic.name, () => this.#onTopic(topic)] as const),
      ['rulings', () => this.#article('rulings', [], [], () => true)],
      ...rulingsOf(this.#rules).flatMap(({ name, path }) =>
        [name, path].map((key) => [key, () => this.#onRuling(name)] as const),
      ),
      ...STATEMENTS.map((statement) => [statement.title, () => this.#onStatement(statement)] as const),
      ...[...starts].map((path) => [path, () => this.#onPath(path)] as const),
      ...rows.map((path) => [path.slice(path.indexOf('.') + 1), () => this.#onPath(path)] as const),
    ];
    for (const [name, article] of all.filter(([subject]) => Object.hasOwn(SYNONYMS, subject)).toReversed())
      all.unshift(...(SYNONYMS[name] ?? []).map((word) => [word, article] as const));
    const firsts = new Map(all.toReversed().map((subject) => [nameKey(subject[0]), subject]));
    return new Map(all.filter((subject) => firsts.get(nameKey(subject[0])) === subject));
  }

  #onTopic(topic: Topic): Article {
    const statements = statementsOf(topic).filter(({ applies }) => applies?.({ rules: this.#rules }) ?? true);
    const paths = this.#paths.filter((path) => sectionOf(path)?.topic === topic);
    return this.#article(topic.name, statements, paths, (name) => name in topic.readings);
  }

  #onRuling(ruling: string): Article {
    const statements = STATEMENTS.filter(({ rulings }) => rulings?.includes(ruling));
    return this.#article(`rulings.${ruling}`, statements, [], (name) => name === ruling);
  }

  #onStatement(statement: SourcedStatement): Article {
    const paths = this.#paths.filter((path) => uses(statement, path));
    return this.#article(statement.title, [statement], paths, (name) => statement.rulings?.includes(name));
  }

  #onPath(start: string): Article {
    const paths = this.#paths.filter((path) => isUnder(path, start));
    const statements = STATEMENTS.filter((statement) => paths.some((path) => uses(statement, path)));
    return this.#article(start, statements, paths, (name) =>
      statements.some(({ rulings }) => rulings?.includes(name)),
    );
  }

  #article(
    topic: string,
    statements: readonly SourcedStatement[],
    paths: readonly string[],
    bears: (ruling: string) => boolean | undefined,
  ): Article {
    return {
      topic,
      rules: statements.map((statement) => cite(statement, this.#rules)),
      figures: paths.map((path) => figureAt(this.#rules, path)),
      rulings: rulingsOf(this.#rules)
        .filter(({ name }) => bears(name))
        .map(citeRuling),
    };
  }
}

/** `a`, `a.b` and `a.b.c`. */
function startsOf(path: string): string[] {
  return path.split('.').map((_, index, keys) => keys.slice(0, index + 1).join('.'));
}

function uses({ text, figures = [] }: SourcedStatement, path: string): boolean {
  return (
    text.includes(`{${path}}`) ||
    text.includes(`{${path}+}`) ||
    figures.some((pattern) => startsOf(path).some((start) => fits(pattern, start)))
  );
}

/** Whether a dotted path is the pattern, in which `*` stands for any one key. */
export function fits(pattern: string, path: string): boolean {
  const [wanted, keys] = [pattern.split('.'), path.split('.')];
  return wanted.length === keys.length && wanted.every((key, index) => key === '*' || key === keys[index]);
}
