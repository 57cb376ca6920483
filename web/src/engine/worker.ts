/** A worker's whole program: it opens the library, and then runs one job at a time. */
import type { Progress } from "./job";
import { openLibrary, runJob, type Library } from "./library";
import type { FromWorker, ToWorker } from "./protocol";

const MS_BETWEEN_PROGRESS = 100;

let opening: Promise<Library>;
let lastProgress = { time: 0, isSaving: false };

function tell(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function tellProgress(progress: Progress): void {
  const time = performance.now();
  if (time - lastProgress.time < MS_BETWEEN_PROGRESS && progress.isSaving === lastProgress.isSaving) return;
  lastProgress = { time, isSaving: progress.isSaving };
  tell({ type: "progress", progress });
}

async function obey(message: ToWorker): Promise<void> {
  if (message.type === "open") {
    opening = openLibrary(message.compiled, message.fonts);
    return;
  }
  const library = await opening;
  const outcome = runJob(library, message.request, tellProgress);
  const buffers = outcome.files.map((file) => file.bytes.buffer);
  tell({ type: "outcome", outcome, memory: library.HEAPU8.length }, buffers);
}

onmessage = (event: MessageEvent<ToWorker>) => void obey(event.data);
onunhandledrejection = (event) => {
  event.preventDefault();
  tell({ type: "crash", reason: String(event.reason) });
};
