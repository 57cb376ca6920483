/** The choice of what to check: a file, or what was pasted. */
import type { JSX } from "preact";
import type { NamedFile } from "../../engine/job";
import { t } from "../../lib/words";
import { DropZone } from "../../ui/DropZone";
import { ChoiceField, TextAreaField } from "../../ui/fields";
import { FileListField } from "../../ui/FileListField";
import { Icon } from "../../ui/Icon";

export const USUAL_SOURCE = { isPasted: false, isAudit: false, pasted: "", encoding: "" };
export type SourceState = typeof USUAL_SOURCE;

interface SourceProps {
  source: SourceState;
  file?: NamedFile;
  onChange: (changes: Partial<SourceState>) => void;
  onFile: (file: NamedFile | undefined) => void;
  books: readonly NamedFile[];
  onBooks: (books: readonly NamedFile[]) => void;
}

function FileSource({ file, onFile }: SourceProps): JSX.Element {
  return (
    <>
      {file && (
        <div class="check-file">
          <Icon name="sheet" />
          <strong>
            <bdi>{file.name}</bdi>
          </strong>
          <button type="button" class="button quiet" onClick={() => onFile(undefined)}>
            {t("Remove")}
          </button>
        </div>
      )}
      <DropZone
        label={file ? t("Drop another, or this one once it is mended") : t("Drop a workbook here")}
        hint={file ? undefined : t("Excel (.xlsx), LibreOffice (.ods), CSV or text. Your file is never changed.")}
        compact={Boolean(file)}
        onFiles={([dropped]) => onFile(dropped)}
      />
    </>
  );
}

export function Source(props: SourceProps): JSX.Element {
  const { source, onChange } = props;
  return (
    <>
      <ChoiceField
        label={t("What to check")}
        choices={[
          { value: "file", label: t("A file") },
          { value: "pasted", label: t("Pasted cells or text") },
          { value: "audit", label: t("Books") },
        ]}
        value={source.isAudit ? "audit" : source.isPasted ? "pasted" : "file"}
        onChange={(value) => onChange({ isPasted: value === "pasted", isAudit: value === "audit" })}
      />
      {source.isAudit ? (
        <FileListField
          multiple
          label={t("The books’ workbooks")}
          hint={t("Add every volume, to find repeats between them.")}
          files={props.books}
          onChange={props.onBooks}
        />
      ) : source.isPasted ? (
        <TextAreaField
          label={t("Paste here")}
          hint={t("Copy a grid’s cells from a spreadsheet, or type its rows with a full stop for each blank.")}
          rows={10}
          value={source.pasted}
          onChange={(pasted) => onChange({ pasted })}
        />
      ) : (
        <FileSource {...props} />
      )}
    </>
  );
}
