import type { Action, Entry, Event, EventOf } from '@tallystone/events';
import type { Campaign } from '../engine/campaign.ts';
import { fold, foldAll } from '../engine/fold.ts';
import { emptyState, type State } from '../engine/state.ts';
import type { Rulebook } from '../ruleset/rulebook.ts';
import { aside, plain, type Sentence, type Tone } from './chapter.ts';
import { BOOK, refusalText, rollPurpose } from './chapters.ts';
import { checkText, diceText } from './dice.ts';
import { capitalised, listed, Scene } from './scene.ts';

export interface StoryLine {
  readonly entry: number;
  /** The time on the campaign's clock. */
  readonly at: number;
  readonly text: string;
  readonly tone: Tone;
}

interface Told extends Sentence {
  readonly at: number;
  readonly subjects: number[];
}

export function storyOf(campaign: Campaign): StoryLine[] {
  const narrator = new Narrator(foldAll(emptyState(), campaign.opening), campaign.firstRules);
  return campaign.entries.flatMap((entry) => narrator.tell(entry));
}

/** Tells entries in turn, starting from the state before the first. */
export class Narrator {
  readonly #scene: Scene;
  #told: Told[] = [];
  /** Dice that have been rolled, to be shown with the sentence that tells what came of them. */
  #dice: EventOf<'rolled'>[] = [];

  constructor(before: State, firstRules: Rulebook) {
    this.#scene = new Scene(before, firstRules);
  }

  tell({ entry, text, command, events }: Entry): StoryLine[] {
    const scene = this.#scene;
    const before = new Scene(scene.state, scene.firstRules);
    scene.action = command.action;
    this.#told = [];

    const introduce = BOOK.actions[command.action.type] as
      ((action: Action, scene: Scene) => Sentence | null) | undefined;
    if (events[0]?.type !== 'skipped') this.#add(introduce?.(command.action, scene) ?? null);
    if (command.why !== null) this.#add(aside(`The GM's reason: ${command.why}`));
    for (const event of events) {
      if (event.type === 'time-passed' || event.type === 'fell-due') this.#showIdleDice();
      scene.show(fold(scene.state, event));
      this.#add(this.#sentence(event, text));
    }
    this.#showIdleDice();
    for (const sentence of BOOK.aftermath(before, scene)) this.#add(sentence);
    if (this.#told.length === 0) this.#add(aside(`Nothing comes of "${text}".`));
    return this.#told.map((told) => ({ entry, at: told.at, text: this.#wording(told), tone: told.tone }));
  }

  #sentence(event: Event, actionText: string): Sentence | null {
    const scene = this.#scene;
    switch (event.type) {
      case 'rolled':
        this.#dice.push(event);
        return null;
      case 'saved':
      case 'checked':
        this.#showIdleDice();
        return aside(checkText(event, scene));
      case 'skipped':
        return plain(`"${actionText}" is skipped: ${refusalText(event.refusal, scene)}.`);
      default:
        return (BOOK.events[event.type] as (event: Event, scene: Scene) => Sentence | null)(event, scene);
    }
  }

  #showIdleDice(): void {
    for (const event of this.#dice.splice(0)) {
      this.#add(
        aside(
          `${capitalised(`the roll ${rollPurpose(event.roll, this.#scene)}`)} is ${event.total} (${diceText(event)}).`,
        ),
      );
    }
  }

  #add(sentence: Sentence | null): void {
    if (sentence === null) return;
    const dice = this.#dice.splice(0).map(diceText).join(', ');
    const text = dice === '' ? sentence.text : sentence.text.replace(/\.?$/u, (stop) => ` (${dice})${stop}`);
    const at = this.#scene.state.now;
    const last = this.#told.at(-1);
    const { subject } = sentence;
    if (subject !== null && last?.text === text && last.at === at && !last.subjects.includes(subject))
      last.subjects.push(subject);
    else this.#told.push({ ...sentence, text, at, subjects: subject === null ? [] : [subject] });
  }

  #wording({ text, subjects }: Told): string {
    if (subjects.length === 0) return text;
    const names = listed(subjects.map((who) => this.#scene.name(who)));
    return `${names} ${text.replaceAll(/\{([^{|}]*)\|([^{|}]*)\}/gu, subjects.length === 1 ? '$1' : '$2')}`;
  }
}
