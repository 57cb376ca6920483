import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { numberText, t } from "../../lib/words";
import { PageStep } from "../../ui/PageStep";
import type { Part, PreviewRecord } from "./usePreview";

/** A list of mixed sizes can have a part for every puzzle. */
const MOST_LISTED_PARTS = 40;

export function partName(part: Part): string {
  const fronts: Record<string, string> = {
    title: t("Title page"),
    copyright: t("Copyright"),
    contents: t("Contents"),
    introduction: t("Introduction"),
    rules: t("How to play"),
    blank: t("Blank page"),
  };
  if (part.role === "opener") return t("{chapter}, opening page", { chapter: part.heading ?? "" });
  return part.heading ?? fronts[part.role] ?? "";
}

export function partAt(record: PreviewRecord, page: number): Part | undefined {
  return record.parts.find((part) => page <= part.last_page);
}

function PartList({ record, page, onPage }: PagerProps): JSX.Element {
  const current = partAt(record, page);
  const firstAnswers = record.parts.find((part) => part.role === "answers");
  const listed = record.parts
    .filter((part) => part === current || (part.role !== "blank" && part.role !== "opener"))
    .filter((part, at) => at < MOST_LISTED_PARTS || part === current || part === firstAnswers);
  return (
    <select
      aria-label={t("Go to")}
      value={current?.first_page}
      onChange={(event) => onPage(Number(event.currentTarget.value))}
    >
      {listed.map((part) => (
        <option key={part.first_page} value={part.first_page}>
          {partName(part)}
        </option>
      ))}
    </select>
  );
}

interface PagerProps {
  record: PreviewRecord;
  page: number;
  onPage: (page: number) => void;
}

export function Pager(props: PagerProps): JSX.Element {
  const { record, page, onPage } = props;
  const [typed, setTyped] = useState<string | undefined>(undefined);

  function onTyped(text: string): void {
    setTyped(text);
    if (/^\d+$/.test(text) && Number(text) > 0) onPage(Math.min(Number(text), record.pages));
  }

  return (
    <div class="make-pager" role="group" aria-label={t("Pages")}>
      <PartList {...props} />
      <PageStep by={-1} page={page} pages={record.pages} onPage={onPage} />
      <input
        type="text"
        inputMode="numeric"
        // TRANSLATORS: names the field for the page’s number. {pages} is how many there are.
        aria-label={t("Page, of {pages}", { pages: record.pages })}
        style={{ "--digits": String(record.pages).length }}
        value={typed ?? String(page)}
        onInput={(event) => onTyped(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      <span aria-hidden="true">/ {numberText(record.pages)}</span>
      <PageStep by={1} page={page} pages={record.pages} onPage={onPage} />
    </div>
  );
}
