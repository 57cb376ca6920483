/** The grids, a page at a time, faulty ones first. Only those near the page in view are ever drawn or graded. */
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { PuzzleRecord } from "../../engine/records";
import { useLiveJob } from "../../engine/useJob";
import { textFile } from "../../lib/files";
import { useStored } from "../../lib/stored";
import { t, tc, tn } from "../../lib/words";
import { ChoiceField } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/Messages";
import { GridCard } from "./GridCard";
import { hasOneAnswer, requestFor, type CheckedGrid, type Subject } from "./reading";
import { isRepeat } from "./standing";

const PER_PAGE = 10;
/** Drawing reads the whole file again, so it is done for several pages at once. */
const PER_DRAWING_JOB = 10 * PER_PAGE;

function viewsOf(grids: CheckedGrid[]) {
  const faulty = grids.filter((grid) => grid.faulty);
  const repeats = grids.filter(isRepeat);
  const all = [...faulty, ...grids.filter((grid) => !grid.faulty)];
  const some = [
    { value: "faulty", grids: faulty, label: t("Something wrong ({count})", { count: faulty.length }) },
    { value: "repeats", grids: repeats, label: t("Repeats ({count})", { count: repeats.length }) },
  ];
  return [
    { value: "all", grids: all, label: t("All ({count})", { count: all.length }) },
    ...some.filter((view) => view.grids.length && view.grids.length < all.length),
  ] as const;
}

function useDrawings(subject: Subject, grids: CheckedGrid[], first: number) {
  const start = first - (first % PER_DRAWING_JOB);
  const request = useMemo(() => {
    const grid = grids.slice(start, start + PER_DRAWING_JOB).map((each) => String(each.grid));
    return requestFor(subject, "check", { json: true, drawing: true, grid });
  }, [subject, grids, start]);
  return useLiveJob<CheckedGrid>(request, "long").outcome;
}

function useGrades(grids: CheckedGrid[]): PuzzleRecord[] | undefined {
  const lines = [...new Set(grids.filter(hasOneAnswer).map((grid) => grid.puzzle))].join("\n");
  const request = useMemo(
    () => (lines ? { job: "grade", inputs: [textFile("puzzles.txt", lines)], options: { json: true } } : undefined),
    [lines],
  );
  return useLiveJob<PuzzleRecord>(request).outcome?.records;
}

function Pager(props: { label: string; page: number; pages: number; onPage: (page: number) => void }): JSX.Element {
  const { page, pages, onPage } = props;
  const goTo = (wanted: number) => onPage(Math.min(Math.max(Math.round(wanted) || 0, 0), pages - 1));
  return (
    <nav class="check-pager" aria-label={props.label}>
      <button
        type="button"
        class="button"
        aria-label={t("Previous page")}
        disabled={!page}
        onClick={() => goTo(page - 1)}
      >
        <Icon name="left" />
      </button>
      <label>
        <input
          type="text"
          inputMode="numeric"
          aria-label={t("Page, of {pages}", { pages })}
          value={page + 1}
          onChange={(event) => goTo(Number(event.currentTarget.value) - 1)}
        />
        {/* TRANSLATORS: follows a field that holds the number of the page in view. */}
        {tn("of {count} page", "of {count} pages", pages)}
      </label>
      <button
        type="button"
        class="button"
        aria-label={t("Next page")}
        disabled={page === pages - 1}
        onClick={() => goTo(page + 1)}
      >
        <Icon name="right" />
      </button>
    </nav>
  );
}

export function GridList({ subject, grids }: { subject: Subject; grids: CheckedGrid[] }): JSX.Element {
  const views = useMemo(() => viewsOf(grids), [grids]);
  // The reader's place is kept through a reload, but any other result begins at its first page, where the faults are.
  const [kept, keep] = useStored("tab", "check.list", { of: "", view: "all", page: 0 });
  const of = useMemo(() => JSON.stringify([subject.file.bytes.length, subject.file.name, subject.reading]), [subject]);
  const place = kept.of === of ? kept : { view: "all", page: 0 };
  const view = views.find(({ value }) => value === place.view) ?? views[0];
  const pages = Math.ceil(view.grids.length / PER_PAGE);
  const page = Math.min(place.page, pages - 1);
  const shown = view.grids.slice(page * PER_PAGE, (page + 1) * PER_PAGE);
  const drawn = useDrawings(subject, view.grids, page * PER_PAGE);
  const grades = useGrades(shown);
  const top = useRef<HTMLDivElement>(null);

  const turnTo = (next: number) => keep({ of, view: view.value, page: next });
  function turnFromFoot(next: number): void {
    turnTo(next);
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }

  return (
    <div ref={top} class="stack check-list" tabIndex={-1}>
      {(views.length > 1 || pages > 1) && (
        <div class="check-list-tools">
          {views.length > 1 && (
            <ChoiceField
              label={tc("which grids to list", "Show")}
              choices={views}
              value={view.value}
              onChange={(value) => keep({ of, view: value, page: 0 })}
            />
          )}
          {pages > 1 && <Pager label={t("Pages")} page={page} pages={pages} onPage={turnTo} />}
        </div>
      )}
      {drawn && !drawn.records.length && <Notice tone="warning">{t("These grids could not be drawn.")}</Notice>}
      {shown.map((grid) => (
        <GridCard
          key={grid.grid}
          subject={subject}
          grid={grid}
          drawing={drawn?.records.find((each) => each.grid === grid.grid)?.drawing}
          grade={grades?.find(({ puzzle }) => puzzle === grid.puzzle)}
        />
      ))}
      {pages > 1 && <Pager label={t("Pages, after the list")} page={page} pages={pages} onPage={turnFromFoot} />}
    </div>
  );
}
