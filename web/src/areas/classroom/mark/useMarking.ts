/** Marks the pile whenever it changes, and never gives the marks of an earlier one. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { JUST_STARTED, type Progress } from "../../../engine/job";
import { run } from "../../../engine/run";
import { markPile, type Marking, type MarkingTask, type MarkRecord, type Runner } from "./marking";

export interface MarkingJob {
  marking?: Marking;
  progress?: Progress;
  wasCancelled: boolean;
  cancel: () => void;
  retry: () => void;
}

export function useMarking({ pile, chosen, madeKey, picks }: MarkingTask): MarkingJob {
  const [attempt, setAttempt] = useState(0);
  const task = useMemo(
    () => ({ pile, chosen, madeKey, picks, attempt, stop: new AbortController() }),
    [pile, chosen, madeKey, picks, attempt],
  );
  const [state, setState] = useState<{ task?: object; marking?: Marking; progress?: Progress }>({});
  const isIdle = !pile.length && !chosen.length && !madeKey;

  useEffect(() => {
    const { signal } = task.stop;
    const runner: Runner = async (request) => {
      const onProgress = (progress: Progress) => setState({ task, progress });
      const outcome = await run<MarkRecord>(request, { lane: "long", signal, onProgress });
      signal.throwIfAborted();
      return outcome;
    };
    markPile(task, runner).then(
      (marking) => signal.aborted || setState({ task, marking }),
      (error) => signal.aborted || reportError(error),
    );
    return () => task.stop.abort();
  }, [task]);

  const { marking, progress } = state.task === task ? state : { marking: undefined, progress: JUST_STARTED };
  return {
    marking: isIdle ? undefined : marking,
    progress: isIdle ? undefined : progress,
    wasCancelled: !marking && !progress,
    cancel() {
      task.stop.abort();
      setState({ task });
    },
    retry: () => setAttempt(attempt + 1),
  };
}
