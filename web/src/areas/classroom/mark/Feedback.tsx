/** The pages to hand back. They take longer than marks do, so they are made when they are asked for. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Code, type NamedFile, type Outcome } from "../../../engine/job";
import { useJob } from "../../../engine/useJob";
import { baseName, download, today, zipped } from "../../../lib/files";
import { t, tc } from "../../../lib/words";
import { Form } from "../../../ui/Form";
import { JobProgress } from "../../../ui/JobProgress";
import { Messages } from "../../../ui/Messages";
import { DownloadPart } from "../DownloadPart";
import { languagesOf } from "../handOut/pupils";
import { markRequest, printedIn, type MarkRecord } from "./marking";

const FOLDER = "feedback";
const FOR_PRINTING = `${FOLDER}/all-print-one-sided.pdf`;

interface FeedbackProps {
  /** These three are of one week. */
  pupils: readonly MarkRecord[];
  files: readonly NamedFile[];
  classKey: NamedFile;
}

/** It must be mounted anew for other marks. */
export function Feedback({ pupils, files, classKey }: FeedbackProps): JSX.Element {
  const job = useJob();
  const [made, setMade] = useState<Outcome | undefined>(undefined);

  async function pages(): Promise<NamedFile[]> {
    if (made?.files.length) return made.files;
    const request = markRequest([classKey], files, { feedback: FOLDER, language: undefined });
    const outcome = await job.start({ ...request, printed: printedIn(pupils), languages: languagesOf(pupils) });
    setMade(outcome);
    return outcome.files;
  }

  async function saveForPrinting(): Promise<void> {
    const all = (await pages()).find(({ name }) => name === FOR_PRINTING);
    if (all) download({ ...all, name: `${tc("file name", "feedback-{date}-print-one-sided", { date: today() })}.pdf` });
  }

  async function saveEach(): Promise<void> {
    const each = (await pages()).filter(({ name }) => name !== FOR_PRINTING);
    const named = each.map(({ name, bytes }) => ({ name: baseName(name), bytes }));
    if (named.length) download(zipped(tc("file name", "feedback-for-pupils-{date}", { date: today() }), named));
  }

  // All else has been said with the marks.
  const messages = made?.messages.filter(
    ({ status, code, option }) => status === "failed" || code === Code.missingFont || option === "font",
  );
  return (
    <Form messages={messages ?? []}>
      <div class="class-parts" role="group" aria-label={t("Feedback")}>
        <DownloadPart
          icon="print"
          label={t("Feedback to print")}
          hint={t("A PDF of every marked pupil’s page. Print it on one side")}
          onClick={() => void saveForPrinting()}
        />
        <DownloadPart
          icon="download"
          label={t("Feedback to send")}
          hint={t("A zip, with a PDF for each pupil")}
          onClick={() => void saveEach()}
        />
      </div>
      <JobProgress job={job} label={t("Making the feedback…")} />
      <Messages />
    </Form>
  );
}
