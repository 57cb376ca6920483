import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Job } from "../engine/useJob";
import { t } from "../lib/words";

/** If it has the focus when it goes, it hands that back to where the job was started. */
function CancelButton({ onClick }: { onClick: () => void }): JSX.Element {
  const own = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const [button, starter] = [own.current, document.activeElement];
    return () => {
      if (document.activeElement === button && starter instanceof HTMLElement) starter.focus({ preventScroll: true });
    };
  }, []);
  return (
    <button ref={own} type="button" class="button" onClick={onClick}>
      {t("Cancel")}
    </button>
  );
}

/** A bar and Cancel while the job runs. It fades in late, so that a quick job makes no flicker. */
export function JobProgress(props: {
  job: Pick<Job<unknown>, "progress" | "cancel">;
  label: string;
}): JSX.Element | null {
  const { progress, cancel } = props.job;
  if (!progress) return null;
  const label = progress.isSaving ? t("Saving…") : props.label;
  const isMeasured = progress.share > 0 && !progress.isSaving;
  return (
    <div class="job-progress">
      <span role="status">{label}</span>
      {isMeasured ? (
        <progress key="measured" aria-label={label} value={progress.share} />
      ) : (
        <progress aria-label={label} />
      )}
      <CancelButton onClick={cancel} />
    </div>
  );
}
