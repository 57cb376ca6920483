/** A row for each pupil, which opens to show their grids. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { NamedFile } from "../../../engine/job";
import { useLiveJob } from "../../../engine/useJob";
import { levelLabel } from "../../../lib/choices";
import { percentText, t, tc } from "../../../lib/words";
import { Board, breadthOf, faultMarks, Legend } from "../../../ui/Board";
import { Form } from "../../../ui/Form";
import { Icon } from "../../../ui/Icon";
import { JobProgress } from "../../../ui/JobProgress";
import { Messages } from "../../../ui/Messages";
import { markRequest, type MarkRecord, type WorkStatus } from "./marking";

function StatusBadge({ status }: { status: WorkStatus | "not-marked" }): JSX.Element {
  const [tone, words] = {
    solved: ["success", t("Solved")],
    "in-progress": ["note", t("Unfinished")],
    wrong: ["note", t("Has mistakes")],
    unstarted: ["", t("Not started")],
    missing: ["warning", tc("a pupil’s work", "Missing")],
    "not-marked": ["warning", t("Not marked")],
  }[status];
  return <span class={`badge ${tone}`}>{words}</span>;
}

/** The faults that cost a mark, as in the gradebook. A square that merely clashes with one of those is right. */
function marksOf({ mistakes, altered, unreadable }: MarkRecord) {
  return faultMarks({ mistakes, altered, unreadable });
}

function MarkedGrid({ task, number }: { task: MarkRecord; number: number }): JSX.Element {
  const { pupil, correct, total, drawing } = task;
  return (
    <figure class="stack tight">
      {drawing && (
        // TRANSLATORS: {pupil} is the name of the pupil whose puzzle it is.
        <Board drawing={drawing} marks={marksOf(task)} label={t("Puzzle {number} of {pupil}", { number, pupil })} />
      )}
      <figcaption class="row">
        {/* TRANSLATORS: {correct} and {total} count squares. */}
        <span>{t("Puzzle {number}: {correct} of {total}", { number, correct, total })}</span>
        <StatusBadge status={task.status} />
      </figcaption>
    </figure>
  );
}

/** The drawings of a whole class would be large, so the one file is marked again for them. */
function Grids({ file, classKey }: { file: NamedFile; classKey: NamedFile }): JSX.Element {
  const job = useLiveJob<MarkRecord>(
    useMemo(() => markRequest([classKey], [file], { drawing: true }), [classKey, file]),
  );
  const tasks = job.outcome?.records.filter((task) => task.file) ?? [];
  return (
    <div class="stack tight">
      <JobProgress job={job} label={t("Drawing the grids…")} />
      {job.outcome?.status === "failed" && (
        <Form messages={job.outcome.messages}>
          <Messages />
        </Form>
      )}
      <div
        class="class-grids"
        style={{ "--size": Math.max(0, ...tasks.map(({ drawing }) => (drawing ? breadthOf(drawing) : 0))) }}
      >
        {tasks.map((task, index) => (
          <MarkedGrid key={task.code} task={task} number={index + 1} />
        ))}
      </div>
      <Legend marks={tasks.flatMap((task) => [...marksOf(task).values()])} />
      <p class="hint">{t("From {name}", { name: file.name })}</p>
    </div>
  );
}

function PupilRows(props: { pupil: MarkRecord; file?: NamedFile; classKey: NamedFile }): JSX.Element {
  const { pupil, file } = props;
  const { status, correct, total, percentage, notes } = pupil.overall;
  const [isOpen, setIsOpen] = useState(false);
  const name = <bdi>{pupil.pupil}</bdi>;
  return (
    <tbody>
      <tr>
        <th scope="row">
          {file ? (
            <button type="button" class="class-opener" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
              <Icon name="right" /> {name}
            </button>
          ) : (
            <span class="class-opener">{name}</span>
          )}
        </th>
        <td class="class-wide">{levelLabel(pupil.level)}</td>
        <td>
          <StatusBadge status={!file && pupil.unmarked_files.length ? "not-marked" : status} />
        </td>
        <td class="class-score">
          {correct !== null && (
            <>
              <strong>{percentText(percentage ?? 0)}</strong>{" "}
              {/* TRANSLATORS: squares that are right, of all that there are to fill. */}
              <span class="hint">{t("{correct} of {total}", { correct, total })}</span>
            </>
          )}
        </td>
      </tr>
      {(notes || (isOpen && file)) && (
        <tr>
          <td colSpan={4} class="class-detail">
            {/* TRANSLATORS: {notes} are remarks on a pupil’s work, with no full stop. */}
            {notes && <p class="hint">{t("Note: {notes}.", { notes })}</p>}
            {isOpen && file && <Grids file={file} classKey={props.classKey} />}
          </td>
        </tr>
      )}
    </tbody>
  );
}

export function MarksTable(props: { pupils: MarkRecord[]; returned: NamedFile[]; classKey: NamedFile }): JSX.Element {
  const files = new Map(props.returned.map((file) => [file.name, file]));
  return (
    <table class="table class-marks" aria-label={tc("pupils’ scores", "Marks")}>
      <caption class="hint">{t("Choose a name to see that pupil’s grids.")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("Pupil")}</th>
          <th scope="col" class="class-wide">
            {t("Level")}
          </th>
          <th scope="col">{t("Result")}</th>
          <th scope="col" class="class-score">
            {t("Squares right")}
          </th>
        </tr>
      </thead>
      {props.pupils.map((pupil) => (
        <PupilRows key={pupil.code} pupil={pupil} file={files.get(pupil.file ?? "")} classKey={props.classKey} />
      ))}
    </table>
  );
}
