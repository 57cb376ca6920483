import type { JSX } from "preact";
import type { NamedFile } from "../../engine/job";
import { FileListField, type FileListProps } from "../../ui/FileListField";
import { NAMED_FILES, type NamedRole } from "./pageOptions";
import type { ChoiceProps } from "./settings";

interface BookFileProps extends Pick<FileListProps, "label" | "hint" | "accept" | "prepare"> {
  choices: ChoiceProps;
  role: NamedRole;
}

/** It shows the file that the user chose, or else the one that a plan or a book's workbook names. */
export function BookFileField({ choices, role, ...field }: BookFileProps): JSX.Element {
  const name = choices.files[role][0]?.name ?? choices.settings[NAMED_FILES[role]];
  function take(files: readonly NamedFile[]): void {
    choices.changeFiles[role](files);
    choices.change({ [NAMED_FILES[role]]: "" });
  }
  return (
    <FileListField option={role} {...field} files={name ? [{ name, bytes: new Uint8Array() }] : []} onChange={take} />
  );
}
