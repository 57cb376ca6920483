import type { JSX } from "preact";
import { drawSeed } from "../../lib/seeds";
import { t, tn } from "../../lib/words";
import { Icon } from "../../ui/Icon";
import { JobProgress } from "../../ui/JobProgress";
import { Notice } from "../../ui/Messages";
import { minutesToMake, type BookSize } from "./costs";
import { usesSeed } from "./requests";
import type { ChoiceProps } from "./settings";
import type { Downloads, Format } from "./useDownloads";
import type { PreviewRecord } from "./usePreview";

interface DownloadButtonProps {
  downloads: Downloads;
  format: Format;
  label: string;
  canDownload: boolean;
}

/** While a download runs it stays in reach, so that the keyboard does not lose its place. */
export function DownloadButton({ downloads, format, label, canDownload }: DownloadButtonProps): JSX.Element {
  const isBarred = !canDownload || Boolean(downloads.job.progress);
  function start(): void {
    downloads.start(format);
    // On a phone, the progress and the messages can be a screen away from the button.
    document.querySelector(".make-summary")?.scrollIntoView({ block: "nearest" });
  }
  return (
    <button
      type="button"
      class={format === "pdf" ? "button primary" : "button"}
      aria-disabled={isBarred}
      onClick={() => isBarred || start()}
    >
      <Icon name="download" /> {label}
    </button>
  );
}

function summary({ count, pages }: PreviewRecord): string {
  if (count === 1) return tn("One puzzle, on {count} page", "One puzzle, {count} pages in all", pages);
  const puzzles = tn("{count} puzzle", "{count} puzzles", count);
  // TRANSLATORS: {puzzles} is "4 puzzles".
  return tn("{puzzles} on {count} page", "{puzzles}, {count} pages in all", pages, { puzzles });
}

export function DownloadBar(
  props: ChoiceProps & { downloads: Downloads; size?: BookSize; record?: PreviewRecord },
): JSX.Element {
  const { downloads, size, record } = props;
  const minutes = size ? Math.round(minutesToMake(props, size)) : 0;
  const button = { downloads, canDownload: Boolean(size) };
  return (
    <>
      <div class="make-downloads">
        <DownloadButton {...button} format="pdf" label={t("Download PDF")} />
        <DownloadButton {...button} format="xlsx" label={t("Download workbook")} />
        {usesSeed(props.settings) && (
          <button type="button" class="button quiet" onClick={() => props.changeWork({ seed: drawSeed() })}>
            <Icon name="again" /> {t("Different puzzles")}
          </button>
        )}
      </div>
      <p class="hint make-summary" role="status">
        {downloads.savedName ? t("Downloaded “{name}”.", { name: downloads.savedName }) : record && summary(record)}
      </p>
      <JobProgress job={downloads.job} label={t("Making your file…")} />
      {minutes > 1 && (
        <Notice tone="warning">
          {tn(
            "Each download may take {count} minute or so. Keep this page open; you can cancel at any time.",
            "Each download may take {count} minutes or so. Keep this page open; you can cancel at any time.",
            minutes,
          )}
        </Notice>
      )}
    </>
  );
}
