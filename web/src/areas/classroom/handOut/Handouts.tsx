/** The downloads that pupils may be given. */
import type { JSX } from "preact";
import type { NamedFile } from "../../../engine/job";
import { today, zipped } from "../../../lib/files";
import { t, tc, tn } from "../../../lib/words";
import { DownloadPart } from "../DownloadPart";
import { ONE_FILE_NAME } from "./madeClass";

interface WorkbookProps {
  /** Those of the class, among which its one file may be. */
  files: readonly NamedFile[];
  workbooks: readonly NamedFile[];
  save: (file: NamedFile) => void;
}

export function ClassWorkbooks({ files, workbooks, save }: WorkbookProps): JSX.Element {
  const oneFile = files.find(({ name }) => name === ONE_FILE_NAME);
  return oneFile ? (
    <DownloadPart
      icon="sheet"
      label={t("The class’s workbook")}
      hint={t("Attach it, with a copy for each pupil. It has no answers")}
      onClick={() => save(oneFile)}
    />
  ) : (
    <DownloadPart
      icon="sheet"
      label={t("Pupils’ workbooks")}
      hint={t("A zip of spreadsheets, with no answers")}
      onClick={() => save(zipped(tc("file name", "workbooks-for-pupils-{date}", { date: today() }), workbooks))}
    />
  );
}

/** For some pupils only: late ones, or the `pupil` whose sheet was lost. */
export function FewHandouts({ sheets, ...props }: WorkbookProps & { sheets: NamedFile; pupil?: string }): JSX.Element {
  const { workbooks, save, pupil } = props;
  const workbookLabel = (count: number) =>
    pupil ? t("Workbook for {pupil}", { pupil }) : tn("Workbook for late pupils", "Workbooks for late pupils", count);
  const [only] = workbooks.length === 1 ? workbooks : [];
  const oneFile = props.files.find(({ name }) => name === ONE_FILE_NAME);
  return (
    <>
      <DownloadPart
        icon="print"
        label={pupil ? t("Sheets for {pupil}", { pupil }) : t("Sheets for late pupils")}
        hint={t("A PDF")}
        onClick={() => save(sheets)}
      />
      {workbooks.length > 0 && (
        <DownloadPart
          icon="sheet"
          label={workbookLabel(workbooks.length)}
          hint={t("With no answers")}
          onClick={() =>
            save(only ?? zipped(tc("file name", "workbooks-for-late-pupils-{date}", { date: today() }), workbooks))
          }
        />
      )}
      {oneFile && (
        <DownloadPart
          icon="sheet"
          label={workbookLabel(1)}
          hint={t("The whole class’s file, in which they pick their name")}
          onClick={() => save(oneFile)}
        />
      )}
    </>
  );
}
