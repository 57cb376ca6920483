/** A game as a link and as a workbook, and its solution step by step. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../../engine/useJob";
import { usualPaper } from "../../lib/choices";
import { download } from "../../lib/files";
import { t } from "../../lib/words";
import { address } from "../../shell/route";
import { Form } from "../../ui/Form";
import { Icon } from "../../ui/Icon";
import { JobProgress } from "../../ui/JobProgress";
import { Messages } from "../../ui/Messages";
import { cellsOf, progressOf, type Game } from "./game";
import { stepsRequest, workbookRequest } from "./jobs";

function linkTo(game: Game): string {
  const puzzle = game.puzzle.line;
  return new URL(
    address("play", progressOf(game).filled ? { puzzle, cells: cellsOf(game) } : { puzzle }),
    location.href,
  ).href;
}

/** The link is shown as well, since a browser may forbid the clipboard. */
function CopiedLink({ link, wasCopied }: { link: string; wasCopied: boolean }): JSX.Element {
  return (
    <div class="stack tight">
      <input
        type="text"
        dir="ltr"
        readOnly
        aria-label={t("Link to this game")}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <p class="hint" role="alert">
        {wasCopied
          ? t("Copied. The link has the puzzle and your entries, but not your notes.")
          : t("Select the link, and copy it.")}{" "}
        {location.protocol === "file:" && t("It works only on a device that has this page in the same folder.")}
      </p>
    </div>
  );
}

export function Sharing({ game, pictures }: { game: Game; pictures: string }): JSX.Element {
  const [copied, setCopied] = useState<{ link: string; wasCopied: boolean } | undefined>(undefined);
  const [saved, setSaved] = useState("");
  const saving = useJob();
  const link = linkTo(game);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopied({ link, wasCopied: true });
    } catch {
      setCopied({ link, wasCopied: false });
    }
  }

  async function save(): Promise<void> {
    const { files } = await saving.start(workbookRequest(game, usualPaper(), pictures));
    files.forEach(download);
    setSaved(files.length ? link : "");
  }

  async function saveSteps(): Promise<void> {
    (await saving.start(stepsRequest(game, usualPaper(), pictures))).files.forEach(download);
  }

  return (
    <Form messages={saving.outcome?.messages ?? []}>
      <div class="play-pair">
        <button type="button" class="button" onClick={() => void copy()}>
          <Icon name="link" />
          {t("Copy link")}
        </button>
        <button type="button" class="button" onClick={() => void save()}>
          <Icon name="download" />
          {t("Save workbook")}
        </button>
      </div>
      <button type="button" class="button" onClick={() => void saveSteps()}>
        <Icon name="print" />
        {t("Solution step by step (PDF)")}
      </button>
      {copied?.link === link && <CopiedLink {...copied} />}
      {saved === link && (
        <p class="hint" role="alert">
          {t("Saved. The workbook has the puzzle and your entries, but not your notes or your time.")}
        </p>
      )}
      <JobProgress job={saving} label={t("Making your file…")} />
      <Messages />
    </Form>
  );
}
