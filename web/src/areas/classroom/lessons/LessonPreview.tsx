/** The handout's own pages, one at a time. */
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { JobRequest, Message, NamedFile } from "../../../engine/job";
import { useLiveJob, type Job } from "../../../engine/useJob";
import { useAddress } from "../../../lib/useAddress";
import { t } from "../../../lib/words";
import { JobProgress } from "../../../ui/JobProgress";
import { PageStep } from "../../../ui/PageStep";

/** Finding a lesson's positions takes longer than drawing them, so turning a page should not find them again. */
const PAGES_AT_ONCE = 8;

/** docs/lessons.md describes its fields. */
interface HandoutRecord {
  pages: number;
  pupil_pages: number;
  width: number;
  height: number;
}

export interface LessonPreviewState {
  job: Job<HandoutRecord>;
  /** While another is drawn it is the earlier one, to spare a flicker. */
  shown?: { record: HandoutRecord; file: NamedFile; page: number };
  page: number;
  setPage: (page: number) => void;
  messages: Message[];
}

/** `handout` must be another object only when it has changed. Another `subject` opens at its first page. */
export function useLessonPreview(handout: JobRequest | undefined, subject: string): LessonPreviewState {
  const [asked, setAsked] = useState({ subject, page: 1 });
  const page = asked.subject === subject ? asked.page : 1;
  const first = page - ((page - 1) % PAGES_AT_ONCE);
  const request = useMemo(() => {
    const preview = Array.from({ length: PAGES_AT_ONCE }, (_, index) => first + index).join(",");
    return handout && { ...handout, options: { ...handout.options, json: true, preview } };
  }, [handout, first]);
  const job = useLiveJob<HandoutRecord>(request, "long");
  const [record, file] = [job.outcome?.records[0], job.outcome?.files[page - first]];
  const latest = useRef<LessonPreviewState["shown"]>(undefined);
  if (job.outcome) latest.current = record && file && { record, file, page };
  const pages = record?.pages;
  useEffect(() => {
    if (pages && page > pages) setAsked({ subject, page: pages });
  }, [page, pages, subject]);
  return {
    job,
    shown: latest.current,
    page,
    setPage: (wanted) => setAsked({ subject, page: wanted }),
    messages: job.outcome?.messages.filter(({ option }) => option !== "preview") ?? [],
  };
}

export function LessonPreview({ state }: { state: LessonPreviewState }): JSX.Element {
  const { job, shown, page, setPage } = state;
  const address = useAddress(shown?.file);
  const pages = shown?.record.pages ?? 0;
  const named = (number: number) =>
    number > (shown?.record.pupil_pages ?? 0)
      ? t("Page {number} of {pages}, for the teacher", { number, pages })
      : t("Page {number} of {pages}", { number, pages });
  return (
    <section class="class-preview" aria-label={t("Preview")} aria-busy={!job.outcome}>
      {shown && (
        <div class="class-pager" role="group" aria-label={t("Pages")}>
          <PageStep by={-1} page={page} pages={pages} onPage={setPage} />
          <span role="status">{named(page)}</span>
          <PageStep by={1} page={page} pages={pages} onPage={setPage} />
        </div>
      )}
      <JobProgress job={job} label={t("Updating the preview…")} />
      {shown && (
        <img src={address} alt={named(shown.page)} style={{ "--aspect": shown.record.width / shown.record.height }} />
      )}
    </section>
  );
}
