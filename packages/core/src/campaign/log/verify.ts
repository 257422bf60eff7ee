import { BEHAVIOUR_VERSION, deepEqual, type Amendment, type Entry, type LogLine } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { statusOf } from '../../kernel/status/status.ts';
import type { Campaign } from '../games/campaign.ts';
import { openingEvents } from '../games/opening.ts';
import { Planner } from '../games/planner.ts';
import { amendmentOf } from './corrections.ts';
import { History } from './history.ts';
import type { Damage, Log } from './log.ts';

export interface Verification {
  /** The first line that this release wrote, and that is not what its rules and dice make of it. */
  readonly damage: Damage | null;
  /** The lines of other releases that today's rules decide differently. The opening is 0. */
  readonly byHashAlone: readonly number[];
}

/** Decides every line again, undone ones too. */
export function verifyLog(log: Log): Verification {
  const verifier = new Verifier(log);
  const { byHashAlone } = verifier;
  let entry = 0;
  try {
    let reason = verifier.checkOpening();
    for (const line of log.history.lines) {
      if (reason !== null) break;
      entry = line.entry;
      reason = verifier.check(line);
    }
    return { damage: reason === null ? null : { entry, reason }, byHashAlone };
  } catch (error) {
    // Anyone can make a sound chain, so what it holds may be beyond the rules in any way at all.
    return { damage: { entry, reason: beyondTheRules(error) }, byHashAlone };
  }
}

const beyondTheRules = (error: unknown) => `the rules can make nothing of it (${E.toError(error).message})`;

class Verifier {
  readonly byHashAlone: number[] = [];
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
    return (this.#played ??= this.#log.campaignOf(this.#history));
  }

  checkOpening(): string | null {
    const { setup, firstRules, opening } = this.#campaign;
    const fault = () =>
      deepEqual(openingEvents(setup, firstRules), opening)
        ? null
        : 'its opening events do not follow from its party';
    if (this.#log.header.behaviour === BEHAVIOUR_VERSION) return fault();
    if (!holds(fault)) this.byHashAlone.push(0);
    return null;
  }

  check(line: LogLine): string | null {
    if (this.#undone.has(line.entry)) this.#keepWayBack();
    if ('undoes' in line) this.#waysBack.pop()?.();
    const reason = 'undoes' in line ? null : this.#faultOf(line);
    this.#history.add(line);
    if ('edit' in line) this.#played = null;
    return reason;
  }

  #faultOf(line: Entry | Amendment): string | null {
    const campaign = this.#campaign;
    campaign.nextEntry = line.entry;
    const fault = () => ('command' in line ? this.#checkAction(line) : checkAmendment(campaign, line));
    if (line.behaviour === BEHAVIOUR_VERSION) return fault();

    const rewind = campaign.bookmark();
    if (holds(fault)) return null;
    rewind();
    if ('command' in line) campaign.replay([line]);
    // It throws if the recorded events make no sense.
    statusOf(campaign);
    this.byHashAlone.push(line.entry);
    return null;
  }

  #keepWayBack(): void {
    const campaign = this.#campaign;
    const rewind = campaign.bookmark();
    this.#waysBack.push(() => {
      rewind();
      this.#played = campaign;
    });
  }

  #checkAction({ text, behaviour, command, events, steps }: Entry): string | null {
    const plan = this.#planner.plan({ text, command }, this.#campaign);
    if (E.isLeft(plan)) return `its action cannot be read (${plan.left.message})`;
    if (!deepEqual(plan.right.command, command)) return 'its text and its command are different actions';
    const decided = this.#campaign.act(plan.right);
    if (E.isLeft(decided)) return `its action is refused (${decided.left.message})`;
    const expected = decided.right.events;
    if (deepEqual(expected, events)) {
      const stepsAlike = behaviour !== BEHAVIOUR_VERSION || deepEqual(decided.right.steps, steps);
      return stepsAlike ? null : 'its steps are not those of its events';
    }
    const differing = expected.find((event, index) => !deepEqual(event, events[index]));
    return `it is not what the rules and dice make of "${text}" (they give ${differing ? JSON.stringify(differing) : 'fewer events'})`;
  }
}

/** What another release wrote may be beyond today's rules, and is not damaged for that. */
function holds(fault: () => string | null): boolean {
  return E.getOrElse((reason: string): string | null => reason)(E.tryCatch(fault, beyondTheRules)) === null;
}

function checkAmendment(campaign: Campaign, line: Amendment): string | null {
  const amended = amendmentOf(campaign, { ...line, changes: line.start?.changes ?? [] });
  if (E.isLeft(amended)) return `its amendment is refused (${amended.left})`;
  const comparable = line.behaviour === BEHAVIOUR_VERSION ? (same: Amendment) => same : withoutVersions;
  return deepEqual(comparable(amended.right.line), comparable(line))
    ? null
    : 'it is not what the rules and dice make of its amendment';
}

function withoutVersions(line: Amendment): unknown {
  const redecided = line.redecided.map((entry) => ({ ...entry, behaviour: 0, steps: [] }));
  return { ...line, behaviour: 0, redecided };
}
