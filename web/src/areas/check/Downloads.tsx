import type { JSX } from "preact";
import { Code, type NamedFile } from "../../engine/job";
import { useJob } from "../../engine/useJob";
import { baseName, download, ending } from "../../lib/files";
import { t, tc } from "../../lib/words";
import { Form, useForm } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { JobProgress } from "../../ui/JobProgress";
import { Messages, Notice } from "../../ui/Messages";
import { requestFor, type Subject } from "./reading";

const COPIED_ENDINGS = ["xlsx", "xlsm", "xltx", "xltm"];

/** Whether the library writes into a copy of it. For any other file it draws a new workbook. */
export function isCopied(file: NamedFile): boolean {
  return COPIED_ENDINGS.includes(ending(file.name));
}

interface Offer {
  label: string;
  job: string;
  options: { output: string; bom?: boolean };
}

function offersFor(file: NamedFile): Offer[] {
  const name = baseName(file.name).replace(/\.[^.]*$/, "");
  const workbook = (stem: string) => ({ output: `${stem}.${isCopied(file) ? ending(file.name) : "xlsx"}` });
  return [
    { label: t("Coloured copy"), job: "check", options: workbook(tc("file name", "{name} checked", { name })) },
    { label: t("Solved copy"), job: "solve", options: workbook(tc("file name", "{name} solved", { name })) },
    {
      label: t("List (CSV)"),
      job: "check",
      options: { output: `${tc("file name", "{name} results", { name })}.csv`, bom: true },
    },
  ];
}

export function Downloads({ subject }: { subject: Subject }): JSX.Element {
  const job = useJob();
  const said = new Set(useForm().messages.map(({ text }) => text));
  const messages = job.outcome?.messages.filter(({ text }) => !said.has(text)) ?? [];
  const wrote = messages.find(({ code }) => code === Code.wrote);

  async function make(offer: Offer): Promise<void> {
    const outcome = await job.start(requestFor(subject, offer.job, offer.options));
    outcome.files.forEach(download);
  }

  return (
    <div class="stack tight" role="group" aria-label={t("Downloads")}>
      <div class="row check-downloads">
        {offersFor(subject.file).map((offer, index) => (
          <button
            key={offer.label}
            type="button"
            class={index ? "button" : "button primary"}
            onClick={() => void make(offer)}
          >
            <Icon name="download" />
            {offer.label}
          </button>
        ))}
      </div>
      {!isCopied(subject.file) && (
        <p class="hint">
          {t(
            "A copy will be a new Excel workbook with just the grids. Only an Excel workbook can be copied with all else that it holds.",
          )}
        </p>
      )}
      <JobProgress job={job} label={t("Making the download…")} />
      <div role="status" class="check-status">
        {wrote && <Notice tone="success">{wrote.text}</Notice>}
      </div>
      <Form messages={messages}>
        <Messages />
      </Form>
    </div>
  );
}
