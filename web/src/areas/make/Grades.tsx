/** How hard the user's own puzzles are. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { errorsIn } from "../../engine/job";
import type { PuzzleRecord } from "../../engine/records";
import { useJob } from "../../engine/useJob";
import { levelLabel } from "../../lib/choices";
import { numberText, t } from "../../lib/words";
import { Form } from "../../ui/Form";
import { JobProgress } from "../../ui/JobProgress";
import { Messages } from "../../ui/Messages";
import { ownInputs, readingOptions } from "./requests";
import type { Choices } from "./settings";

const MOST_ROWS = 200;

interface Grade extends PuzzleRecord {
  rating: number | null;
  effort: number | null;
}

function placeOf({ file = "", sheet, range = "", line }: Grade, namesFile: boolean): string {
  const place = line ? t("Line {line}", { line }) : [sheet, range].filter(Boolean).join(" ");
  return namesFile ? t("{file}: {place}", { file, place }) : place;
}

function levelOf({ level, solutions }: Grade): string {
  const faults: Record<string, string> = { none: t("No solution"), multiple: t("Several solutions") };
  return level ? levelLabel(level) : (faults[solutions] ?? t("Not known"));
}

function GradeTable({ grades }: { grades: Grade[] }): JSX.Element {
  const namesFile = grades.some(({ file }) => file !== grades[0]?.file);
  return (
    <>
      <table class="table make-grades">
        <thead>
          <tr>
            {[t("Puzzle"), t("Level"), t("Rating"), t("Effort")].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {grades.slice(0, MOST_ROWS).map((grade, row) => (
            <tr key={row}>
              <td>{placeOf(grade, namesFile)}</td>
              <td>{levelOf(grade)}</td>
              <td>{grade.rating !== null && numberText(grade.rating, 1)}</td>
              <td>{grade.effort !== null && numberText(grade.effort, 1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">{t("The rating is that of the hardest step. The more effort, the longer a puzzle takes.")}</p>
      {grades.length > MOST_ROWS && (
        <p class="hint">
          {t("These are the first {count}. The list for a spreadsheet has them all.", { count: MOST_ROWS })}
        </p>
      )}
    </>
  );
}

export function Grades(choices: Choices): JSX.Element {
  const job = useJob<Grade>("long");
  const { clear, outcome } = job;
  const { files, work } = choices;
  const options = { ...readingOptions(work), json: true };
  const described = JSON.stringify(options);
  useEffect(clear, [clear, files.own, work.pasted, work.encoding, described]);
  const inputs = ownInputs(choices);
  return (
    <Form messages={errorsIn(outcome)}>
      <button
        type="button"
        class="button"
        disabled={!inputs.length}
        onClick={() => void job.start({ job: "grade", inputs, options })}
      >
        {t("Show each puzzle’s level")}
      </button>
      <JobProgress job={job} label={t("Grading…")} />
      <Messages />
      {outcome?.records.length ? <GradeTable grades={outcome.records} /> : null}
    </Form>
  );
}
