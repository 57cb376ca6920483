/** Makes the class's files, and keeps them for as long as they are what the page shows. */
import { useState } from "preact/hooks";
import type { Message, NamedFile } from "../../../engine/job";
import { useJob, type Job } from "../../../engine/useJob";
import { useStored } from "../../../lib/stored";
import { useTabFiles } from "../../../lib/tabFiles";
import { classRequest, FOLDER, forTheTeacher, refusalOf, signatureOf, type Order } from "./settings";

const NOTHING_MADE = { seed: "", signature: "", messages: [] as Message[], isHandedOut: false, isKeySaved: false };
const NO_MESSAGES: Message[] = [];

export interface Making {
  job: Job<unknown>;
  /** Named as in the zip. Unset unless they were made for this very order. */
  files?: readonly NamedFile[];
  messages: Message[];
  /** That of the files that were last made; or "". */
  lastSeed: string;
  /** Whether something for pupils was downloaded, but not the key that marks it. */
  isKeyUnsaved: boolean;
  noteDownload: (what: "key" | "handouts") => void;
  make: (seed: string) => Promise<void>;
  forget: () => void;
}

/** `typedSeed` may be "". */
export function useMaking(order: Order, typedSeed: string): Making {
  const job = useJob();
  const [made, setMade] = useStored("tab", "classroom.made", NOTHING_MADE);
  const [files, setFiles] = useTabFiles("classroom.made");
  const [failure, setFailure] = useState({ signature: "", messages: NO_MESSAGES });
  const isKeyUnsaved = made.isHandedOut && !made.isKeySaved;

  async function make(seed: string): Promise<void> {
    const refusal = refusalOf(order);
    const fail = (messages: Message[]) => setFailure({ signature: signatureOf(order, typedSeed), messages });
    fail(refusal ? [refusal] : NO_MESSAGES);
    if (refusal) return;
    const outcome = await job.start(classRequest(order, seed));
    const messages = forTheTeacher(outcome.messages);
    if (!outcome.files.length) return fail(messages);
    setFiles(outcome.files.map(({ name, bytes }) => ({ name: name.slice(`${FOLDER}/`.length), bytes })));
    // An update leaves the pupils with puzzles whose key may still be unsaved.
    const isHandedOut = isKeyUnsaved && seed === made.seed;
    setMade({ ...NOTHING_MADE, isHandedOut, seed, signature: signatureOf(order, seed), messages });
  }

  function forget(): void {
    job.clear();
    setMade(NOTHING_MADE);
    setFiles([]);
  }

  const hasFailed = failure.messages.length > 0 && failure.signature === signatureOf(order, typedSeed);
  const isCurrent = files.length > 0 && !job.progress && made.signature === signatureOf(order, typedSeed || made.seed);
  return {
    job,
    files: isCurrent ? files : undefined,
    messages: hasFailed ? failure.messages : isCurrent ? made.messages : NO_MESSAGES,
    lastSeed: made.seed,
    isKeyUnsaved,
    noteDownload: (what) => setMade(what === "key" ? { isKeySaved: true } : { isHandedOut: true }),
    make,
    forget,
  };
}
