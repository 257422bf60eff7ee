import type { RulesetDocument } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import * as TE from 'fp-ts/lib/TaskEither.js';
import type { Host } from '../batch/schedule.ts';
import { pathOf } from '../default-measures.ts';
import type { NoOdds } from '../odds/odds.ts';
import { FALSE_MARK_RISK } from '../statistics/real-differences.ts';
import { recompiled } from '../study.ts';
import { compareCells, type CompareSettings } from '../sweep/compare.ts';
import type { CellFigure } from '../sweep/results.ts';
import { PROFILE, type OutcomeKey, type ProfileSubject, type Story, type StoryKey } from './subjects.ts';

/** Enough for a chance to within two points. A card plays some thirty batches. */
export const PROFILE_RUNS = 2500;

/** A report card should read the same each time that it is asked for. */
export const PROFILE_SEED = 'profile';

export interface StoryRow {
  readonly save: number;
  readonly outcomes: Partial<Record<OutcomeKey, CellFigure>>;
  /** By each of `PROFILE.doses`: exact, unless that would take too long. */
  readonly byDose: readonly CellFigure[] | null;
}

export interface FightResult {
  readonly foes: string;
  readonly wins: CellFigure;
  readonly dies: CellFigure;
}

export interface Card extends Pick<ProfileSubject, 'kind' | 'id' | 'name' | 'price'> {
  readonly stories: readonly { readonly key: StoryKey; readonly rows: readonly StoryRow[] }[];
  /** With their differences from `Profile.unaffected`. */
  readonly fights: readonly FightResult[];
}

export interface Profile {
  readonly runs: number;
  readonly cards: readonly Card[];
  /** The same fights, with nothing taken. */
  readonly unaffected: readonly FightResult[];
}

export interface ProfileOptions {
  readonly rules: RulesetDocument;
  readonly seed?: string | undefined;
  readonly runs?: number | undefined;
}

/** Part of a card would mislead, so a cancelled job gives none. */
export type NoProfile = NoOdds | { readonly kind: 'cancelled'; readonly message: string };

type Job<A> = TE.TaskEither<NoProfile, A>;

/** A report card for each subject. All of them meet the same dice. */
export function profileOf(
  subjects: readonly ProfileSubject[],
  { rules, seed = PROFILE_SEED, runs = PROFILE_RUNS }: ProfileOptions,
  host: Host = {},
): Promise<E.Either<NoProfile, Profile>> {
  /** The figures of each document, measure by measure. */
  function figuresOf(
    documents: readonly object[],
    settings: CompareSettings,
  ): Job<(readonly CellFigure[])[]> {
    return async () => {
      const cells = documents.map((document) => ({
        changes: [],
        scenario: recompiled({ seed, rules, ...document }),
      }));
      const compared = await compareCells(cells, settings, host);
      if (host.signal?.aborted)
        return E.left({ kind: 'cancelled', message: 'stopped before the profile was done' });
      return E.isLeft(compared) ? compared : E.right(compared.right.results.map(({ figures }) => figures));
    };
  }

  function atEachSave({ user }: Story, play: object): object[] {
    return PROFILE.saves.map((save) => ({
      party: [{ ...PROFILE.user, ...user, saves: { fort: save, reflex: save, will: save } }],
      ...play,
    }));
  }

  function dosesOf(story: Story): Job<(readonly CellFigure[])[]> {
    if (!story.byDose) return TE.right([]);
    const { day, until, triesExact } = story.byDose;
    const documents = atEachSave(story, {
      script: [{ repeat: Math.max(...PROFILE.doses), until, do: day }],
      measure: PROFILE.doses.map((doses) => `${until} and clock.hours <= ${24 * doses}`),
    });
    if (!triesExact) return figuresOf(documents, { runs });
    return pipe(
      figuresOf(documents, { exact: true }),
      TE.orElse((fault) => (fault.kind === 'too-large' ? figuresOf(documents, { runs }) : TE.left(fault))),
    );
  }

  function rowsOf(story: Story): Job<Card['stories'][number]> {
    const keys = Object.keys(story.outcomes);
    return pipe(
      TE.Do,
      TE.bind('figures', () =>
        figuresOf(atEachSave(story, { script: story.script, measure: Object.values(story.outcomes) }), {
          runs,
        }),
      ),
      TE.bind('doses', () => dosesOf(story)),
      TE.map(({ figures, doses }) => ({
        key: story.key,
        rows: PROFILE.saves.map((save, row) => ({
          save,
          outcomes: Object.fromEntries(
            keys.map((key, column) => [key, alone(figures[row]?.[column] as CellFigure)]),
          ),
          byDose: doses[row]?.map(alone) ?? null,
        })),
      })),
    );
  }

  /** The fighter alone comes first. */
  function fightsWith(foes: string): Job<FightResult[]> {
    const documents = [[], ...subjects.map(({ beforeFight }) => beforeFight)].map((before) => ({
      party: [PROFILE.fighter],
      script: [...before, `fight party ${foes} surprised=nobody`],
      measure: ['fights.won >= 1', `not ${pathOf(PROFILE.fighter.name, 'alive')}`],
    }));
    return pipe(
      figuresOf(documents, { runs, risk: FALSE_MARK_RISK / PROFILE.foes.length }),
      TE.map((cells) => cells.map(([wins, dies]) => ({ foes, wins, dies }) as FightResult)),
    );
  }

  return pipe(
    TE.Do,
    TE.bind('stories', () =>
      pipe(
        subjects,
        TE.traverseSeqArray(({ stories }) => pipe(stories, TE.traverseSeqArray(rowsOf))),
      ),
    ),
    TE.bind('fights', () => pipe(PROFILE.foes, TE.traverseSeqArray(fightsWith))),
    TE.map(({ stories, fights }) => {
      const fightsOf = (cell: number) => fights.flatMap((cells) => cells[cell] ?? []);
      const cards = subjects.map(({ kind, id, name, price }, index) => {
        return { kind, id, name, price, stories: stories[index] ?? [], fights: fightsOf(index + 1) };
      });
      return { runs, cards, unaffected: fightsOf(0) };
    }),
  )();
}

/** One save bonus is not a baseline for the others. */
function alone({ difference: _difference, ...figure }: CellFigure): CellFigure {
  return figure;
}
