/** A class after it was handed out: a pupil joins it, or loses their sheet. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { errorsIn, type NamedFile } from "../../../engine/job";
import { useLiveJob } from "../../../engine/useJob";
import { download, ending } from "../../../lib/files";
import type { FileList } from "../../../lib/tabFiles";
import { t } from "../../../lib/words";
import { MoreOptions, SelectField } from "../../../ui/fields";
import { FileListField } from "../../../ui/FileListField";
import { Form } from "../../../ui/Form";
import { Icon } from "../../../ui/Icon";
import { JobProgress } from "../../../ui/JobProgress";
import { Messages } from "../../../ui/Messages";
import { keyRequest, ownerOf, pupilsOf, printedIn, type MarkRecord } from "../mark/marking";
import { FewHandouts } from "./Handouts";
import { LatePupils } from "./LatePupils";
import { filesOf, isPupilsWorkbook, keyIn, reprintRequest, type MadeClass } from "./madeClass";
import { languagesOf } from "./pupils";
import { forTheTeacher } from "./settings";

function choiceOf(pupil: MarkRecord, pupils: readonly MarkRecord[]) {
  const hasNamesake = pupils.some((other) => other !== pupil && other.pupil === pupil.pupil);
  const detail = pupil.email ?? pupil.pupil_id ?? ownerOf(pupil);
  return {
    value: ownerOf(pupil),
    label: hasNamesake ? t("{name} ({detail})", { name: pupil.pupil, detail }) : pupil.pupil,
  };
}

function Reprint({ made, pupils }: { made: MadeClass; pupils: readonly MarkRecord[] }): JSX.Element {
  const [code, setCode] = useState("");
  const { key, printed, font } = made;
  const chosen = pupils.find((pupil) => ownerOf(pupil) === code);
  const [ownFont] = font;
  const job = useLiveJob(
    useMemo(
      () =>
        chosen &&
        reprintRequest({ key, printed, languages: languagesOf([chosen]), font: ownFont ? [ownFont] : [] }, code),
      [key, printed, ownFont, chosen, code],
    ),
    "long",
  );
  const files = job.outcome ? filesOf(job.outcome) : [];
  const sheets = files.find(({ name }) => ending(name) === "pdf");
  return (
    <Form messages={forTheTeacher(job.outcome?.messages ?? [])}>
      <div class="stack tight">
        <SelectField
          option="pupil"
          label={t("One pupil’s sheet again")}
          choices={[{ value: "", label: t("Choose a pupil") }, ...pupils.map((pupil) => choiceOf(pupil, pupils))]}
          value={chosen ? code : ""}
          onChange={setCode}
        />
        <JobProgress job={job} label={t("Making the sheet…")} />
        <Messages />
        {sheets && chosen && (
          <FewHandouts
            pupil={chosen.pupil}
            sheets={sheets}
            files={files}
            workbooks={files.filter(isPupilsWorkbook)}
            save={download}
          />
        )}
      </div>
    </Form>
  );
}

interface ChangesProps {
  /** The class that was just made, which is changed in its table. */
  justMade?: MadeClass;
  /** Holds the key of an earlier one. */
  earlier: FileList;
  font: readonly NamedFile[];
  onAddRow: () => void;
}

export function Changes({ justMade, earlier, font, onAddRow }: ChangesProps): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const [earlierKey] = earlier.files;
  const key = earlierKey ?? justMade?.key;
  const reading = useLiveJob<MarkRecord>(useMemo(() => (key && isOpen ? keyRequest(key) : undefined), [key, isOpen]));
  const records = reading.outcome?.records;
  const pupils = useMemo(() => pupilsOf(records ?? []), [records]);
  const errors = errorsIn(reading.outcome);
  const made = earlierKey
    ? { key: earlierKey, font, printed: printedIn(pupils), languages: languagesOf(pupils) }
    : justMade;
  return (
    <section class="card class-changes">
      <MoreOptions label={t("A late pupil, or a lost sheet")} onToggle={setIsOpen}>
        <Form messages={errors.map((error) => ({ ...error, option: "key" }))}>
          <FileListField
            option="key"
            label={justMade ? t("The key of another class") : t("The class’s key")}
            hint={
              justMade && !earlierKey
                ? t("Without one, this is about the class that you have just made.")
                : t("It is key.xlsx, or the zip that you downloaded when you made the puzzles.")
            }
            accept=".xlsx,.xlsm,.ods,.zip"
            files={earlier.files}
            onChange={(files) => earlier.onChange(files.map(keyIn))}
          />
        </Form>
        <JobProgress job={reading} label={t("Reading the key…")} />
        {made && earlierKey && !errors.length && (
          <LatePupils made={made} isReady={pupils.length > 0} onKey={(changed) => earlier.onChange([changed])} />
        )}
        {made && !earlierKey && (
          <button type="button" class="button" onClick={onAddRow}>
            <Icon name="plus" /> {t("Add a late pupil to the list")}
          </button>
        )}
        {made && pupils.length > 0 && <Reprint made={made} pupils={pupils} />}
      </MoreOptions>
    </section>
  );
}
