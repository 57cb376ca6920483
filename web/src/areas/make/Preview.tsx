import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAddress } from "../../lib/useAddress";
import { numberText, t, tn } from "../../lib/words";
import { JobProgress } from "../../ui/JobProgress";
import { Pager, partAt, partName } from "./Pager";
import { COVER, type Picture, type PreviewState } from "./usePreview";

const MILLIMETRES_IN_POINT = 25.4 / 72;

function caption({ record, isCover }: Picture): string {
  if (record.grids === "empty") return t("The grids are empty only in this preview.");
  if (record.estimated) return t("The puzzles here are examples, and the number of pages is an estimate.");
  if (record.grids === "examples" && !isCover)
    return t("The layout is exact, but the puzzles here are examples of their level.");
  if (record.cover) {
    const spine = numberText(record.cover.spine * MILLIMETRES_IN_POINT, 1);
    return tn(
      "Back, spine and front, with the bleed. The spine is {spine} mm wide, for {count} page.",
      "Back, spine and front, with the bleed. The spine is {spine} mm wide, for {count} pages.",
      record.pages,
      { spine },
    );
  }
  return t("This page is just as it will be in the PDF.");
}

function describe({ record, page, isCover }: Picture): string {
  if (isCover) return t("The cover");
  const part = partAt(record, page);
  return t("Page {page} of {pages}: {part}", { page, pages: record.pages, part: part ? partName(part) : "" });
}

function failure({ step }: PreviewState): string {
  if (step.outcome?.status === "cancelled")
    return t("The preview was stopped. It comes back when you change a setting.");
  return t("These pages cannot be made yet. See the message above.");
}

interface PreviewProps {
  state: PreviewState;
  /** The page that was asked for, which may be a word. */
  asked: string;
  onPage: (page: number | string) => void;
  /** The button that downloads the cover, if the book has one. */
  coverButton?: JSX.Element;
  /** Why there is no book to show, unless that is a mistake. */
  absence?: string;
}

/** `data-ready` is there only while the picture of the current settings is shown, and says what its grids hold. */
export function Preview({ state, asked, onPage, coverButton, absence }: PreviewProps): JSX.Element {
  const { picture: shown, step } = state;
  const address = useAddress(shown?.file);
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
      <div class="make-tools">
        {shown && !shown.isCover && <Pager record={shown.record} page={page ?? 1} onPage={onPage} />}
        {asked === COVER && coverButton}
        {coverButton && (shown || asked === COVER) && (
          <button type="button" class="button" onClick={() => onPage(asked === COVER ? "puzzles" : COVER)}>
            {asked === COVER ? t("See the pages") : t("See the cover")}
          </button>
        )}
      </div>
      <div class="make-desk">
        {shown ? (
          <img
            src={address}
            alt={describe(shown)}
            style={{ "--aspect": shown.aspect }}
            onLoad={(event) => setLoaded(event.currentTarget.src)}
          />
        ) : (
          !isBusy && <p class="lead">{absence ?? failure(state)}</p>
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
