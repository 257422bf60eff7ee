import type * as t from 'io-ts';

/** All that a rule system stores. */
export interface SystemCodecs {
  /** Its sections of the ruleset. */
  readonly rules?: t.Props;
  /** If decoding those reads another part of the document, an object that stands for that part. */
  readonly rulesRead?: (context: t.Context) => unknown;
  /** Its keys under `rulings` and under `spells`, which all systems share. */
  readonly rulings?: t.Props;
  readonly spells?: t.Props;
  readonly actions?: readonly t.Mixed[];
  readonly events?: readonly t.Mixed[];
  readonly refusals?: readonly string[];
  /** Its kinds of timer. Of those that fall due at one instant, the lowest number goes first. */
  readonly timers?: Readonly<Record<string, number>>;
}
