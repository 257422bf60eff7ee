import { formatDuration, MINUTE, Text, type ActionOf, type Seat } from '@tallystone/events';
import type { Game, View } from '../../kernel/game/game.ts';
import { instant, onlyIf, stage, type ActionRule, type Stage } from '../../kernel/game/stage.ts';
import { forEach, refusalForAny, type Precondition } from '../../kernel/game/targets.ts';
import type { Verb } from '../../kernel/grammar/verb.ts';
import { writeWho } from '../../kernel/grammar/vocabulary.ts';
import { Words } from '../../kernel/grammar/words.ts';
import { isDown } from '../characters/health.ts';
import { requirePerson } from '../characters/preconditions.ts';
import { expeditionActionRules } from '../expedition/actions.ts';
import { isAfield, requireNoFoes } from '../expedition/preconditions.ts';
import { requireAwake } from '../sleep/actions.ts';
import { interrupt, lieDown, wake } from '../sleep/night.ts';

type Camp = ActionOf<'camp'>;
type Watch = Camp['watches'][number];

const requireWatchful: Precondition = (view, who) =>
  requirePerson(view, who) ?? (isDown(view, who) ? 'helpless' : null);

/** Monsters end the action, with the sleepers still asleep. */
const isQuiet = ({ state }: View) => state.encounter === null;

/** The first watch has not lain down yet, and the last gets up for good. Those between are woken for theirs. */
function stagesOf({ who: watcher, seconds }: Watch, isLast: boolean): Stage[] {
  const isAsleep = (view: View, who: Seat | null): who is Seat =>
    who !== null && view.character(who).night !== null;
  const changeOver = instant((game) => {
    forEach(game, 'party', requireAwake, (_, who) => who !== watcher && lieDown(game, who));
    if (isLast && isAsleep(game, watcher)) wake(game, watcher);
  });
  const inSafety = stage((game) => {
    if (isAsleep(game, watcher)) interrupt(game, watcher, 1, seconds);
    return seconds;
  });
  const inTheWild = expeditionActionRules.halt.stages({ type: 'halt', seconds, watch: watcher });
  return [
    changeOver,
    onlyIf((view) => !isAfield(view), inSafety),
    ...inTheWild.map((part) => onlyIf(isAfield, part)),
  ];
}

const morning = (game: Game) => forEach(game, 'party', requirePerson, wake);

export const campRule: ActionRule<Camp> = {
  refusal: (view, { watches }) =>
    requireNoFoes(view) ??
    refusalForAny(view, 'party', requirePerson) ??
    refusalForAny(
      view,
      watches.flatMap(({ who }) => who ?? []),
      requireWatchful,
    ),
  stages: ({ watches }) =>
    [
      ...watches.flatMap((watch, index) => stagesOf(watch, index === watches.length - 1)),
      instant(morning),
    ].map((part) => onlyIf(isQuiet, part)),
};

/** Watches with no length share what is left of the night. */
function readWatches(words: Words, night: number | null): Watch[] {
  const named: { who: Seat; seconds: number | null }[] = [];
  while (words.peek() !== undefined) {
    named.push({ who: words.seat(), seconds: words.optionalDuration() });
    words.separator();
    words.match((text) => /^then$/iu.test(text) || undefined);
  }
  const open = named.filter(({ seconds }) => seconds === null).length;
  const fixed = named.reduce((sum, { seconds }) => sum + (seconds ?? 0), 0);
  const left =
    (night ?? (open === 0 && fixed > 0 ? fixed : words.vocabulary.rules.sleep.downtimeNight)) - fixed;
  if (left < open * MINUTE) words.fail('the watches come to more than the night');
  if (open === 0)
    return [
      ...named.map(({ who, seconds }) => ({ who, seconds: seconds ?? 0 })),
      ...(left > 0 ? [{ who: null, seconds: left }] : []),
    ];
  const share = MINUTE * Math.floor(left / open / MINUTE);
  const last = named.findLastIndex(({ seconds }) => seconds === null);
  return named.map(({ who, seconds }, index) => ({
    who,
    seconds: seconds ?? (index === last ? left - share * (open - 1) : share),
  }));
}

export const campVerb: Verb<Camp> = {
  usage: 'camp [DURATION] [NAME [DURATION], …]',
  summary: 'A whole night for the party, with those who are named keeping watch in turn.',
  read(words) {
    const night = words.optionalDuration();
    if (night === 0) words.fail('a night has to have some length');
    const option = words.option('watch', Text) ?? words.option('watches', Text);
    words.match((text) => /^(?:with )?watch(?:es)?:?$/iu.test(text) || undefined);
    return {
      type: 'camp',
      watches: readWatches(option === null ? words : new Words(option, words.vocabulary), night),
    };
  },
  write: ({ watches }, vocabulary) => [
    formatDuration(watches.reduce((night, { seconds }) => night + seconds, 0)),
    watches
      .flatMap(({ who, seconds }) =>
        who === null ? [] : `${writeWho(who, vocabulary)} ${formatDuration(seconds)}`,
      )
      .join(', ') || false,
  ],
};
