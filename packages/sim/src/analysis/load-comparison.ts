/** What load systems are compared on, in the order of the table. */
export const LOAD_MEASURES = {
  changes: { label: 'Totals rewritten', text: 'expedition.bookkeeping.changes' },
  stepChanges: { label: 'Steps changed', text: 'expedition.bookkeeping.stepChanges' },
  lines: { label: 'Lines on a sheet', text: 'expedition.bookkeeping.lines' },
  left: { label: 'Left', text: 'expedition.choices.left' },
  swapped: { label: 'Swapped', text: 'expedition.choices.swapped' },
  thrown: { label: 'Thrown', text: 'expedition.choices.thrown' },
  slowed: { label: 'Slowed', text: 'expedition.choices.slowed' },
  choices: { label: 'Choices', text: 'expedition.choices.total' },
  gold: { label: 'Gold', text: 'expedition.gold' },
  deaths: { label: 'Deaths', text: 'expedition.deaths' },
} as const;
