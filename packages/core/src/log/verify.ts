import { sameContent, type Entry, type LogLine } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { DICE_GENERATOR } from '../dice/streams.ts';
import type { Campaign } from '../engine/campaign.ts';
import { openingEvents } from '../engine/opening.ts';
import { Planner } from '../grammar/planner.ts';
import { amendmentOf } from './corrections.ts';
import { History } from './history.ts';
import { BEHAVIOUR_VERSION, type Damage, type Log } from './log.ts';

/** Whether this release decides actions as the one that began the log did. */
export function decidesAlike({ header }: Log): boolean {
  return header.behaviour === BEHAVIOUR_VERSION && header.generator === DICE_GENERATOR;
}

/** Decides every line again, undone ones too, and gives the first that is not what the rules and dice make of it. */
export function firstDisagreement(log: Log): Damage | null {
  const verifier = new Verifier(log);
  let entry = 0;
  try {
    if (!verifier.opensAlike()) return { entry, reason: 'its opening events do not follow from its party' };
    for (const line of log.history.lines) {
      entry = line.entry;
      const reason = verifier.check(line);
      if (reason !== null) return { entry, reason };
    }
    return null;
  } catch (error) {
    // Anyone can make a sound chain, so what it holds may be beyond the rules in any way at all.
    return { entry, reason: `the rules can make nothing of it (${E.toError(error).message})` };
  }
}

class Verifier {
  readonly #log: Log;
  readonly #history = new History();
  readonly #planner = new Planner();
  readonly #undone: ReadonlySet<number>;
  /** For each line that is yet to be undone, the way back to just before it. */
  readonly #waysBack: (() => void)[] = [];
  #played: Campaign | null = null;

  constructor(log: Log) {
    this.#log = log;
    this.#undone = new Set(log.history.lines.flatMap((line) => ('undoes' in line ? [line.undoes] : [])));
  }

  get #campaign(): Campaign {
    return (this.#played ??= this.#log.campaignOf(this.#history.standing));
  }

  opensAlike(): boolean {
    return sameContent(openingEvents(this.#campaign.setup, this.#log.rules), this.#log.header.opening);
  }

  check(line: LogLine): string | null {
    if (this.#undone.has(line.entry)) this.#keepWayBack();
    if ('undoes' in line) this.#waysBack.pop()?.();
    const reason = this.#faultOf(line);
    this.#history.add(line);
    if ('edit' in line) this.#played = null;
    return reason;
  }

  #faultOf(line: LogLine): string | null {
    if ('command' in line) return this.#checkAction(line);
    if ('undoes' in line) return null;
    this.#campaign.nextEntry = line.entry;
    const amended = amendmentOf(this.#campaign, line.edit, line.faces, line.why);
    if (E.isLeft(amended)) return `its amendment is refused (${amended.left})`;
    return sameContent(amended.right.line, line)
      ? null
      : 'it is not what the rules and dice make of its amendment';
  }

  #keepWayBack(): void {
    const campaign = this.#campaign;
    const rewind = campaign.bookmark();
    this.#waysBack.push(() => {
      rewind();
      this.#played = campaign;
    });
  }

  #checkAction({ entry, text, command, events }: Entry): string | null {
    this.#campaign.nextEntry = entry;
    const plan = this.#planner.plan(text, this.#campaign);
    if (E.isLeft(plan)) return `its action cannot be read (${plan.left.message})`;
    if (!sameContent(plan.right.command, command)) return 'its text and its command are different actions';
    const decided = this.#campaign.act(plan.right);
    if (E.isLeft(decided)) return `its action is refused (${decided.left.message})`;
    const expected = decided.right.events;
    if (sameContent(expected, events)) return null;
    const differing = expected.find((event, index) => !sameContent(event, events[index]));
    return `it is not what the rules and dice make of "${text}" (they give ${differing ? JSON.stringify(differing) : 'fewer events'})`;
  }
}
