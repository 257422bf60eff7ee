import type { Release } from './release.ts';
import { withSteps } from './steps.ts';

/** The oldest first. The last has BEHAVIOUR_VERSION. */
export const RELEASES: readonly Release[] = [
  { name: '0.1.0', behaviour: 1 },
  {
    name: '0.2.0',
    behaviour: 2,
    addedRules: { rulings: { temptedInDowntime: false } },
    upgradeEntry: withSteps,
  },
];

/** "release 0.1.0". */
export function releaseName(behaviour: number): string {
  const release = RELEASES.find((other) => other.behaviour === behaviour);
  return release ? `release ${release.name}` : `another release (rules version ${behaviour})`;
}
