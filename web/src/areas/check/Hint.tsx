/** A hint that grows each time it is asked for: where to look, how to reason, and then the answer. */
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { errorsIn } from "../../engine/job";
import type { Drawing } from "../../engine/records";
import { useLiveJob, type Job } from "../../engine/useJob";
import { t } from "../../lib/words";
import type { Mark } from "../../ui/Board";
import { JobProgress } from "../../ui/JobProgress";
import { Notice } from "../../ui/Messages";
import { requestFor, type CheckedGrid, type Subject } from "./reading";

interface Step {
  technique: string;
  /** Null for a mistake, and where logic ends. */
  where: string | null;
  how: string | null;
  text: string;
  look_at: string[];
  squares: string[];
  place: { square: string; value: number | string } | null;
}

interface Stage {
  /** Of the button that leads to it. */
  label: string;
  sentences: string[];
  marks: [string, Mark][];
  place?: Step["place"];
}

function marked(squares: string[], mark: Mark): [string, Mark][] {
  return squares.map((square) => [square, mark]);
}

/** `steps` lead up to the next square that can be filled. */
function stagesOf(steps: Step[]): Stage[] {
  const label = t("Hint");
  const [first] = steps;
  const stuck = { label, sentences: [t("Logic goes no further from here.")], marks: [] };
  if (!first) return [stuck];
  if (first.technique === "mistake") return [{ label, sentences: [first.text], marks: [] }];
  const reasons = marked(
    steps.flatMap(({ squares }) => squares),
    "reason",
  );
  const place = steps.at(-1)?.place;
  const answer = {
    label: t("Show the answer"),
    sentences: steps.map(({ text }) => text),
    marks: [...reasons, ...marked(place ? [place.square] : [], "focus")],
    place,
  };
  if (!first.where) return [stuck, answer];
  return [
    { label, sentences: [first.where], marks: marked(first.look_at, "focus") },
    { label: t("Tell me how"), sentences: steps.flatMap(({ how }) => how ?? []), marks: reasons },
    answer,
  ];
}

function withPlace(drawing: Drawing, place: Step["place"] | undefined): Drawing {
  if (!place) return drawing;
  const value = typeof place.value === "number" ? place.value : drawing.symbols.findIndex(({ solid }) => solid) + 1;
  const squares = drawing.squares.map((square) => (square.name === place.square ? { ...square, value } : square));
  return { ...drawing, squares };
}

interface Hint {
  job: Pick<Job<Step>, "progress" | "outcome" | "cancel">;
  sentences: string[];
  marks: [string, Mark][];
  withAnswer: (drawing: Drawing) => Drawing;
  nextLabel: string;
  /** After the last stage, hides it. */
  advance: () => void;
}

export function useHint(subject: Subject, { grid }: CheckedGrid): Hint {
  const [asked, setAsked] = useState(0);
  const isWanted = asked > 0;
  const request = useMemo(
    () => (isWanted ? requestFor(subject, "hint", { json: true, grid }) : undefined),
    [isWanted, subject, grid],
  );
  const { progress, outcome } = useLiveJob<Step>(request, "long");
  const stages = outcome && outcome.status !== "failed" ? stagesOf(outcome.records) : [];
  const stage = stages[asked - 1];
  return {
    job: { progress, outcome, cancel: () => setAsked(0) },
    sentences: stage?.sentences ?? [],
    marks: stage?.marks ?? [],
    withAnswer: (drawing) => withPlace(drawing, stage?.place),
    nextLabel: outcome ? (stages[asked]?.label ?? t("Hide the hint")) : t("Hint"),
    advance: () => setAsked(outcome ? (stages[asked] ? asked + 1 : 0) : 1),
  };
}

export function HintText({ hint }: { hint: Hint }): JSX.Element {
  const errors = errorsIn(hint.job.outcome);
  const List = hint.sentences.length > 1 ? "ol" : "ul";
  const place = useRef<HTMLDivElement>(null);
  const text = hint.sentences.join();
  useEffect(() => {
    if (text) place.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return (
    <>
      <JobProgress job={hint.job} label={t("Finding a hint…")} />
      <div ref={place} role="status" class="check-status">
        {errors.map(({ text }) => (
          <Notice key={text} tone="error">
            {text}
          </Notice>
        ))}
        {hint.sentences.length > 0 && (
          <List class="check-hint">
            {hint.sentences.map((sentence, index) => (
              <li key={index}>{sentence}</li>
            ))}
          </List>
        )}
      </div>
    </>
  );
}
