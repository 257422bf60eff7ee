import { overlay, readRulebook, valueAt, type Rulebook } from '@tallystone/core';
import { LIMITS, nameKey, under, type Checked, type Problem } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { parseChange, withChange } from './changes.ts';
import { compileScenario, type Scenario, type ScenarioDocument } from './scenario.ts';
import {
  inReadingOrder,
  parseYaml,
  type Complaint,
  type Location,
  type SourceFile,
  type YamlFile,
} from './yaml-file.ts';

export interface LoadOptions {
  /** Opens the file that `extends` names, relative to the file that names it, or says why it cannot. */
  readonly open: (path: string, from: string) => E.Either<string, SourceFile>;
  /** Gives a seed to a scenario that has none. */
  readonly drawSeed: () => string;
  readonly seed?: string | undefined;
  /** Each is `PATH=VALUE`. */
  readonly set?: readonly string[] | undefined;
  /** If there are any, they replace the scenario's own. */
  readonly measures?: readonly string[] | undefined;
}

export interface LoadedScenario extends Scenario {
  /** The file and line, or the option, that a path of the document came from. */
  readonly placeOf: (path: readonly string[]) => string;
}

type Loaded<A> = E.Either<readonly Complaint[], A>;

/** A document, and the places that it was put together from, with the one that has the last word last. */
interface Layered {
  readonly document: ScenarioDocument;
  readonly layers: readonly ((path: readonly string[]) => Location)[];
}

export function loadScenario(file: SourceFile, options: LoadOptions): Loaded<LoadedScenario> {
  const written = E.flatMap(parseKeys(file, 'a scenario, with at least a party'), (yaml) =>
    E.flatMap(withExtended(yaml, file, options), (layered) => withDungeonFile(layered, yaml, file, options)),
  );
  const overridden = E.flatMap(written, (layered) =>
    withSets(withSeedAndMeasures(layered, options), options),
  );
  return E.flatMap(overridden, (layered) => {
    const placeOf = (path: readonly string[]) => placeIn(layered, path);
    return E.map((scenario: Scenario) => ({ ...scenario, placeOf }))(
      placed(compileScenario(layered.document), layered),
    );
  });
}

/** The rules of a file that is a ruleset, or a scenario. */
export function loadRules(file: SourceFile, options: LoadOptions): Loaded<Rulebook> {
  return E.flatMap(parseKeys(file, 'a ruleset or a scenario'), (yaml) => {
    if (valueAt(yaml.value, ['party']) !== undefined)
      return E.map(({ rules }: Scenario) => rules)(loadScenario(file, options));
    const { value, locate } = asRules(yaml);
    const extended = withExtended({ value: { rules: value }, locate }, file, options);
    return E.flatMap(
      E.flatMap(extended, (layered) => withSets(layered, options)),
      (layered) => placed(under('rules')(readRulebook(valueAt(layered.document, ['rules']))), layered),
    );
  });
}

function placeIn({ layers }: Layered, path: readonly string[]): string {
  const locations = layers.map((locate) => locate(path));
  return locations.reduce((best, next) => (next.depth >= best.depth ? next : best)).place;
}

function placed<A>(checked: Checked<A>, layered: Layered): Loaded<A> {
  return E.mapLeft((problems: readonly Problem[]) =>
    inReadingOrder(
      problems.map(({ path, message }) => ({
        place: placeIn(layered, path),
        message: withKey(path, message),
      })),
    ),
  )(checked);
}

/** A line can hold several keys, so a message about a value says which. */
function withKey(path: readonly string[], message: string): string {
  const key = path.findLast((step) => !/^\d+$/u.test(step));
  return message.startsWith('expected') && key !== undefined ? `${key}: ${message}` : message;
}

function parseKeys(file: SourceFile, expected: string): Loaded<YamlFile> {
  return E.flatMap(parseYaml(file), (yaml) =>
    t.UnknownRecord.is(yaml.value)
      ? E.right(yaml)
      : E.left([{ place: `${file.name}:1`, message: `expected ${expected}` }]),
  );
}

function withExtended(yaml: YamlFile, file: SourceFile, { open }: LoadOptions): Loaded<Layered> {
  const layers = [yaml.locate];
  const names = [file.name];
  let rules = valueAt(yaml.value, ['rules']);
  let [locate, from] = [yaml.locate, file.name];

  for (let base = valueAt(rules, ['extends']); base !== undefined; base = valueAt(rules, ['extends'])) {
    const refuse = (message: string) => E.left([{ place: locate(['rules', 'extends']).place, message }]);
    if (typeof base !== 'string') return refuse('extends takes the name of one file');
    const opened = open(base, from);
    if (E.isLeft(opened)) return refuse(`cannot extend ${base}: ${opened.left}`);
    from = opened.right.name;
    if (names.includes(from))
      return refuse(`these files extend each other in a circle: ${[...names, from].join(', ')}`);
    if (names.push(from) > LIMITS.extendsDepth + 1)
      return refuse(`files can extend each other ${LIMITS.extendsDepth} deep at most`);

    const parsed = parseKeys(opened.right, 'a ruleset');
    if (E.isLeft(parsed)) return parsed;
    const extended = asRules(parsed.right);
    rules = overlay(extended.value, without(rules, 'extends'));
    locate = extended.locate;
    layers.unshift(locate);
  }
  return E.right({ document: overlay(without(yaml.value, 'rules'), { rules }) as ScenarioDocument, layers });
}

const DUNGEON = ['expedition', 'dungeon'];

/** `dungeon: FILE` stands for what that file holds. */
function withDungeonFile(
  layered: Layered,
  yaml: YamlFile,
  file: SourceFile,
  { open }: LoadOptions,
): Loaded<Layered> {
  const name = valueAt(yaml.value, DUNGEON);
  if (typeof name !== 'string') return E.right(layered);
  const opened = open(name, file.name);
  if (E.isLeft(opened))
    return E.left([{ place: yaml.locate(DUNGEON).place, message: `cannot read ${name}: ${opened.left}` }]);
  return E.map((dungeon: YamlFile) => {
    const locate = (path: readonly string[]): Location => {
      if (!DUNGEON.every((key, index) => path[index] === key)) return { place: '', depth: -1 };
      const { place, depth } = dungeon.locate(path.slice(DUNGEON.length));
      return { place, depth: depth + DUNGEON.length };
    };
    const document = overlay(layered.document, {
      expedition: { dungeon: dungeon.value },
    }) as ScenarioDocument;
    return { document, layers: [...layered.layers, locate] };
  })(parseKeys(opened.right, 'a dungeon, with its rooms'));
}

/** An extended file is a ruleset, or a scenario whose `rules` are meant. */
function asRules(yaml: YamlFile): YamlFile {
  const isScenario = valueAt(yaml.value, ['party']) !== undefined;
  const nested = valueAt(yaml.value, ['rules']) ?? (isScenario ? {} : undefined);
  return {
    value: nested ?? yaml.value,
    locate(path) {
      if (path[0] !== 'rules') return { place: '', depth: -1 };
      if (nested !== undefined) return yaml.locate(path);
      const { place, depth } = yaml.locate(path.slice(1));
      return { place, depth: depth + 1 };
    },
  };
}

function without(document: unknown, key: string): unknown {
  if (!t.UnknownRecord.is(document)) return document;
  return Object.fromEntries(Object.entries(document).filter(([other]) => nameKey(other) !== key));
}

function withSeedAndMeasures(
  { document, layers }: Layered,
  { seed, drawSeed, measures = [] }: LoadOptions,
): Layered {
  const seeded = overlay(document, { seed: seed ?? valueAt(document, ['seed']) ?? drawSeed() });
  return {
    document: overlay(seeded, measures.length > 0 ? { measure: measures } : {}) as ScenarioDocument,
    layers: [
      ...layers,
      ...measures.map((text, index) => optionAt(['measure', String(index)], `--measure "${text}"`)),
    ],
  };
}

function withSets(layered: Layered, { set = [] }: LoadOptions): Loaded<Layered> {
  return set.reduce<Loaded<Layered>>(
    (so, text) => E.flatMap(so, (sound) => withSet(sound, text)),
    E.right(layered),
  );
}

function withSet({ document, layers }: Layered, text: string): Loaded<Layered> {
  const place = `--set ${text}`;
  const changed = E.flatMap(parseChange(text), (change) => withChange(document, change));
  if (E.isLeft(changed)) return E.left([{ place, message: changed.left }]);
  return E.right({
    document: changed.right.document,
    layers: [...layers, optionAt(changed.right.keys, place)],
  });
}

/** An option answers for every path that leads to its value or on from it. */
function optionAt(keys: readonly string[], place: string): (path: readonly string[]) => Location {
  return (path) => {
    const shared = Math.min(keys.length, path.length);
    const onTheWay = keys.slice(0, shared).every((key, index) => nameKey(key) === nameKey(path[index] ?? ''));
    return { place, depth: onTheWay && shared > 1 ? path.length : -1 };
  };
}
