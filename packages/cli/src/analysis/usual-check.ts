/** How many stories `check` tries, and the most actions in each, unless it is told otherwise. */
export const USUAL_CHECK = { stories: 1000, actions: 30 } as const;
