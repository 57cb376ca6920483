/** All that is known of the file in hand: the summary, the reader's remarks, and then the grids. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Outcome } from "../../engine/job";
import type { Job } from "../../engine/useJob";
import { t } from "../../lib/words";
import { JobProgress } from "../../ui/JobProgress";
import { Messages, Notice } from "../../ui/Messages";
import { Cancelled } from "./CheckStatus";
import { Downloads } from "./Downloads";
import { GridList } from "./GridList";
import { Picker } from "./Picker";
import { EVERYWHERE, type CheckedGrid, type Places, type Subject } from "./reading";
import { Summary } from "./Summary";

interface ResultsProps {
  subject: Subject;
  job: Job<CheckedGrid>;
  onRetry: () => void;
  onPlaces: (places: Places) => void;
}

function placesSentence({ sheet, range, entry }: Places): string | undefined {
  if (range && entry) return t("Only the puzzle in {range}, played in {entry}, is being read.", { range, entry });
  if (range || entry) return t("Only {range} is being read.", { range: range || entry });
  return sheet ? t("Only the sheet “{sheet}” is being read.", { sheet }) : undefined;
}

/** Plain text has no cells, and the library then neither names a range nor asks for one. */
function showsCells({ records, messages }: Outcome<CheckedGrid>): boolean {
  return records[0]?.range !== undefined || messages.some(({ option }) => option && option in EVERYWHERE);
}

export function Results({ subject, job, onRetry, onPlaces }: ResultsProps): JSX.Element {
  const { outcome } = job;
  const [isPicking, setIsPicking] = useState(false);
  const [hasCells, setHasCells] = useState(false);
  const top = useRef<HTMLElement>(null);
  const awaitsPicked = useRef(false);
  const restriction = placesSentence(subject.reading);

  useEffect(() => {
    if (!outcome || outcome.status === "cancelled") return;
    setHasCells(showsCells(outcome));
    if (!outcome.records.length) setIsPicking(true);
    else if (awaitsPicked.current) {
      setIsPicking(false);
      top.current?.focus();
      top.current?.scrollIntoView();
    }
    awaitsPicked.current = false;
  }, [outcome]);

  function pick(places: Places): void {
    awaitsPicked.current = true;
    onPlaces(places);
  }

  const found = outcome?.records.length ? outcome : undefined;
  return (
    <section ref={top} class="stack check-results" aria-label={t("Results")} tabIndex={-1}>
      <JobProgress job={job} label={t("Checking…")} />
      <div role="status" class="check-status">
        {found && <Summary outcome={found} />}
      </div>
      {outcome?.status === "cancelled" && <Cancelled onRetry={onRetry} />}
      <Messages />
      {restriction && (
        <Notice tone="note">
          {restriction}{" "}
          <button type="button" class="link" onClick={() => pick(EVERYWHERE)}>
            {t("Look through the whole file")}
          </button>
        </Notice>
      )}
      {found && <Downloads subject={subject} />}
      {hasCells && <Picker subject={subject} isOpen={isPicking} onToggle={setIsPicking} onPick={pick} />}
      {found && <GridList subject={subject} grids={found.records} />}
    </section>
  );
}
