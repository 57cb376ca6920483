/** The audit of a book or a series: only what is wrong, by printed number. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { JobRequest, NamedFile, Outcome } from "../../engine/job";
import { useJob, useLiveJob, type Job } from "../../engine/useJob";
import { download } from "../../lib/files";
import { asSentence, t, tc } from "../../lib/words";
import { Icon } from "../../ui/Icon";
import { JobProgress } from "../../ui/JobProgress";
import { Messages } from "../../ui/Messages";
import { Banner, Cancelled } from "./CheckStatus";
import type { Reading } from "./reading";

/** docs/checking.md describes its fields. The last has no fault, and sums up. */
interface Finding {
  fault: string | null;
  file?: string;
  files?: number;
  text: string;
}

export interface Auditing {
  request?: JobRequest;
  job: Job<Finding>;
}

/** `files` and `reading` must be other objects only when they have changed. */
export function useAudit(files: readonly NamedFile[], reading: Reading): Auditing {
  const request = useMemo(
    () =>
      files.length ? { job: "check", inputs: files, options: { ...reading, audit: true, json: true } } : undefined,
    [files, reading],
  );
  return { request, job: useLiveJob<Finding>(request, "long") };
}

function Verdict({ outcome, text }: { outcome: Outcome<Finding>; text: string }): JSX.Element {
  const tone = outcome.status === "done" ? "success" : "error";
  return (
    <Banner tone={tone}>
      <h2>{asSentence(text)}</h2>
    </Banner>
  );
}

function Faults({ faults, request }: { faults: Finding[]; request: JobRequest }): JSX.Element {
  const job = useJob();
  async function save(): Promise<void> {
    const options = { ...request.options, json: false, output: `${tc("file name", "Audit")}.csv`, bom: true };
    (await job.start({ ...request, options })).files.forEach(download);
  }
  return (
    <>
      {[...new Set(faults.map(({ file }) => file))].map((name) => (
        <section key={name} class="card stack tight check-faults" aria-label={name}>
          <h3>
            <bdi>{name}</bdi>
          </h3>
          <ul>
            {faults
              .filter(({ file }) => file === name)
              .map(({ text }) => (
                <li key={text}>{asSentence(text)}</li>
              ))}
          </ul>
        </section>
      ))}
      <div class="row">
        <button type="button" class="button" onClick={() => void save()}>
          <Icon name="download" /> {t("List (CSV)")}
        </button>
      </div>
      <JobProgress job={job} label={t("Making the download…")} />
    </>
  );
}

export function Audit({ request, job }: Auditing): JSX.Element {
  const { outcome } = job;
  if (!request)
    return (
      <section class="stack check-introduction">
        <h2>{t("What you get")}</h2>
        <ul>
          <li>{t("Only what is wrong, by the numbers that are printed in the book.")}</li>
          <li>{t("Puzzles with no solution or several, wrong or missing answers, and wrong levels.")}</li>
          <li>{t("Repeats, even shuffled ones, within a book or across a series.")}</li>
        </ul>
      </section>
    );
  const faults = outcome?.records.filter(({ fault }) => fault) ?? [];
  const summary = outcome?.records.find(({ fault }) => !fault);
  return (
    <section class="stack check-results" aria-label={t("Results")}>
      <JobProgress job={job} label={t("Checking…")} />
      <div role="status" class="check-status">
        {outcome && summary && <Verdict outcome={outcome} text={summary.text} />}
      </div>
      {outcome?.status === "cancelled" && <Cancelled onRetry={() => void job.start(request)} />}
      <Messages />
      {faults.length > 0 && <Faults faults={faults} request={request} />}
    </section>
  );
}
