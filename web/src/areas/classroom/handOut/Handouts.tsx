/** The downloads that pupils may be given. */
import type { JSX } from "preact";
import type { NamedFile } from "../../../engine/job";
import { today, zipped } from "../../../lib/files";
import { t, tn } from "../../../lib/words";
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
      onClick={() => save(zipped(t("workbooks-for-pupils-{date}", { date: today() }), workbooks))}
    />
  );
}

/** For some pupils only: late ones, or one whose sheet was lost. */
export function FewHandouts({ sheets, ...props }: WorkbookProps & { sheets: NamedFile; whose: string }): JSX.Element {
  const { workbooks, save, whose } = props;
  const [only] = workbooks.length === 1 ? workbooks : [];
  const oneFile = props.files.find(({ name }) => name === ONE_FILE_NAME);
  return (
    <>
      <DownloadPart
        icon="print"
        label={t("Sheets for {whose}", { whose })}
        hint={t("A PDF")}
        onClick={() => save(sheets)}
      />
      {workbooks.length > 0 && (
        <DownloadPart
          icon="sheet"
          label={tn("Workbook for {whose}", "Workbooks for {whose}", workbooks.length, { whose })}
          hint={t("With no answers")}
          onClick={() => save(only ?? zipped(t("workbooks-for-late-pupils-{date}", { date: today() }), workbooks))}
        />
      )}
      {oneFile && (
        <DownloadPart
          icon="sheet"
          label={tn("Workbook for {whose}", "Workbooks for {whose}", 1, { whose })}
          hint={t("The whole class’s file, in which they pick their name")}
          onClick={() => save(oneFile)}
        />
      )}
    </>
  );
}
