import type { JSX } from "preact";
import type { NamedFile } from "../../../engine/job";
import { download, today, zipped } from "../../../lib/files";
import { t, tc } from "../../../lib/words";
import { Icon } from "../../../ui/Icon";
import { Notice } from "../../../ui/Messages";
import { DownloadPart } from "../DownloadPart";
import { ClassWorkbooks, FewHandouts } from "./Handouts";
import { isNewcomersSheets, isPupilsWorkbook } from "./madeClass";
import type { Making } from "./useMaking";

export function Downloads({ files, making }: { files: readonly NamedFile[]; making: Making }): JSX.Element {
  const named = (wanted: string) => files.filter(({ name }) => name === wanted);
  function save(what: "key" | "handouts", file: NamedFile): void {
    download(file);
    making.noteDownload(what);
  }
  const handOut = (file: NamedFile) => save("handouts", file);
  const everything = () =>
    zipped(tc("file name", "class-with-key-{date}-set-{seed}", { date: today(), seed: making.lastSeed }), files);
  const newSheets = files.find(isNewcomersSheets);
  return (
    <>
      <button type="button" class="button primary" onClick={() => save("key", everything())}>
        <Icon name="download" /> {t("Download everything")}
      </button>
      <Notice tone="warning">
        <strong>{t("Keep this zip, and do not give it to pupils.")}</strong>{" "}
        {newSheets
          ? t("Its key has the late pupils too, so it replaces the zip that you had.")
          : t("It holds the key, which has the answers. You cannot mark without it.")}
      </Notice>
      <div class="stack tight">
        {newSheets && (
          <>
            <h3>{t("To give to the late pupils")}</h3>
            <FewHandouts sheets={newSheets} files={files} workbooks={making.added} save={handOut} />
          </>
        )}
        <h3>{t("To give to pupils")}</h3>
        <DownloadPart
          icon="print"
          label={t("Sheets to print")}
          hint={t("A PDF, with a name on every page")}
          onClick={() => named("sheets.pdf").forEach(handOut)}
        />
        <ClassWorkbooks files={files} workbooks={files.filter(isPupilsWorkbook)} save={handOut} />
        <div class="messages" aria-live="polite">
          {making.isKeyUnsaved && (
            <Notice tone="warning">
              {t("You have not saved the key yet. Choose “Download everything” before you close this tab.")}
            </Notice>
          )}
        </div>
        <h3>{t("For you alone")}</h3>
        <DownloadPart
          icon="lock"
          label={t("Answers to print")}
          hint={t("A PDF, for marking paper sheets")}
          onClick={() => named("key.pdf").forEach(download)}
        />
      </div>
    </>
  );
}
