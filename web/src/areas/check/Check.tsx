import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Code, errorMessage, type Message, type NamedFile } from "../../engine/job";
import { useLiveJob } from "../../engine/useJob";
import { textFile } from "../../lib/files";
import { useStored } from "../../lib/stored";
import { useTabFiles } from "../../lib/tabFiles";
import { t, tc } from "../../lib/words";
import { EncodingField, inUtf8 } from "../../ui/EncodingField";
import { TextField } from "../../ui/fields";
import { Form } from "../../ui/Form";
import { Messages } from "../../ui/Messages";
import { Audit, useAudit } from "./Audit";
import { isCopied } from "./Downloads";
import { Introduction } from "./Introduction";
import { EVERYWHERE, requestFor, USUAL_READING, type CheckedGrid } from "./reading";
import { ReadingOptions } from "./ReadingOptions";
import { Results } from "./Results";
import { Source, USUAL_SOURCE, type SourceState } from "./Source";
import "./check.css";

/** The page holds a verdict for each grid, and a list of this size has over 100,000 of them. */
const MOST_LIST_MEGABYTES = 10;

function refusalOf(file: NamedFile | undefined): Message | undefined {
  if (!file || isCopied(file) || file.bytes.length <= MOST_LIST_MEGABYTES * 2 ** 20) return undefined;
  const advice = t("That is over {most} MB, which is too much to check in a browser. Split it into smaller files.", {
    most: MOST_LIST_MEGABYTES,
  });
  return errorMessage(Code.limit, advice);
}

export function Check(): JSX.Element {
  const [[chosen], setFiles] = useTabFiles("check");
  const [source, changeSource] = useStored("tab", "check.source", USUAL_SOURCE);
  const [reading, changeReading] = useStored("tab", "check.reading", USUAL_READING);
  const { isPasted, isAudit, pasted, encoding } = source;
  const [books, setBooks] = useTabFiles("check.books");
  const audited = useMemo(
    () => (isAudit ? books.map((book) => inUtf8(book, encoding)) : []),
    [isAudit, books, encoding],
  );
  const audit = useAudit(audited, reading);

  const file = useMemo(() => {
    if (isAudit) return undefined;
    if (isPasted) return pasted.trim() ? textFile(tc("file name", "Pasted text"), pasted) : undefined;
    return chosen && inUtf8(chosen, encoding);
  }, [isAudit, isPasted, pasted, chosen, encoding]);
  const refusal = useMemo(() => refusalOf(file), [file]);
  const subject = useMemo(() => (file && !refusal ? { file, reading } : undefined), [file, refusal, reading]);
  const request = useMemo(() => subject && requestFor(subject, "check", { json: true }), [subject]);
  const job = useLiveJob<CheckedGrid>(request, "long");
  const { outcome } = isAudit ? audit.job : job;
  const messages = useMemo(() => (refusal ? [refusal] : (outcome?.messages ?? [])), [refusal, outcome]);

  // What was said of one file would misread another. The same name is the same file, mended.
  function takeFile(next: NamedFile | undefined): void {
    if (isPasted || (chosen && next?.name !== chosen.name)) {
      changeReading(USUAL_READING);
      changeSource({ isPasted: false, encoding: "" });
    } else if (!chosen) changeReading(EVERYWHERE);
    setFiles(next ? [next] : []);
  }

  function takeSource(changes: Partial<SourceState>): void {
    if ("isPasted" in changes) changeReading(USUAL_READING);
    changeSource(changes);
  }

  return (
    <Form messages={messages}>
      <div class="stack">
        <div class="stack tight">
          <h1>{t("Check a workbook")}</h1>
          <p class="lead">{t("Find the puzzles in a spreadsheet, and see what is right and what is wrong.")}</p>
        </div>
        <div class="split">
          <div class="card stack check-source">
            <Source
              source={source}
              file={chosen}
              onChange={takeSource}
              onFile={takeFile}
              books={books}
              onBooks={setBooks}
            />
            {file && (
              <TextField
                option="number"
                placeholder={t("Every puzzle")}
                isNumber
                value={reading.number}
                onChange={(number) => changeReading({ number: number.trim() })}
              />
            )}
            {!isPasted && <EncodingField value={encoding} onChange={(value) => changeSource({ encoding: value })} />}
            <ReadingOptions reading={reading} onChange={changeReading} />
          </div>
          {refusal && <Messages />}
          {isAudit && <Audit {...audit} />}
          {!file && !isAudit && <Introduction onExample={takeFile} />}
          {subject && request && (
            <Results
              key={subject.file.name}
              subject={subject}
              job={job}
              onRetry={() => void job.start(request)}
              onPlaces={changeReading}
            />
          )}
        </div>
      </div>
    </Form>
  );
}
