import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { NamedFile } from "../../../engine/job";
import { ending } from "../../../lib/files";
import { Refusal } from "../../../lib/picked";
import { useStored } from "../../../lib/stored";
import { useTabFiles } from "../../../lib/tabFiles";
import { t, tc } from "../../../lib/words";
import { DropZone } from "../../../ui/DropZone";
import { Form } from "../../../ui/Form";
import { JobProgress } from "../../../ui/JobProgress";
import { Notice } from "../../../ui/Messages";
import { KeyChoice } from "./KeyChoice";
import type { KeyPicks, Marking } from "./marking";
import { Pile } from "./Pile";
import { Results } from "./Results";
import { hasSameBytes, unpackedFor, withFiles } from "./returned";
import { useMarking, type MarkingJob } from "./useMarking";

const NO_PICKS: KeyPicks = { order: [], ticked: {} };
const NO_KEYS: Pick<Marking, "keys" | "used"> = { keys: [], used: [] };

function Waiting({ job }: { job: MarkingJob }): JSX.Element | null {
  const { marking } = job;
  if (job.progress) return null;
  if (job.wasCancelled)
    return (
      <Notice tone="note">
        {t("Marking was cancelled.")}{" "}
        <button type="button" class="link" onClick={job.retry}>
          {t("Mark them now")}
        </button>
      </Notice>
    );
  if (!marking) return <p class="lead">{t("The marks appear here as soon as you add the files and the key.")}</p>;
  if (marking.used.length)
    return <Notice tone="note">{t("The key is here. Now add the files that your pupils sent back.")}</Notice>;
  if (marking.keys.length) return <Notice tone="warning">{t("Tick the key to mark with.")}</Notice>;
  return (
    <Notice tone="warning">
      {t("The key is missing. Add key.xlsx, or the zip that you downloaded when you made the puzzles.")}
    </Notice>
  );
}

export function Mark({ madeKey }: { madeKey?: NamedFile }): JSX.Element {
  const [pile, setPile] = useTabFiles("classroom.returned");
  const [chosen, setChosen] = useTabFiles("classroom.key");
  const [picks, changePicks] = useStored("tab", "classroom.keys", NO_PICKS);
  const [refusal, setRefusal] = useState<string | undefined>(undefined);
  const job = useMarking({ pile, chosen, madeKey, picks });
  const { marking } = job;
  // A drop may finish being read after another has.
  const latestPile = useRef(pile);
  useLayoutEffect(() => void (latestPile.current = pile), [pile]);

  const firstHeading = useRef<HTMLHeadingElement>(null);
  // On a phone the marks stand below the fold.
  const heading = useRef<HTMLHeadingElement>(null);
  const isAwaited = useRef(false);
  useEffect(() => {
    if (isAwaited.current) heading.current?.scrollIntoView({ block: "nearest" });
    if (marking) isAwaited.current = false;
  }, [pile, chosen, marking]);

  function changePile(files: readonly NamedFile[]): void {
    setPile((latestPile.current = files));
    setRefusal(undefined);
  }

  /** Those that proved to be no keys go once something else is added. */
  function goodKeys(): readonly NamedFile[] {
    if (!marking?.keyErrors.length) return chosen;
    return chosen.filter((file) => marking.keys.some(({ bytes }) => hasSameBytes(bytes, file.bytes)));
  }

  function add(dropped: NamedFile[]): void {
    try {
      changePile(withFiles(latestPile.current, unpackedFor(latestPile.current, dropped)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return setRefusal(error.message);
    }
    if (marking?.keyErrors.length) setChosen(goodKeys());
    isAwaited.current = true;
  }

  function addKeys(files: NamedFile[]): void {
    const zips = files.filter(({ name }) => ending(name) === "zip");
    if (zips.length) add(zips);
    setChosen(
      withFiles(
        goodKeys(),
        files.filter((file) => !zips.includes(file)),
      ),
    );
    isAwaited.current = true;
  }

  function remove(file: NamedFile): void {
    changePile(pile.filter((each) => each !== file));
    setChosen(chosen.filter(({ bytes }) => !hasSameBytes(bytes, file.bytes)));
  }

  function clear(): void {
    changePile([]);
    setChosen([]);
    changePicks(NO_PICKS);
    // The button is about to go.
    firstHeading.current?.focus();
  }

  // The choice of keys must not vanish from under the keyboard while the marks are redone.
  const lastKeys = useRef(NO_KEYS);
  if (!job.progress) lastKeys.current = marking ?? NO_KEYS;

  const keyErrors = useMemo(() => (marking?.keyErrors ?? []).map((error) => ({ ...error, option: "key" })), [marking]);
  return (
    <div class="split">
      <section class="card stack">
        <h2 ref={firstHeading} tabIndex={-1}>
          {t("Returned work")}
        </h2>
        <DropZone
          multiple
          folders
          label={t("Drop files, a folder or a zip here")}
          hint={t("Add your pupils’ workbooks and the key. You can add late work afterwards.")}
          error={refusal}
          onFiles={add}
        />
        <Form messages={keyErrors}>
          <KeyChoice choice={lastKeys.current} picks={picks} onPick={changePicks} onAdd={addKeys} />
        </Form>
        <Pile files={pile} hasKey={chosen.length > 0} onRemove={remove} onClear={clear} />
      </section>
      <section class="card stack">
        <h2 ref={heading} class="class-marks-heading">
          {tc("pupils’ scores", "Marks")}
        </h2>
        <JobProgress job={job} label={t("Marking…")} />
        <div class="messages" aria-live="polite">
          {!marking?.outcome && <Waiting job={job} />}
        </div>
        {marking && <Results marking={marking} />}
      </section>
    </div>
  );
}
