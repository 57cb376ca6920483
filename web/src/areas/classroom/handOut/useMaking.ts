/** Makes the class's files, and keeps them for as long as they are what the page shows. */
import { useState } from "preact/hooks";
import type { Message, NamedFile } from "../../../engine/job";
import { useJob, type Job } from "../../../engine/useJob";
import { useStored } from "../../../lib/stored";
import type { FileList } from "../../../lib/tabFiles";
import { addRequest, filesOf, isPupilsWorkbook, KEY_NAME, withChanged, type MadeClass } from "./madeClass";
import { cellsOf, type Row } from "./pupils";
import { classRequest, forTheTeacher, refusalOf, signatureOf, type Order } from "./settings";

const NOTHING_MADE = {
  seed: "",
  /** Of all but the pupils, who have one each. */
  signature: "",
  pupils: [] as string[],
  /** The workbooks of those who were added last. */
  added: [] as string[],
  printed: "",
  languages: [] as readonly string[],
  messages: [] as Message[],
  isHandedOut: false,
  isKeySaved: false,
};
const NO_MESSAGES: Message[] = [];

export interface Making {
  job: Job<unknown>;
  /** Named as in the zip. Unset unless they were made for this very order. */
  files?: readonly NamedFile[];
  /** The workbooks of the late pupils who were added last. */
  added: readonly NamedFile[];
  /** The class that was last made, whatever has been changed since. */
  made?: MadeClass;
  /** None unless they are all that has changed since then. */
  newcomers: Row[];
  messages: Message[];
  /** That of the files that were last made; or "". */
  lastSeed: string;
  /** Whether something for pupils was downloaded, but not the key that marks it. */
  isKeyUnsaved: boolean;
  noteDownload: (what: "key" | "handouts") => void;
  /** With the last seed, it only adds the newcomers, if there are any. */
  make: (seed: string) => Promise<void>;
  forget: () => void;
}

function signatureOfPupil(pupil: Row): string {
  return JSON.stringify(cellsOf(pupil));
}

/** Undefined if one of the earlier pupils has changed or gone. Namesakes may have one signature. */
function newcomersAmong(pupils: readonly Row[], earlier: readonly string[]): Row[] | undefined {
  const awaited = new Map<string, number>();
  for (const signature of earlier) awaited.set(signature, (awaited.get(signature) ?? 0) + 1);
  const newcomers = pupils.filter((pupil) => {
    const signature = signatureOfPupil(pupil);
    const count = awaited.get(signature) ?? 0;
    awaited.set(signature, count - 1);
    return count <= 0;
  });
  return pupils.length - newcomers.length === earlier.length ? newcomers : undefined;
}

/** `typedSeed` may be "". */
export function useMaking(order: Order, typedSeed: string, { files, onChange: setFiles }: FileList): Making {
  const job = useJob();
  const [last, setLast] = useStored("tab", "classroom.made", NOTHING_MADE);
  const [failure, setFailure] = useState({ signature: "", messages: NO_MESSAGES });
  const isKeyUnsaved = last.isHandedOut && !last.isKeySaved;
  const key = files.find(({ name }) => name === KEY_NAME);
  const made = key && {
    key,
    printed: last.printed,
    languages: last.languages,
    font: order.settings.isForDyslexia ? [] : order.font,
  };
  const pupils = order.pupils.map(signatureOfPupil);
  const asked = signatureOf(order, typedSeed) + pupils.join();
  const isSameOrder = made && last.signature === signatureOf(order, typedSeed || last.seed);
  const newcomers = isSameOrder ? newcomersAmong(order.pupils, last.pupils) : undefined;

  async function make(seed: string): Promise<void> {
    const refusal = refusalOf(order);
    const fail = (messages: Message[]) => setFailure({ signature: asked, messages });
    fail(refusal ? [refusal] : NO_MESSAGES);
    if (refusal) return;
    const isAdding = made && newcomers?.length && seed === last.seed;
    const request = isAdding ? addRequest(made, order.pupils) : classRequest(order, seed);
    const outcome = await job.start(request);
    const messages = forTheTeacher(outcome.messages);
    const written = filesOf(outcome);
    if (!written.length) return fail(messages);
    setFiles(isAdding ? withChanged(files, written) : written);
    setLast({
      seed,
      signature: signatureOf(order, seed),
      pupils,
      added: isAdding ? written.filter(isPupilsWorkbook).map(({ name }) => name) : [],
      printed: request.printed,
      languages: request.languages,
      messages,
      // An update leaves the pupils with puzzles whose key may still be unsaved.
      isHandedOut: isKeyUnsaved && seed === last.seed,
      isKeySaved: false,
    });
  }

  function forget(): void {
    job.clear();
    setLast(NOTHING_MADE);
    setFiles([]);
  }

  const hasFailed = failure.messages.length > 0 && failure.signature === asked;
  const isCurrent = !job.progress && newcomers?.length === 0;
  return {
    job,
    files: isCurrent ? files : undefined,
    added: files.filter(({ name }) => last.added.includes(name)),
    made,
    newcomers: newcomers ?? [],
    messages: hasFailed ? failure.messages : isCurrent ? last.messages : NO_MESSAGES,
    lastSeed: last.seed,
    isKeyUnsaved,
    noteDownload: (what) => setLast(what === "key" ? { isKeySaved: true } : { isHandedOut: true }),
    make,
    forget,
  };
}
