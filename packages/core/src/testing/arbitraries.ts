/** Random input for property tests and for `check`. All of it is as a user would write it. */
export * from './random-commands.ts';
export * from './random-setups.ts';
