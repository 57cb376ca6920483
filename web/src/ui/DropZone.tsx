import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { NamedFile } from "../engine/job";
import { chosenFiles, droppedFiles, readPicked, Refusal, type PickedFile } from "../lib/picked";
import { t } from "../lib/words";
import { useField, type FieldProps } from "./fields";
import { Icon } from "./Icon";

interface DropZoneProps extends FieldProps {
  /** Endings for the file chooser, such as ".xlsx,.csv". A drop may bring anything. */
  accept?: string;
  multiple?: boolean;
  /** Offers to choose a whole folder too. A file's name then has its folders. */
  folders?: boolean;
  /** One line high. */
  compact?: boolean;
  onFiles: (files: NamedFile[]) => void;
}

export function DropZone(props: DropZoneProps): JSX.Element {
  const [isOver, setIsOver] = useState(false);
  const [refusal, setRefusal] = useState<string | undefined>(undefined);
  const { label, control, notes } = useField({ ...props, error: refusal ?? props.error });
  const fileInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);

  async function take(picking: PickedFile[] | Promise<PickedFile[]>): Promise<void> {
    try {
      const picked = await picking;
      if (!picked.length) throw new Refusal(t("There was no file in that."));
      if (picked.length > 1 && !props.multiple) throw new Refusal(t("That is several files. Drop one at a time."));
      const files = await readPicked(picked);
      setRefusal(undefined);
      props.onFiles(files);
    } catch (error) {
      setRefusal(error instanceof Refusal ? error.message : t("That could not be opened. Save it, and try again."));
    }
  }

  function onChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const chosen = chosenFiles(input);
    // Without this, choosing the same file again after mending it would do nothing.
    input.value = "";
    if (chosen.length) void take(chosen);
  }

  function onDrop(event: DragEvent): void {
    event.preventDefault();
    setIsOver(false);
    if (event.dataTransfer) void take(droppedFiles(event.dataTransfer));
  }

  return (
    <div
      class={`drop-zone${props.compact ? " compact" : ""}${isOver ? " over" : ""}`}
      role="group"
      aria-label={label}
      onDragOver={() => setIsOver(true)}
      onDragLeave={() => setIsOver(false)}
      onDrop={onDrop}
    >
      <Icon name="upload" />
      <strong>{label}</strong>
      <div class="row">
        <button {...control} type="button" class="button" onClick={() => fileInput.current?.click()}>
          {props.multiple ? t("Choose files") : t("Choose a file")}
        </button>
        {props.folders && (
          <button type="button" class="button" onClick={() => folderInput.current?.click()}>
            {t("Choose a folder")}
          </button>
        )}
      </div>
      <input ref={fileInput} type="file" hidden accept={props.accept} multiple={props.multiple} onChange={onChosen} />
      {props.folders && (
        <input ref={folderInput} type="file" hidden {...{ webkitdirectory: true }} onChange={onChosen} />
      )}
      {notes}
    </div>
  );
}
