import type { JSX } from "preact";
import type { NamedFile } from "../engine/job";
import { t } from "../lib/words";
import { DropZone } from "./DropZone";
import type { FieldProps } from "./fields";
import { Icon } from "./Icon";

const READABLE_ENDINGS = ".xlsx,.xlsm,.ods,.csv,.tsv,.txt,.sdk,.sdm,.ss,.json,.jsonl";

export interface FileListProps extends FieldProps {
  /** Endings for the file chooser, if it is not for puzzles. */
  accept?: string;
  multiple?: boolean;
  /** Changes each file as it is added. */
  prepare?: (file: NamedFile) => Promise<NamedFile>;
  files: readonly NamedFile[];
  onChange: (files: readonly NamedFile[]) => void;
}

/** A file that comes again under one name, as it does once it is mended, takes the place of the earlier. */
export function FileListField({ files, onChange, prepare, ...field }: FileListProps): JSX.Element {
  async function add(dropped: NamedFile[]): Promise<void> {
    const added = prepare ? await Promise.all(dropped.map(prepare)) : dropped;
    const all = field.multiple ? [...files, ...added] : added;
    onChange([...new Map(all.map((file) => [file.name, file])).values()]);
  }
  return (
    <div class="stack tight">
      <DropZone accept={READABLE_ENDINGS} {...field} compact onFiles={(dropped) => void add(dropped)} />
      {files.length > 0 && (
        <ul class="file-list">
          {files.map((file) => (
            <li key={file.name}>
              <bdi>{file.name}</bdi>
              <button
                type="button"
                class="button quiet"
                aria-label={t("Remove {name}", { name: file.name })}
                onClick={() => onChange(files.filter((other) => other !== file))}
              >
                <Icon name="cross" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
