import type { JSX } from "preact";
import type { NamedFile } from "../../../engine/job";
import { t, tn } from "../../../lib/words";
import { Icon } from "../../../ui/Icon";

/** The files that were added, each of which can be taken out again. */
export function Pile(props: {
  files: readonly NamedFile[];
  hasKey: boolean;
  onRemove: (file: NamedFile) => void;
  onClear: () => void;
}): JSX.Element | null {
  const { files } = props;
  if (!files.length && !props.hasKey) return null;
  return (
    <div class="stack tight">
      {files.length > 0 && (
        <details class="more">
          <summary>{tn("{count} file added", "{count} files added", files.length)}</summary>
          <ul class="class-list class-files">
            {files.map((file) => (
              <li key={file.name}>
                <bdi>{file.name}</bdi>
                <button
                  type="button"
                  class="button quiet"
                  aria-label={t("Take out {name}", { name: file.name })}
                  onClick={(event) => {
                    event.currentTarget.closest("details")?.querySelector("summary")?.focus({ preventScroll: true });
                    props.onRemove(file);
                  }}
                >
                  <Icon name="cross" />
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
      <div class="row">
        <button type="button" class="button" onClick={props.onClear}>
          {t("Clear, and mark another class")}
        </button>
      </div>
    </div>
  );
}
