/** The marks, who is missing, and what became of every file that was not marked. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Code, type Message, type NamedFile, type Outcome } from "../../../engine/job";
import { download, ending } from "../../../lib/files";
import { saidOf } from "../../../lib/places";
import { asSentence, t, tn } from "../../../lib/words";
import { SelectField } from "../../../ui/fields";
import { Form } from "../../../ui/Form";
import { Icon } from "../../../ui/Icon";
import { Messages, Notice } from "../../../ui/Messages";
import { Feedback } from "./Feedback";
import { namesOf, weeksOf, type Marking, type MarkRecord, type Week } from "./marking";
import { MarksTable } from "./MarksTable";
import { Term } from "./Term";

function isAbout(message: Message, file: NamedFile): boolean {
  return message.status !== "done" && saidOf(file.name, message.text) !== undefined;
}

function Totals({ pupils, unmarked }: { pupils: MarkRecord[]; unmarked: number }): JSX.Element {
  const missing = pupils.filter(({ file }) => !file);
  const marked = pupils.length - missing.length;
  return (
    <div role="status">
      <Notice tone={missing.length || unmarked ? "warning" : "success"}>
        <strong>
          {tn("{marked} of {count} pupil marked.", "{marked} of {count} pupils marked.", pupils.length, { marked })}
        </strong>{" "}
        {marked > 0 && missing.length > 0 && <p>{t("No mark yet for: {names}.", { names: namesOf(missing) })}</p>}
        {unmarked > 0 && (
          <p>{tn("{count} file was not marked; see below.", "{count} files were not marked; see below.", unmarked)}</p>
        )}
      </Notice>
    </div>
  );
}

function Gradebooks({ files }: { files: NamedFile[] }): JSX.Element {
  return (
    <div class="row">
      {files.map((file) => {
        const isCsv = ending(file.name) === "csv";
        return (
          <button
            key={file.name}
            type="button"
            class={isCsv ? "button" : "button primary"}
            onClick={() => download(file)}
          >
            <Icon name="download" /> {isCsv ? t("Marks as CSV") : t("Download the gradebook")}
          </button>
        );
      })}
    </div>
  );
}

function reasonFor(file: NamedFile, messages: readonly Message[]): string {
  const reason = saidOf(file.name, messages.find((message) => isAbout(message, file))?.text ?? "");
  return reason ? asSentence(reason) : t("The same pupil sent another file, which counted instead.");
}

function Unmarked({ files, messages }: { files: NamedFile[]; messages: Message[] }): JSX.Element | null {
  if (!files.length) return null;
  return (
    <div class="stack tight">
      <h3>{t("Files that were not marked")}</h3>
      <ul class="class-list" aria-label={t("Files that were not marked")}>
        {files.map((file) => (
          <li key={file.name}>
            <div>
              <bdi>{file.name}</bdi>
              <p class="hint">{reasonFor(file, messages)}</p>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface MarkedProps {
  outcome: Outcome<MarkRecord>;
  marking: Marking;
}

function WeekMarks({ week, outcome, marking: { used, returned } }: MarkedProps & { week: Week }): JSX.Element | null {
  const classKey = used[week.number - 1];
  const counted = new Set(
    outcome.records.filter((record) => record.week_number === week.number).map(({ file }) => file),
  );
  const files = returned.filter(({ name }) => counted.has(name));
  if (!classKey) return null;
  return (
    <>
      {files.length > 0 && <Feedback pupils={week.pupils} files={files} classKey={classKey} />}
      <MarksTable pupils={week.pupils} returned={files} classKey={classKey} />
    </>
  );
}

function Marked({ outcome, marking }: MarkedProps): JSX.Element {
  const { returned } = marking;
  const [chosenWeek, setChosenWeek] = useState("");
  const counted = new Set(outcome.records.map(({ file }) => file));
  const unmarked = returned.filter(({ name }) => !counted.has(name));
  const weeks = useMemo(() => weeksOf(outcome.records), [outcome]);
  const latest = weeks.filter(({ pupils }) => pupils.some(({ file }) => file)).at(-1) ?? weeks.at(-1);
  const week = weeks.find(({ number }) => String(number) === chosenWeek) ?? latest;
  // What marking chose for a pupil is among the notes in their row.
  const others = useMemo(
    () =>
      outcome.messages.filter(
        (each) => (each.code !== Code.choice || each.option === "key") && !returned.some((file) => isAbout(each, file)),
      ),
    [outcome, returned],
  );
  return (
    <Form messages={others}>
      <Messages />
      {week && (
        <>
          {weeks.length > 1 && (
            <>
              <Gradebooks files={outcome.files} />
              <Term weeks={weeks} />
              <h3>{t("One week")}</h3>
              <SelectField
                label={t("Week")}
                choices={weeks.map(({ number, name }) => ({ value: String(number), label: name }))}
                value={String(week.number)}
                onChange={setChosenWeek}
              />
            </>
          )}
          <Totals pupils={week.pupils} unmarked={unmarked.length} />
          {weeks.length === 1 && <Gradebooks files={outcome.files} />}
          <WeekMarks key={week.number} week={week} outcome={outcome} marking={marking} />
          <Unmarked files={unmarked} messages={outcome.messages} />
        </>
      )}
    </Form>
  );
}

export function Results({ marking }: { marking: Marking }): JSX.Element {
  const { outcome, used } = marking;
  const own = marking.own.filter(({ bytes }) => !used.some((key) => key.bytes === bytes));
  return (
    <>
      {outcome && <Marked outcome={outcome} marking={marking} />}
      {own.length > 0 && (
        <details class="more">
          <summary>
            {tn("{count} file of your own was set aside", "{count} files of your own were set aside", own.length)}
          </summary>
          <p class="hint">{t("These are blank handouts, sheets to print or keys, and nobody’s work.")}</p>
          <ul class="class-list class-files">
            {own.map(({ name }) => (
              <li key={name}>
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
