/**
 * In milliseconds of work that seems to be left. A smaller job is over before a new thread is of use. While the code
 * is still being compiled, as it would be again on that thread, a job can seem ten times as long as it is.
 */
const WORTH_SHARING = { whenCold: 15_000, whenWarm: 1500 };
const LEAST_MILLISECONDS_TIMED = 100;
/** The code is taken to be warm once parts take at least this share of the time that those before them took. */
const STEADY = 0.9;

/** Tells, from the parts that are done and left, whether a job is worth more threads. It judges by the latest pace. */
export function longJobDetector(now: () => number): (done: number, left: number) => boolean {
  const started = now();
  let last = { at: started, done: 0, pace: Infinity };
  return (done, left) => {
    const at = now();
    if (at - last.at < LEAST_MILLISECONDS_TIMED || done === last.done) return false;
    const pace = (at - last.at) / (done - last.done);
    const isWarm = pace >= STEADY * last.pace;
    last = { at, done, pace };
    const warmUp = Math.max(0, at - started - done * pace);
    return left > 1 && left * pace > (isWarm ? WORTH_SHARING.whenWarm + warmUp : WORTH_SHARING.whenCold);
  };
}
