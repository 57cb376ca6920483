import type { JSX } from "preact";
import type { Job } from "../engine/useJob";
import { t } from "../lib/words";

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
      <button type="button" class="button" onClick={cancel}>
        {t("Cancel")}
      </button>
    </div>
  );
}
