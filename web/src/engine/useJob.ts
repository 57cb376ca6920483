/** Jobs for components: one at a time, with progress, and never a stale outcome. */
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { JUST_STARTED, type JobRequest, type Outcome, type Progress } from "./job";
import { run, type LaneName } from "./run";

export interface Job<Item> {
  /** Set while it runs. */
  progress?: Progress;
  /** Of the latest job, once it has ended; "cancelled" after cancel(). */
  outcome?: Outcome<Item>;
  /** Cancels any earlier job. */
  start: (request: JobRequest) => Promise<Outcome<Item>>;
  cancel: () => void;
  /** Cancels, and forgets the outcome. */
  clear: () => void;
}

export function useJob<Item = unknown>(lane: LaneName = "long"): Job<Item> {
  const [state, setState] = useState<{ progress?: Progress; outcome?: Outcome<Item> }>({});
  const latest = useRef<AbortController | undefined>(undefined);

  const start = useCallback(
    async (request: JobRequest) => {
      latest.current?.abort();
      const controller = (latest.current = new AbortController());
      setState({ progress: JUST_STARTED });
      const onProgress = (progress: Progress) => setState({ progress });
      const outcome = await run<Item>(request, { lane, signal: controller.signal, onProgress });
      if (latest.current === controller) setState({ outcome });
      return outcome;
    },
    [lane],
  );
  const cancel = useCallback(() => latest.current?.abort(), []);
  const clear = useCallback(() => {
    latest.current?.abort();
    latest.current = undefined;
    setState({});
  }, []);
  useEffect(() => cancel, [cancel]);
  return { ...state, start, cancel, clear };
}

/** Runs `request` whenever it is another object, so make it with useMemo(). `undefined` runs nothing. */
export function useLiveJob<Item = unknown>(request: JobRequest | undefined, lane: LaneName = "quick"): Job<Item> {
  const job = useJob<Item>(lane);
  const started = useRef<JobRequest | undefined>(undefined);
  const { start, clear } = job;
  useEffect(() => {
    started.current = request;
    if (request) void start(request);
    else clear();
  }, [request, start, clear]);
  return started.current === request ? job : { ...job, outcome: undefined };
}
