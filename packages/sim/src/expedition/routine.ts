// Until a die is rolled, every run of a batch is in the same state, and so the party makes the same choices.
import type { Plan } from '@tallystone/core';
import type { Actor } from './tactics/party.ts';

const routines = new WeakMap<Actor, readonly Plan[]>();

/** It was allowed in this very state. */
const unchecked = ({ command, rule, stages }: Plan): Plan => ({
  command,
  rule: { stages: rule.stages },
  stages,
});

/**
 * Lets `choose` act, or else takes the actions that it took in an earlier run, if no die had a say in them.
 * It must change nothing but by actions, and be called at the same point of every run.
 */
export function asRoutine(player: Actor, choose: (player: Actor) => void): void {
  if (!player.isLikeEveryRun()) return choose(player);
  const routine = routines.get(player);
  if (routine) return routine.forEach((plan) => player.take(plan));

  const plans: Plan[] = [];
  choose({
    game: player.game,
    read: (measure) => player.read(measure),
    isLikeEveryRun: () => false,
    take(plan) {
      const taken = player.take(plan);
      plans.push(taken ? unchecked(plan) : plan);
      return taken;
    },
  });
  if (player.isLikeEveryRun()) routines.set(player, plans);
}
