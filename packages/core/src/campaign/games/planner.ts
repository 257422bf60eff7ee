import { actionsIn, LIMITS, type Entry } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import type { View } from '../../kernel/game/game.ts';
import type { Plan } from '../../kernel/game/plan.ts';
import { parseCommand } from '../../kernel/grammar/command.ts';
import { vocabularyOf } from '../../kernel/grammar/vocabulary.ts';
import type { Misreading } from '../../kernel/grammar/words.ts';
import type { Rulebook } from '../../kernel/ruleset/rulebook.ts';
import { planOf } from '../../rules/index.ts';

/** A line is recorded with its quotes and its names in full, so it can be longer than any that was typed. */
export const LONGEST_RECORDED = 20 * LIMITS.lineLength;

/** Reads the lines of a campaign as it goes. A long log repeats itself, so each line is read only once. */
export class Planner {
  readonly #plans = new Map<string, E.Either<Misreading, Plan>>();
  #rules: Rulebook | null = null;
  #newest = '';

  /** A dungeon's rooms are in the entry's command, and not in its text. */
  plan({ text: line, command }: Pick<Entry, 'text' | 'command'>, view: View): E.Either<Misreading, Plan> {
    if (actionsIn(command).some(({ type }) => type === 'dungeon')) return E.right(planOf(command));
    const { characters } = view.state;
    const newest = `${characters.length} ${characters.at(-1)?.sheet.name}`;
    if (view.rules !== this.#rules || newest !== this.#newest) this.#plans.clear();
    this.#rules = view.rules;
    this.#newest = newest;

    const plan =
      this.#plans.get(line) ??
      E.map(planOf)(parseCommand(line, { ...vocabularyOf(view), isRecorded: true }, LONGEST_RECORDED));
    this.#plans.set(line, plan);
    return plan;
  }
}
