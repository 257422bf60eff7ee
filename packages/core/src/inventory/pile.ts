import type { Stack } from '@tallystone/events';

/** Things that nobody carries. */
export type Pile = readonly Stack[];
