import {
  listHistory,
  MissingRoll,
  rollPurpose,
  Scene,
  standingOf,
  withFace,
  type Campaign,
} from '@tallystone/core';
import { explanationAccount } from '@tallystone/views/dispute';
import * as E from 'fp-ts/lib/Either.js';
import { append } from '../files/append.ts';
import type { LogFile } from '../files/log-file.ts';
import { layOutAccount } from '../terminal/account.ts';
import { layOutHistory } from '../terminal/history.ts';
import { colours, inert } from '../terminal/output.ts';
import { layOutStanding } from '../terminal/standing.ts';
import { layOutStory } from '../terminal/story.ts';
import { commandOf, refuse, rehearsed, type Acted } from './act.ts';
import { explanationOf } from './explanation.ts';
import { layOutHelp } from './prompt-words.ts';
import type { Prompt } from './prompt.ts';
import { undoLatest } from './undo.ts';

const LATEST_ENTRIES = 15;

/** A session of `play`. A line that is refused throws a Failure, and the session goes on. */
export class Session {
  isOver = false;
  readonly #file: LogFile;
  readonly #prompt: Prompt;

  constructor(file: LogFile, prompt: Prompt) {
    this.#file = file;
    this.#prompt = prompt;
  }

  greet(): void {
    if (!this.#prompt.isInteractive) return;
    const hint = colours.dim('Type an action, "help" or "quit". Tab completes.');
    this.#prompt.say([...layOutStanding(this.#file.campaign), hint]);
  }

  async take(line: string): Promise<void> {
    const [, word = '', rest = ''] = /^(\S*)\s*(.*)$/su.exec(line) ?? [];
    if (word === '' || word.startsWith('#')) return;
    if (['quit', 'exit'].includes(word.toLowerCase())) this.isOver = true;
    else {
      this.#file.refresh();
      this.#prompt.say(await this.#answer(word.toLowerCase(), rest, line));
    }
  }

  async #answer(word: string, rest: string, line: string): Promise<string[]> {
    const { log } = this.#file;
    switch (word) {
      case 'help':
      case '?':
        return layOutHelp(rest);
      case 'status':
        return layOutStanding(log.campaign);
      case 'history':
        return layOutHistory(listHistory(log, { who: null, text: rest || null }).slice(-LATEST_ENTRIES));
      case 'explain':
        return layOutAccount(
          explanationAccount(explanationOf(log, rest || String(log.history.lines.length), {})),
        );
      case 'undo':
        return [await undoLatest(this.#file, rest || null), ...layOutStanding(this.#file.campaign)];
      default:
        return this.#act(line);
    }
  }

  async #act(text: string): Promise<string[]> {
    const before = standings(this.#file.campaign);
    const { story, caution } = await append(this.#file, ({ campaign }) => this.#withDice(campaign, text));
    const changed = standings(this.#file.campaign).filter((standing) => !before.includes(standing));
    return [
      ...layOutStory(story).slice(1),
      ...changed.map((standing) => colours.cyan(inert(standing))),
      ...(caution === null ? [] : [colours.yellow(inert(caution))]),
    ];
  }

  /** Under `dice: table`, asks for one die at a time, since each face decides what is rolled next. */
  async #withDice(campaign: Campaign, text: string): Promise<Acted> {
    for (let command = commandOf(campaign, text); ;) {
      const acted = rehearsed(campaign, command);
      if (E.isRight(acted)) return acted.right;
      if (!(acted.left instanceof MissingRoll)) return refuse(text, acted.left.message);
      const face = await this.#askFor(campaign, acted.left);
      command = withFace(
        command,
        acted.left.sides,
        face ?? refuse(text, 'a die was not given, so nothing was added'),
      );
    }
  }

  async #askFor({ state, firstRules }: Campaign, { purpose, sides }: MissingRoll): Promise<number | null> {
    const scene = new Scene(state, firstRules);
    for (;;) {
      const answer = await this.#prompt.ask(
        `${scene.name(purpose.who)}'s d${sides} ${rollPurpose(purpose, scene)}?`,
      );
      if (answer === null || /^(?:|cancel|quit)$/iu.test(answer)) return null;
      const face = Number(/^(?:d\d+\s*=\s*)?(\d+)$/iu.exec(answer)?.[1]);
      if (face >= 1 && face <= sides) return face;
      this.#prompt.say([`A d${sides} shows 1 to ${sides}. An empty line gives up the action.`]);
    }
  }
}

function standings({ state, firstRules }: Campaign): string[] {
  const scene = new Scene(state, firstRules);
  return state.characters.map(({ sheet }, who) => `${sheet.name}: ${standingOf(who, scene).join('; ')}`);
}
