import {
  conditionEvents,
  counted,
  MINUTE,
  Modifier,
  ROUND,
  Seat,
  spellDuration,
  type EventOf,
  type TypesIn,
} from '@tallystone/events';
import { aside, bad, good, plain, untold, type Chapter, type Sentence } from '../../kernel/story/chapter.ts';
import { capitalised, Scene, spaced } from '../../kernel/story/scene.ts';
import { fatigueOf } from '../sleep/fatigue.ts';
import { spellName } from '../spells/story.ts';
import { parted } from './lasting.ts';
import { causeName, conditionName, levelText, predicate, stateOf, STATES, triggerName } from './names.ts';
import { INCLUDED, levelOf } from './standing.ts';

const VERBS = { is: '{is|are}', has: '{has|have}' };

function tellEnded({ who, modifiers }: EventOf<'effects-ended'>, scene: Scene): Sentence | null {
  // One that another cause keeps up has not ended for the character.
  const isKept = ({ stat, scope }: Modifier) =>
    stat === INCLUDED
      ? levelOf(scene, who, scope ?? '') > 0
      : stat === 'fatigue' && fatigueOf(scene, who) !== 'none';
  const states = modifiers.filter((it) => !isKept(it)).map((it) => stateOf(it, scene));
  const parts = (['is', 'has'] as const).flatMap((verb) => {
    const texts = [...new Set(states.filter(([it]) => it === verb).map(([, text]) => text))];
    if (texts.length === 0) return [];
    return [`${verb === 'is' ? '{is|are} no longer' : 'no longer {has|have}'} ${texts.join(' or ')}`];
  });
  return parts.length === 0 ? null : plain(`${parts.join(', and ')}.`, who);
}

/** A line with its multiples of `level` worked out, and with the capitals that a table would use. */
const inWords = (text: string, level: number) =>
  text
    .replace(
      /^([+-])(?:(\d+) \* )?level(?= \p{L})/u,
      (_, sign: string, factor?: string) => `${sign}${Number(factor ?? 1) * level}`,
    )
    .replaceAll(/\b(?:str|dex|con|int|wis|cha|fort|reflex|will)\b/gu, capitalised)
    .replace(/\bac\b/u, 'AC');

/** What a level brings, as it was written. */
function gist(scene: Scene, id: string, level: number): string {
  const { effects, levels } = scene.rules.conditions.get(id);
  const lines = parted(
    scene.rules,
    level === 1 ? [...effects, ...(levels[0] ?? [])] : (levels[level - 1] ?? []),
  ).standing;
  const texts = lines.map(({ text, guard }) =>
    guard === null ? text : text.replace(/,? (?:if|unless|while) .*/iu, ' at times'),
  );
  const own = `no natural healing of ${id}`;
  const worded = texts.map((text) =>
    text === own ? 'its damage will not heal meanwhile' : inWords(text, level),
  );
  return texts.length === 0 ? '' : ` (${worded.join(', ')})`;
}

/** The story's clock shows no seconds, so a nearer end would read as the present. */
const isImminent = (end: number, { state }: Scene) => end - state.now < MINUTE;

function lengthText(end: number, scene: Scene): string {
  const seconds = end - scene.state.now;
  return isImminent(end, scene) && seconds % ROUND === 0
    ? counted(seconds / ROUND, 'round')
    : spellDuration(seconds);
}

const untilText = (end: number, scene: Scene) =>
  isImminent(end, scene) ? `for ${lengthText(end, scene)}` : `until ${scene.moment(end)}`;

function tellOnset(who: Seat, id: string, endsAt: number | null, scene: Scene): Sentence {
  const until = endsAt !== null && gist(scene, id, 1) !== '' ? `, ${untilText(endsAt, scene)}` : '';
  return plain(
    `{is|are} ${predicate(id, scene)}${levelText(scene, id, 1)}${gist(scene, id, 1)}${until}.`,
    who,
  );
}

export const conditionStory: Chapter<TypesIn<typeof conditionEvents>> = {
  events: {
    'condition-began': ({ who, condition, showsAt, endsAt }, scene) =>
      showsAt === null
        ? tellOnset(who, condition, endsAt, scene)
        : plain(
            `${capitalised(conditionName(condition, scene))} takes hold of ${scene.name(who)}, and will show at ${scene.moment(showsAt)}.`,
          ),
    'condition-showed': ({ who, condition }, scene) => tellOnset(who, condition, null, scene),
    'condition-warded': ({ who, condition }, scene) =>
      good(`{is|are} immune to ${conditionName(condition, scene)}.`, who),
    'condition-renewed': ({ who, condition, how, endsAt }, scene) => {
      const state = `{is|are} ${predicate(condition, scene)}`;
      if (how === 'repeats') return plain(`${state} a further time.`, who);
      return plain(
        endsAt === null
          ? `${state} afresh, and the saves start again.`
          : isImminent(endsAt, scene)
            ? `${state} ${untilText(endsAt, scene)} from now.`
            : `${state} for longer, until ${scene.moment(endsAt)}.`,
        who,
      );
    },
    'condition-moved': ({ who, condition, level, worse }, scene) =>
      worse
        ? bad(
            `{goes|go} up to level ${level} of ${conditionName(condition, scene)}${gist(scene, condition, level)}.`,
            who,
          )
        : good(`{goes|go} down to level ${level} of ${conditionName(condition, scene)}.`, who),
    'condition-counted': ({ who, condition, passes }, scene) => {
      const { ends } = scene.rules.conditions.get(condition);
      if (!ends || !('passes' in ends) || passes === 0 || passes >= ends.passes) return null;
      return plain(
        `{has|have} ${passes} of the ${ends.passes} passes${ends.inARow ? ' in a row' : ''} that end ${conditionName(condition, scene)}.`,
        who,
      );
    },
    'condition-ended': ({ who, condition, how }, scene) => {
      const { afterwards, triggers } = scene.rules.conditions.get(condition);
      // One that is reckoned afresh for each encounter has not ended for the character.
      if (scene.state.encounter === null && triggers.some(({ on }) => on.moment === 'encounter-end'))
        return null;
      const isFatal = afterwards.some(({ effects }) => effects.some(({ kind }) => kind === 'death'));
      if (how === 'ran-out' && (isFatal || gist(scene, condition, 1) === '')) return null;
      return (how === 'ran-out' ? plain : good)(`{is|are} no longer ${predicate(condition, scene)}.`, who);
    },
    'effects-timed': ({ until }, scene) =>
      plain(
        `That lasts ${lengthText(until, scene)}${isImminent(until, scene) ? '' : `, until ${scene.moment(until)}`}.`,
      ),
    'effects-ended': tellEnded,
    counted: ({ who, counter, value }, scene) =>
      scene.rules.counters.get(counter).hidden
        ? null
        : aside(
            `${scene.name(who)}'s count of ${scene.rules.counters.get(counter).name ?? spaced(counter)} is now ${value}.`,
          ),
    triggered: ({ who, trigger }, scene) =>
      /^\d+$/u.test(trigger) || scene.rules.triggers.get(trigger).name !== null
        ? aside(`${capitalised(triggerName(trigger, scene))} applies to ${scene.name(who)}.`)
        : null,
    'moment-awaited': untold,
    'marched-for': untold,
    'load-step-noted': untold,
  },
  rolls: {
    'conditions.resist': (id, scene) => `to resist ${conditionName(id, scene)}`,
    'conditions.save': (id, scene) => `against ${conditionName(id, scene)}`,
    'conditions.effect': (id, scene) => `for ${conditionName(id, scene)}`,
    'conditions.onset': (id, scene) => `for the onset of ${conditionName(id, scene)}`,
    'conditions.lasts': (id, scene) => `for how long ${conditionName(id, scene)} lasts`,
    'triggers.effect': (id, scene) => `for ${triggerName(id, scene)}`,
    'spells.effect': (id, scene) => `for ${spellName(id, scene)}`,
    'effects.save': (id, scene) => `against ${causeName(id, scene)}`,
    'effects.chance': (id, scene) => `for a side effect of ${causeName(id, scene)}`,
    'effects.given': (text) => `for “${text}”`,
  },
  shown: { 'conditions.save': 'headline' },
  modifiers: {
    condition: conditionName,
    course: conditionName,
    trigger: triggerName,
    'until-healed': causeName,
    race: spaced,
    class: spaced,
    item: causeName,
    use: causeName,
    gm: () => 'from the GM’s effect',
  },
  origins: {
    condition: { field: (id) => `conditions.${id}` },
  },
  causes: { 'condition-began': 'first', 'condition-showed': 'further', triggered: 'first' },
  stats: Object.fromEntries(
    Object.keys(STATES).map((stat) => [
      stat,
      (who: Seat, modifier: Modifier, scene: Scene) => {
        const [verb, text] = stateOf(modifier, scene);
        return plain(
          `${VERBS[verb]} ${text}${stat === INCLUDED ? gist(scene, modifier.scope ?? '', 1) : ''}.`,
          who,
        );
      },
    ]),
  ),
};
