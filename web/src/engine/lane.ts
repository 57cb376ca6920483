/** A queue of jobs with a worker of its own, which it replaces whenever that is the way to stop or to mend it. */
import { t } from "../lib/words";
import { embedded, once } from "./embedded";
import { fontsInHand } from "./fonts";
import { Code, emptyOutcome, errorMessage, type JobRequest, type Outcome, type Progress } from "./job";
import type { FromWorker, ToWorker } from "./protocol";

export interface RunControls {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** A cancelled job may run on for so long, since that is quicker than starting a new worker. */
const GRACE_MS = 200;
/** WebAssembly never gives memory back, so a worker that has grown past this is ended after its job. */
const MOST_IDLE_BYTES = 256 * 2 ** 20;

export const compileLibrary = once(async () => WebAssembly.compile(await embedded("library")));
const workerAddress = once(async () =>
  URL.createObjectURL(new Blob([await embedded("worker")], { type: "text/javascript" })),
);

function crashed(reason: string): Outcome {
  console.warn(reason);
  const advice = t(
    "The job stopped, most likely because it is too large for this browser. Nothing was lost. Try it in smaller parts.",
  );
  return emptyOutcome("failed", [errorMessage(Code.limit, advice)]);
}

class Lane {
  private current?: { worker: Worker; fontCount: number };
  private queue: Promise<unknown> = Promise.resolve();

  /** Never rejects. A cancelled job's outcome comes at once. */
  run(request: JobRequest, controls: RunControls): Promise<Outcome> {
    const turn = this.queue.then(() => this.runNow(request, controls)).catch((error) => crashed(String(error)));
    this.queue = turn.then(() => undefined);
    return new Promise((resolve) => {
      controls.signal?.addEventListener("abort", () => resolve(emptyOutcome("cancelled")));
      void turn.then(resolve);
    });
  }

  private endWorker(): void {
    this.current?.worker.terminate();
    this.current = undefined;
  }

  /** The library looks for fonts only once, so new ones need a new worker. */
  private async readyWorker(): Promise<Worker> {
    const [compiled, address, fonts] = await Promise.all([compileLibrary(), workerAddress(), fontsInHand()]);
    if (this.current?.fontCount === fonts.length) return this.current.worker;
    this.endWorker();
    const worker = new Worker(address);
    worker.postMessage({ type: "open", compiled, fonts } satisfies ToWorker);
    this.current = { worker, fontCount: fonts.length };
    return worker;
  }

  private async runNow(request: JobRequest, { signal, onProgress }: RunControls): Promise<Outcome> {
    const worker = await this.readyWorker();
    if (signal?.aborted) return emptyOutcome("cancelled");
    return new Promise((resolve) => {
      let grace: number | undefined;
      const finish = (outcome: Outcome, keepsWorker: boolean) => {
        clearTimeout(grace);
        signal?.removeEventListener("abort", cancel);
        worker.onmessage = worker.onerror = null;
        if (!keepsWorker) this.endWorker();
        resolve(outcome);
      };
      const cancel = () => {
        grace = window.setTimeout(() => finish(emptyOutcome("cancelled"), false), GRACE_MS);
      };
      worker.postMessage({ type: "run", request } satisfies ToWorker);
      signal?.addEventListener("abort", cancel);
      worker.onerror = (event) => finish(crashed(event.message), false);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.type === "outcome") finish(data.outcome, data.memory <= MOST_IDLE_BYTES);
        else if (data.type === "crash") finish(crashed(data.reason), false);
        else if (!signal?.aborted) onProgress?.(data.progress);
      };
    });
  }
}

/** Jobs of a lane run in order. Those that may take seconds go in "long", so that they hold up no "quick" one. */
export const lanes = { quick: new Lane(), long: new Lane() };
