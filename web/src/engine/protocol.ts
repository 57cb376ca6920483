/** What the page and a worker say to each other. */
import type { JobRequest, NamedFile, Outcome, Progress } from "./job";

export type ToWorker =
  { type: "open"; compiled: WebAssembly.Module; fonts: NamedFile[] } | { type: "run"; request: JobRequest };

export type FromWorker =
  | { type: "progress"; progress: Progress }
  | { type: "outcome"; outcome: Outcome; memory: number }
  | { type: "crash"; reason: string };
