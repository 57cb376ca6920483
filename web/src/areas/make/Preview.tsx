import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { blobOf } from "../../lib/files";
import { t } from "../../lib/words";
import { JobProgress } from "../../ui/JobProgress";
import { Pager, partAt, partName } from "./Pager";
import type { Picture, PreviewState } from "./usePreview";

function useAddress(picture: Picture | undefined): string | undefined {
  const address = useMemo(() => picture && URL.createObjectURL(blobOf(picture.file)), [picture]);
  useEffect(() => () => void (address && URL.revokeObjectURL(address)), [address]);
  return address;
}

function caption({ record }: Picture): string {
  if (record.grids === "empty") return t("The grids are empty only in this preview.");
  if (record.estimated) return t("The puzzles here are examples, and the number of pages is an estimate.");
  if (record.grids === "examples") return t("The layout is exact, but the puzzles here are examples of their level.");
  return t("This page is just as it will be in the PDF.");
}

function describe({ record, page }: Picture): string {
  const part = partAt(record, page);
  return t("Page {page} of {pages}: {part}", { page, pages: record.pages, part: part ? partName(part) : "" });
}

function absence({ step }: PreviewState, awaitsPuzzles: boolean): string {
  if (awaitsPuzzles) return t("Add your puzzles, and their pages will appear here.");
  if (step.outcome?.status === "cancelled")
    return t("The preview was stopped. It comes back when you change a setting.");
  return t("These pages cannot be made yet. See the message above.");
}

interface PreviewProps {
  state: PreviewState;

  /** The page that was asked for, which may be a word. */
  asked: string;
  onPage: (page: number) => void;
  awaitsPuzzles: boolean;
}

/** `data-ready` is there only while the picture of the current settings is shown, and says what its grids hold. */
export function Preview({ state, asked, onPage, awaitsPuzzles }: PreviewProps): JSX.Element {
  const { picture: shown, step } = state;
  const address = useAddress(shown);
  const [loaded, setLoaded] = useState<string | undefined>(undefined);
  const isReady = Boolean(shown) && !state.isDrawing && loaded === address;
  const isBusy = state.isDrawing || (Boolean(shown) && !isReady);
  const page = state.isDrawing && shown ? Math.min(Number(asked) || shown.page, shown.record.pages) : shown?.page;

  return (
    <section
      class="make-preview"
      aria-label={t("Preview")}
      aria-busy={isBusy}
      data-ready={isReady ? shown?.record.grids : undefined}
      data-final={(isReady && !state.isImproving) || undefined}
    >
      {shown && <Pager record={shown.record} page={page ?? 1} onPage={onPage} />}
      <div class="make-desk">
        {shown ? (
          <img
            src={address}
            alt={describe(shown)}
            style={{ "--aspect": shown.record.width / shown.record.height }}
            onLoad={(event) => setLoaded(event.currentTarget.src)}
          />
        ) : (
          !isBusy && <p class="lead">{absence(state, awaitsPuzzles)}</p>
        )}
      </div>
      <div class="make-caption">
        {isReady && shown && <p class="hint">{caption(shown)}</p>}
        <JobProgress
          job={step}
          label={state.isDrawing ? t("Updating the preview…") : t("Working out the real puzzles…")}
        />
      </div>
    </section>
  );
}
