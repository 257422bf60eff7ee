// Until a die is rolled, every run of a batch is in the same state, and so the party makes the same choices.
import type { Plan } from '@tallystone/core';
import type { Actor } from './tactics/party.ts';

const routines = new WeakMap<Actor, { readonly plans: readonly Plan[]; readonly outcome: unknown }>();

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
export function asRoutine<Outcome>(player: Actor, choose: (player: Actor) => Outcome): Outcome {
  if (!player.isLikeEveryRun()) return choose(player);
  const routine = routines.get(player);
  if (routine) {
    for (const plan of routine.plans) player.take(plan);
    return routine.outcome as Outcome;
  }

  const plans: Plan[] = [];
  const outcome = choose({
    game: player.game,
    read: (measure) => player.read(measure),
    isLikeEveryRun: () => false,
    take(plan) {
      const taken = player.take(plan);
      plans.push(taken ? unchecked(plan) : plan);
      return taken;
    },
  });
  if (player.isLikeEveryRun()) routines.set(player, { plans, outcome });
  return outcome;
}
