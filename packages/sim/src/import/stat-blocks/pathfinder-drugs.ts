import { RULE_SETS, valueAt, type Rulebook } from '@tallystone/core';
import { ABILITIES, parseEffectLine } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type { SourceFile } from '../../scenario/yaml-file.ts';
import { price } from '../entries/cells.ts';
import { about, isName, plainId, type Entry, type Reading } from '../entries/entry.ts';
import { quote, type Remarker } from '../entries/remarks.ts';
import { DURATION, effectsInProse } from './pathfinder-effects.ts';
import { pathfinderBlocksIn, type PathfinderBlock } from './pathfinder-text.ts';

const RULE_SET = 'pathfinder-drugs';
const WAYS_TAKEN = /contact|ingested|inhaled|injury/iu;
const AFTER = new RegExp(`^after (${DURATION})[;,]? ?`, 'iu');
const LASTING = new RegExp(
  `^(?:for (?:the next )?)?(${DURATION})[;,]? ?|,? for (?:the next )?(${DURATION})`,
  'iu',
);

/** The drugs of a pasted text that are in Pathfinder's layout. Undefined if it has none. */
export function readPathfinderDrugs(file: SourceFile, reading: Reading): Entry[] | undefined {
  const blocks = pathfinderBlocksIn(file.text);
  if (blocks.length === 0) return undefined;
  return blocks.flatMap((block) => {
    const name = block.name.toLowerCase();
    const remark = about(name, reading.remarks.at(`${file.name}:${block.line}`));
    const effects = isName(name)
      ? effectsOf(block, plainId(name), reading.rules, remark)
      : E.left('name on the line above it');
    if (E.isRight(effects)) return [entryOf(block, name, effects.right, reading, remark)];
    remark('left-out', `this drug is left out, since it has no ${effects.left}`);
    return [];
  });
}

interface Effects {
  readonly buzz: string;
  readonly initial: readonly string[];
  readonly crash: readonly string[];
}

const passagesOf = ({ passages }: PathfinderBlock, wanted: string) =>
  passages.filter(([label]) => label === wanted).map(([, text]) => text);

/** The first duration is the buzz. What comes after a time is the crash. */
function effectsOf(
  block: PathfinderBlock,
  id: string,
  rules: Rulebook,
  remark: Remarker,
): E.Either<string, Effects> {
  const labelled = passagesOf(block, 'effect');
  // A paragraph is read only as far as its sentences have figures.
  const sentences = block.prose.split(/(?<=\.) /u);
  const end = sentences.findIndex((sentence) => /copyright|©/iu.test(sentence));
  const texts =
    labelled.length > 0
      ? labelled
      : sentences.slice(0, end < 0 ? undefined : end).filter((sentence) => /\d/u.test(sentence));
  const read = (text: string) => effectsInProse(text, id, rules, remark);
  const [initial, crash]: [string[], string[]] = [[], []];
  let buzz: string | undefined;

  for (const text of texts) {
    const [, delay] = AFTER.exec(text) ?? [];
    const [, leading, trailing] = LASTING.exec(text) ?? [];
    const lasts = (leading ?? trailing)?.toLowerCase();
    if (delay !== undefined) {
      if (delay.toLowerCase() !== buzz)
        remark('assumed', `what comes after ${delay} comes when its buzz ends`);
      crash.push(...read(text.replace(AFTER, '')));
      continue;
    }
    buzz ??= lasts;
    const lines = read(text.replace(LASTING, ''));
    const timed = (line: string) =>
      [`${line} for ${lasts}`].find((longer) => E.isRight(parseEffectLine(longer))) ?? line;
    initial.push(...(lasts === undefined || lasts === buzz ? lines : lines.map(timed)));
  }
  const damage = passagesOf(block, 'damage').flatMap((text) =>
    read(text.replaceAll(/\b(\d\S* (?:str|dex|con|int|wis|cha)\w*)\b(?! damage)/giu, '$1 damage')),
  );
  return buzz === undefined
    ? E.left('effect with a duration')
    : E.right({ buzz, initial: [...initial, ...damage], crash });
}

function entryOf(
  block: PathfinderBlock,
  name: string,
  { buzz, initial, crash }: Effects,
  { decimal, rules }: Reading,
  remark: Remarker,
): Entry {
  const id = plainId(name);
  const [written] = passagesOf(block, 'price');
  const numerals = { mark: decimal ?? 'point', likely: false };
  const cost = price(written?.replace(/(?: per | a |\/)dose$/iu, '') ?? '-', {
    unit: null,
    numerals,
    remark,
  });
  if (E.isLeft(cost)) remark('left-out', `its price is left out: ${cost.left}`);
  if (written === undefined) remark('assumed', 'it has no price, and is free');
  const type = passagesOf(block, 'type').join(' ');
  const taken = WAYS_TAKEN.exec(type)?.[0].toLowerCase();
  if (taken !== type.toLowerCase())
    remark('assumed', `with the type ${quote(type)}, it counts as ${taken ?? 'ingested'}`);

  const figures = {
    ...(name !== id.replaceAll('-', ' ') && { name }),
    ...(E.isRight(cost) && { price: cost.right }),
    ...(taken && { taken }),
    dc: 'none',
    buzz,
    initial,
    ...(crash.length > 0 && { crash }),
    addiction: `${id}-addiction`,
  };
  // A list in a file takes the place of the one in the file that it extends.
  const use = [...new Set([valueAt(rules.document, ['use']) ?? [], RULE_SET].flat())];
  return {
    kind: 'drugs',
    name,
    values: new Map(Object.entries(figures)),
    alongside: { use, ...addictionRows(block, id, [...initial, ...crash]) },
    remark,
  };
}

/** The rows that the rule set needs for each drug, as it has them for its own. */
function addictionRows({ severity, dc }: PathfinderBlock, drug: string, lines: readonly string[]) {
  const effects = lines.flatMap((text) => {
    const line = parseEffectLine(text);
    return E.isRight(line) ? line.right.effects : [];
  });
  const harmed = ABILITIES.filter((ability) =>
    effects.some((effect) => effect.kind === 'damage' && effect.to === ability),
  );
  // The books print "major" for severe in places.
  const like = `${severity.replace('major', 'severe')}-addiction`;
  const damage = harmed.map((ability) => ['self', 'abilityDamage', ability].join('.')).join(' + ') || 0;
  // The worse addictions keep the drug's damage from healing, so one that does none has only their penalty.
  const template = [valueAt(RULE_SETS.get(RULE_SET).rules, ['conditions', like, 'effects'])].flat();
  const penalty = template.filter((line) => !String(line).includes('$harms'));
  const harms = harmed.length > 0 ? { harms: harmed.join(' or ') } : { effects: penalty };
  return {
    conditions: { [`${drug}-addiction`]: { like, drug, dc, ...(penalty.length < template.length && harms) } },
    triggers: { [`${drug}-dc`]: { like: 'rising-dc', drug, dc, damage } },
    counters: { [`${drug}-doses`]: { hidden: true }, [`${drug}-dc`]: { hidden: true } },
  };
}
