import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Drawing, PuzzleRecord } from "../../engine/records";
import { useLiveJob } from "../../engine/useJob";
import { levelLabel } from "../../lib/choices";
import { kindNamed } from "../../lib/kinds";
import { textFile } from "../../lib/files";
import { asSentence, t } from "../../lib/words";
import { address } from "../../shell/route";
import { breadthOf, faultMarks, Legend } from "../../ui/Board";
import { Icon } from "../../ui/Icon";
import { HintText, useHint } from "./Hint";
import { PlacedBoard } from "./PlacedBoard";
import { hasOneAnswer, type CheckedGrid, type Subject } from "./reading";
import { standingOf } from "./standing";

interface GridCardProps {
  subject: Subject;
  grid: CheckedGrid;
  /** These two come a moment after the verdict. */
  drawing?: Drawing;
  grade?: PuzzleRecord;
}

function placeOf({ sheet, range = "", line = 0 }: CheckedGrid): string {
  if (!range) return t("Line {line}", { line });
  return sheet ? t("{sheet}, {range}", { sheet, range }) : t("Cells {range}", { range });
}

/** The grid's own drawing, so that its symbols and its cells' names stay, with the values of a solution. */
function useSolved(drawing: Drawing | undefined, solution: string | null | undefined): Drawing | undefined {
  const request = useMemo(() => {
    if (!solution) return undefined;
    return { job: "check", inputs: [textFile("solution.txt", solution)], options: { json: true, drawing: true } };
  }, [solution]);
  const solved = useLiveJob<CheckedGrid>(request).outcome?.records[0]?.drawing;
  if (!drawing || !solved) return undefined;
  const squares = drawing.squares.map((square, index) => ({ ...square, value: solved.squares[index]?.value ?? 0 }));
  return { ...drawing, squares };
}

function Facts({ grid, grade }: Pick<GridCardProps, "grid" | "grade">): JSX.Element {
  const facts = [
    t("{size}×{size} {kind}", { size: grid.size, kind: kindNamed(grid.kind).label }),
    grade?.level && t("Level: {level}", { level: levelLabel(grade.level) }),
    grid.puzzle_at && t("Its puzzle is at {place}", { place: grid.puzzle_at }),
  ];
  return <p class="hint">{facts.filter(Boolean).join(" · ")}</p>;
}

function playLabel(first: string): string {
  if (first === "1") return t("Play this here");
  // TRANSLATORS: {first} is the first of the grid’s symbols, such as A or cat.
  return t("Play this here, with 1 for {first} and so on", { first });
}

export function GridCard({ subject, grid, drawing, grade }: GridCardProps): JSX.Element {
  const [wantsSolution, setWantsSolution] = useState(false);
  const solved = useSolved(drawing, wantsSolution ? grade?.solution : undefined);
  const hint = useHint(subject, grid);
  const place = placeOf(grid);
  const standing = standingOf(grid);
  const marks = new Map(solved ? [] : [...faultMarks(grid), ...hint.marks]);
  const shown = solved ?? (drawing && hint.withAnswer(drawing));
  const isOpen = hasOneAnswer(grid) && grid.status !== "solved";
  // A printed answer is right or wrong; nobody is part of the way through it.
  const isPlayed = isOpen && grid.role !== "solution";

  const first = drawing?.symbols[0]?.label ?? drawing?.symbols[0]?.text ?? "1";

  function askForHint(): void {
    setWantsSolution(false);
    hint.advance();
  }

  return (
    <article class="card check-grid" aria-label={place}>
      <header>
        <h3>{place}</h3>
        <span class={`badge ${standing.tone ?? ""}`}>
          {standing.icon && <Icon name={standing.icon} />}
          {standing.label}
        </span>
      </header>
      <div class="stack tight check-picture" style={{ "--size": drawing ? breadthOf(drawing) : grid.size }}>
        {shown ? (
          <PlacedBoard drawing={shown} marks={marks} label={solved ? t("Solution for {place}", { place }) : place} />
        ) : (
          <div class="check-placeholder">{t("Drawing…")}</div>
        )}
        {solved && <p class="hint">{t("This is the solution.")}</p>}
        <Legend marks={marks.values()} />
      </div>
      <div class="stack check-verdict">
        <div class="stack tight">
          {/* TRANSLATORS: ends a verdict with a full stop. */}
          <p>{t("{clauses}.", { clauses: asSentence(grid.text) })}</p>
          <Facts grid={grid} grade={grade} />
        </div>
        {isOpen && (
          <div class="row check-actions">
            {isPlayed && (
              <>
                <button type="button" class="button" onClick={askForHint}>
                  <Icon name="hint" />
                  {hint.nextLabel}
                </button>
                <HintText hint={hint} />
              </>
            )}
            <button type="button" class="button" onClick={() => setWantsSolution(!wantsSolution)}>
              {wantsSolution ? t("Hide the solution") : t("Show the solution")}
            </button>
            {isPlayed && (
              <a class="button" href={address("play", { puzzle: grid.puzzle, cells: grid.cells })}>
                <Icon name="play" />
                {playLabel(first)}
              </a>
            )}
          </div>
        )}
      </div>
    </article>
  );
}
