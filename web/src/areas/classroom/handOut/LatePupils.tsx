/** Adds pupils to a class of which the page has only the key. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Message, NamedFile } from "../../../engine/job";
import { useJob } from "../../../engine/useJob";
import { download } from "../../../lib/files";
import { t, tn } from "../../../lib/words";
import { Form } from "../../../ui/Form";
import { JobProgress } from "../../../ui/JobProgress";
import { Messages, Notice } from "../../../ui/Messages";
import { DownloadPart } from "../DownloadPart";
import { FewHandouts } from "./Handouts";
import { addRequest, filesOf, isNewcomersSheets, isPupilsWorkbook, KEY_NAME, type MadeClass } from "./madeClass";
import { emptyRow, namedPupils } from "./pupils";
import { PupilTable } from "./PupilTable";
import { forTheTeacher } from "./settings";

function Added({ files }: { files: readonly NamedFile[] }): JSX.Element | null {
  const named = (wanted: string) => files.filter(({ name }) => name === wanted);
  const sheets = files.find(isNewcomersSheets);
  if (!sheets) return null;
  return (
    <div class="stack tight">
      <Notice tone="warning">
        {t("Save the new key in place of the old one, which cannot mark the late pupils.")}
      </Notice>
      <DownloadPart
        icon="lock"
        label={t("The new key")}
        hint={t("For you alone. It marks the whole class")}
        onClick={() => named(KEY_NAME).forEach(download)}
      />
      <DownloadPart
        icon="lock"
        label={t("The new answers to print")}
        hint={t("For you alone, for marking paper sheets")}
        onClick={() => named("key.pdf").forEach(download)}
      />
      <FewHandouts sheets={sheets} files={files} workbooks={files.filter(isPupilsWorkbook)} save={download} />
    </div>
  );
}

interface LateProps {
  made: MadeClass;
  isReady: boolean;
  /** Takes the key that has them too. */
  onKey: (key: NamedFile) => void;
}

export function LatePupils({ made, isReady, onKey }: LateProps): JSX.Element {
  const [rows, setRows] = useState([emptyRow([])]);
  const [latest, setLatest] = useState<{ key: NamedFile; files: NamedFile[]; messages: Message[] }>();
  const job = useJob();
  const pupils = namedPupils(rows);
  const isBarred = !isReady || !pupils.length || Boolean(job.progress);
  const result = latest?.key === made.key ? latest : undefined;

  async function add(): Promise<void> {
    if (isBarred) return;
    const outcome = await job.start(addRequest(made, pupils));
    const [files, messages] = [filesOf(outcome), forTheTeacher(outcome.messages)];
    const bytes = files.find(({ name }) => name === KEY_NAME)?.bytes;
    if (!bytes) return setLatest({ key: made.key, files: result?.files ?? [], messages });
    const key = { name: made.key.name, bytes };
    setLatest({ key, files, messages });
    setRows([emptyRow(rows)]);
    onKey(key);
  }

  return (
    <Form messages={result?.messages ?? []}>
      <div class="stack tight">
        <h3>{t("Late pupils")}</h3>
        <PupilTable label={t("Late pupils")} rows={rows} onChange={setRows} />
        <button type="button" class="button primary" aria-disabled={isBarred} onClick={() => void add()}>
          {tn("Add this pupil to the class", "Add these pupils to the class", pupils.length || 1)}
        </button>
        <JobProgress job={job} label={t("Making their puzzles…")} />
        <Messages />
      </div>
      {result && <Added files={result.files} />}
    </Form>
  );
}
