/** The first step: a list is pasted or dropped, read by the library, and corrected. */
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Code, type NamedFile } from "../../../engine/job";
import { useJob } from "../../../engine/useJob";
import { textFile } from "../../../lib/files";
import { t, tc, tn } from "../../../lib/words";
import { DropZone } from "../../../ui/DropZone";
import { inUtf8 } from "../../../ui/EncodingField";
import { CheckField, TextAreaField } from "../../../ui/fields";
import { Form } from "../../../ui/Form";
import { JobProgress } from "../../../ui/JobProgress";
import { Messages } from "../../../ui/Messages";
import { emptyRow, namedPupils, rowsOf, type RosterRecord } from "./pupils";
import { PupilTable } from "./PupilTable";
import { ReadingFields } from "./ReadingFields";
import { NO_CHOICES, type ClassList, type ReadingChoices } from "./useClassList";

function ListQuestion(props: {
  list: ClassList;
  onSource: (file: NamedFile) => void;
  onKeep: () => void;
}): JSX.Element {
  const { list, onSource } = props;
  const pupilCount = namedPupils(list.rows).length;
  const takeText = () =>
    list.text.trim()
      ? onSource(textFile(tc("file name", "Your list"), list.text))
      : list.change({ rows: list.rows.length ? list.rows : [emptyRow([])], isAsking: false, messages: [] });
  return (
    <>
      <TextAreaField
        label={t("Paste or type the names")}
        // TRANSLATORS: for "hard", put your word for the level Hard.
        hint={t("One pupil on each line. A level may follow a name, as in “Ada, hard”.")}
        rows={8}
        value={list.text}
        onChange={(text) => list.change({ text })}
      />
      <div class="row">
        <button type="button" class="button primary" onClick={takeText}>
          {t("Use these names")}
        </button>
        {pupilCount > 0 && (
          <button type="button" class="button" onClick={props.onKeep}>
            {tn("Keep my {count} pupil", "Keep my {count} pupils", pupilCount)}
          </button>
        )}
      </div>
      <DropZone
        compact
        label={t("Or drop a class list here")}
        hint={t("A spreadsheet, a CSV file, or an export from your school’s system.")}
        accept=".xlsx,.xlsm,.ods,.csv,.tsv,.txt"
        onFiles={([file]) => file && onSource(file)}
      />
    </>
  );
}

function Keeping({ list, onForget }: { list: ClassList; onForget: () => void }): JSX.Element {
  return (
    <div class="class-keeping">
      <CheckField
        label={t("Remember these pupils on this device")}
        hint={t("Otherwise they are forgotten when you close this tab. Leave it off on a shared computer.")}
        value={list.isRemembered}
        onChange={(isRemembered) => list.change({ isRemembered })}
      />
      <button type="button" class="button" onClick={onForget}>
        {t("Forget the names")}
      </button>
    </div>
  );
}

export function PupilsStep(props: { list: ClassList; classKind: string; onForget: () => void }): JSX.Element {
  const { list } = props;
  const reading = useJob<RosterRecord>("quick");
  const heading = useRef<HTMLHeadingElement>(null);

  const card = useRef<HTMLElement>(null);
  const hasFailed = list.messages.some(({ status }) => status === "failed");
  useEffect(() => {
    if (hasFailed) card.current?.querySelector(":scope > .messages")?.scrollIntoView({ block: "center" });
  }, [hasFailed, list.messages]);

  /** Gives whether it was read. */
  async function read(source: NamedFile, choices: ReadingChoices): Promise<boolean> {
    list.change({ choices });
    const { status, records, messages } = await reading.start({
      job: "roster",
      inputs: [inUtf8(source, choices.encoding)],
      options: { json: true, sheet: choices.sheet, "name-column": choices.columns },
    });
    if (status === "failed") list.change({ messages, isAsking: true, sheetRead: "" });
    if (status === "failed" || status === "cancelled") return false;
    // Levels and needs that are unknown are shown in their rows, and typed lines have no columns to speak of.
    const isTyped = new TextDecoder().decode(source.bytes) === list.text && !list.text.includes("\t");
    const remarks = messages.filter(
      ({ code, option }) => code !== Code.unreadable && !(isTyped && option === "name-column"),
    );
    list.change({ rows: rowsOf(records), messages: remarks, isAsking: false, sheetRead: records[0]?.sheet ?? "" });
    return true;
  }

  /** The control that was used is about to go. */
  const focusHeading = () => heading.current?.focus();

  function takeSource(source: NamedFile): void {
    list.setSource(source);
    void read(source, NO_CHOICES).then((isRead) => isRead && focusHeading());
  }

  function askAgain(): void {
    list.change({ isAsking: true, messages: [] });
    focusHeading();
  }

  function keepPupils(): void {
    // They did not come from the list that was refused.
    if (hasFailed) list.setSource(undefined);
    list.change({ isAsking: false, messages: [] });
    focusHeading();
  }

  function forget(): void {
    if (!confirm(t("Forget these names, and the puzzles made for them? Files that you downloaded stay."))) return;
    props.onForget();
    focusHeading();
  }

  const { source } = list;
  const count = namedPupils(list.rows).length;
  const offersChoices =
    list.messages.some(({ option }) => option) || (hasFailed && list.choices.encoding !== "") || !list.isAsking;
  return (
    <section ref={card} class="card stack class-pupils">
      <div class="class-card-head">
        <h2 ref={heading} tabIndex={-1}>
          {list.isAsking ? t("1. Your pupils") : tn("1. Your {count} pupil", "1. Your {count} pupils", count)}
        </h2>
        {!list.isAsking && (
          <button type="button" class="button" onClick={askAgain}>
            {t("Use another list")}
          </button>
        )}
      </div>
      {list.isAsking && <ListQuestion list={list} onSource={takeSource} onKeep={keepPupils} />}
      <Form messages={list.messages}>
        <JobProgress job={reading} label={t("Reading the list…")} />
        <Messages />
        {source && offersChoices && (
          <ReadingFields list={list} source={source} onChange={(choices) => void read(source, choices)} />
        )}
      </Form>
      {!list.isAsking && (
        <>
          <PupilTable
            label={t("Pupils")}
            classKind={props.classKind}
            rows={list.rows}
            onChange={(rows) => list.change({ rows })}
          />
          <Keeping list={list} onForget={forget} />
        </>
      )}
    </section>
  );
}
