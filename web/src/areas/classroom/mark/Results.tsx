/** The marks, who is missing, and what became of every file that was not marked. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Code, type Message, type NamedFile, type Outcome } from "../../../engine/job";
import { download, ending } from "../../../lib/files";
import { asSentence, t, tn } from "../../../lib/words";
import { Form } from "../../../ui/Form";
import { Icon } from "../../../ui/Icon";
import { Messages, Notice } from "../../../ui/Messages";
import type { Marking, MarkRecord } from "./marking";
import { MarksTable } from "./MarksTable";

function isAbout(message: Message, file: NamedFile): boolean {
  return message.status !== "done" && message.text.startsWith(`${file.name}: `);
}

/** The first record of each pupil. A code is the pupil's own, and then the puzzle's number. */
function pupilsOf(records: readonly MarkRecord[]): MarkRecord[] {
  const owner = (record?: MarkRecord) => record?.code.replace(/-\d+$/, "");
  return records.filter((record, index) => owner(record) !== owner(records[index - 1]));
}

function Totals({ pupils, unmarked }: { pupils: MarkRecord[]; unmarked: number }): JSX.Element {
  const missing = pupils.filter(({ file }) => !file).map(({ pupil }) => `\u2068${pupil}\u2069`);
  const marked = pupils.length - missing.length;
  return (
    <div role="status">
      <Notice tone={missing.length || unmarked ? "warning" : "success"}>
        <strong>
          {tn("{marked} of {count} pupil marked.", "{marked} of {count} pupils marked.", pupils.length, { marked })}
        </strong>{" "}
        {marked > 0 && missing.length > 0 && <p>{t("No mark yet for: {names}.", { names: missing.join(", ") })}</p>}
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
  const reason = messages.find((message) => isAbout(message, file))?.text.slice(`${file.name}: `.length);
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
              {file.name}
              <p class="hint">{reasonFor(file, messages)}</p>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Marked(props: { outcome: Outcome<MarkRecord>; returned: NamedFile[]; classKey: NamedFile }): JSX.Element {
  const { outcome, returned } = props;
  const counted = new Set(outcome.records.map(({ file }) => file));
  const unmarked = returned.filter(({ name }) => !counted.has(name));
  const pupils = pupilsOf(outcome.records);
  // What marking chose for a pupil is among the notes in their row.
  const others = useMemo(
    () => outcome.messages.filter((each) => each.code !== Code.choice && !returned.some((file) => isAbout(each, file))),
    [outcome, returned],
  );
  return (
    <Form messages={others}>
      <Messages />
      {pupils.length > 0 && (
        <>
          <Totals pupils={pupils} unmarked={unmarked.length} />
          <Gradebooks files={outcome.files} />
          <MarksTable pupils={pupils} returned={returned} classKey={props.classKey} />
          <Unmarked files={unmarked} messages={outcome.messages} />
        </>
      )}
    </Form>
  );
}

export function Results({ marking, classKey }: { marking: Marking; classKey: NamedFile }): JSX.Element {
  const { outcome, returned } = marking;
  const own = marking.own.filter(({ name }) => name !== classKey.name);
  return (
    <>
      {outcome && <Marked outcome={outcome} returned={returned} classKey={classKey} />}
      {own.length > 0 && (
        <details class="more">
          <summary>
            {tn("{count} file of your own was set aside", "{count} files of your own were set aside", own.length)}
          </summary>
          <p class="hint">{t("These are blank handouts, sheets to print or keys, and nobody’s work.")}</p>
          <ul class="class-list class-files">
            {own.map(({ name }) => (
              <li key={name}>{name}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
