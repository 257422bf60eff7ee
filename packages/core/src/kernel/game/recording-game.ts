import { BEHAVIOUR_VERSION, type Command, type Entry, type Event } from '@tallystone/events';
import { Game } from './game.ts';

/** A game that makes an entry of each action. */
export abstract class RecordingGame extends Game {
  readonly keepsRecord = true;
  #events: Event[] = [];
  #steps = new Set<number>();

  protected abstract apply(event: Event): void;

  emit(event: Event): void {
    this.apply(event);
    this.#events.push(event);
  }

  override endStep(): void {
    super.endStep();
    this.#steps.add(this.#events.length);
  }

  /** The entry for all that happens while `decide` runs. */
  protected record(entry: number, text: string, command: Command, decide: () => void): Entry {
    const events: Event[] = (this.#events = []);
    this.#steps = new Set();
    decide();
    const steps = [...this.#steps].filter((count) => count > 0 && count < events.length);
    return { entry, text, behaviour: BEHAVIOUR_VERSION, command, events, steps };
  }
}
