import type { Citation } from '../handbook/citation.ts';
import type { StoryLine } from '../story/narrate.ts';
import type { Point } from '../story/wording.ts';

/** Why an entry went as it did, or why a value is what it is. */
export interface Explanation {
  readonly title: string;
  /** When it was, and what has become of it since. */
  readonly context: readonly string[];
  readonly story: readonly StoryLine[];
  /** An entry's rolls, or a value's chain of causes. */
  readonly reasons: readonly Point[];
  readonly rules: readonly Citation[];
  /** The rulings whose other reading would have made a difference here. */
  readonly rulings: readonly Point[];
}
