import { deepEqual } from '@tallystone/events';
import * as E from 'fp-ts/lib/Either.js';
import { useEffect, useRef, useState } from 'preact/hooks';
import { runJob, type InputOf, type JobName, type ResultOf } from './run-job.ts';

/** After the first, a slider or a field that is still moving starts no job. */
const PAUSE_MS = 120;

export interface JobState<Result> {
  /** Unless the status is `done`, it is that of an earlier input, if any. */
  readonly result: Result | null;
  readonly status: 'idle' | 'working' | 'done' | 'failed';
  /** The share that is done, if the job has said. */
  readonly share: number | null;
  readonly problem: string | null;
}

/** Runs a job whenever its input changes in value, and cancels the one before. A null input runs none. */
export function useJob<Name extends JobName>(
  name: Name,
  latest: InputOf<Name> | null,
): JobState<ResultOf<Name>> {
  const kept = useRef(latest);
  if (!deepEqual(kept.current, latest)) kept.current = latest;
  const input = kept.current;
  const [state, setState] = useState<JobState<ResultOf<Name>> & { readonly input: unknown }>();

  useEffect(() => {
    if (input === null) return;
    const work = new AbortController();
    function show(change: Partial<JobState<ResultOf<Name>>>): void {
      if (!work.signal.aborted) setState((old) => ({ ...beginning(old, input), ...change, input }));
    }
    const timer = setTimeout(
      () => {
        runJob(name, input, work.signal, (share) => show({ share }))
          .then(
            (result) => show({ result, status: 'done' }),
            (error: unknown) => show({ result: null, status: 'failed', problem: E.toError(error).message }),
          )
          // A late report of progress must not undo the result.
          .finally(() => work.abort());
      },
      state ? PAUSE_MS : 0,
    );
    return () => {
      clearTimeout(timer);
      work.abort();
    };
  }, [name, input]);

  return state?.input === input ? state : beginning(state, input);
}

function beginning<Result>(before: JobState<Result> | undefined, input: unknown): JobState<Result> {
  return {
    result: before?.result ?? null,
    status: input === null ? 'idle' : 'working',
    share: null,
    problem: null,
  };
}
