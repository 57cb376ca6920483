/** A book's chapters, and the plan that the library is given for them. docs/plans.md describes plans. */
import { Code, errorMessage, type Message, type NamedFile } from "../../engine/job";
import { textFile } from "../../lib/files";
import { CONTRASTING_KIND, kindNamed } from "../../lib/kinds";
import { saidOf } from "../../lib/places";
import { wholeNumber } from "../../lib/wholeNumber";
import { t } from "../../lib/words";

/** The plan's headings, in the order of its columns. */
const HEADINGS = {
  name: "Chapter",
  kind: "Kind",
  size: "Size",
  level: "Level",
  count: "Count",
  perPage: "Per page",
  symbols: "Symbols",
  operations: "Operations",
  symmetry: "Symmetry",
  file: "File",
};
export type Column = keyof typeof HEADINGS;
const COLUMNS = Object.keys(HEADINGS) as Column[];

/** Each field is a cell's text. The `id` stays with a chapter as it moves. */
export type Chapter = Record<Column, string> & { id: number };

export const PLAN_NAME = "plan.csv";
const FIRST_ROW = 2;

/** The fields that say what to make, as they begin. */
export const NEW_PUZZLES = { kind: "sudoku", size: "9", level: "easy", count: "12", operations: "", symmetry: "" };
export const NO_NEW_PUZZLES = { kind: "", size: "", level: "", count: "", operations: "", symmetry: "" };

export function usualChapters(): Chapter[] {
  const first = { id: 1, name: "", ...NEW_PUZZLES, perPage: "", symbols: "", file: "" };
  return [first, { ...first, id: 2, kind: CONTRASTING_KIND }];
}

/** Every higher one is free too. */
export function freeId(chapters: readonly Chapter[]): number {
  return Math.max(0, ...chapters.map(({ id }) => id)) + 1;
}

/** Whether a chapter has a field for an option that only some kinds take. */
export function takes(chapter: Chapter, option: "symbols" | "operations" | "symmetry"): boolean {
  return chapter.file ? option === "symbols" : kindNamed(chapter.kind).options.includes(option);
}

/** A spreadsheet would take such a cell for a formula, but for the apostrophe. */
function csvCell(text: string): string {
  return text && `"${text.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
}

/** It begins with the mark that Excel needs to show accents. Each of the `settings` is a name and a value. */
export function planFile(chapters: readonly Chapter[], settings: string[][] = []): NamedFile {
  const rows = [
    Object.values(HEADINGS),
    ...chapters
      .map((chapter) => ({ ...chapter, count: String(wholeNumber(chapter.count) || chapter.count) }))
      .map((chapter) => COLUMNS.map((column) => chapter[column].trim())),
    ...(settings.length ? [[], ["Setting", "Value"], ...settings] : []),
  ];
  return textFile(PLAN_NAME, `\ufeff${rows.map((row) => `${row.map(csvCell).join(",")}\r\n`).join("")}`);
}

/** What stands for an option in a chapter's field, so that <Form> brings the field its errors. */
export function fieldOf(chapter: Chapter, column: Column): string {
  return `${column} of chapter ${chapter.id}`;
}

export function chapterProblems(chapters: readonly Chapter[], files: readonly NamedFile[]): Message[] {
  return chapters.flatMap((chapter) => {
    const { file, count } = chapter;
    if (!file && !wholeNumber(count))
      return errorMessage(Code.usage, t("Type a whole number, 1 or more."), fieldOf(chapter, "count"));
    if (file && !files.some(({ name }) => name === file))
      return errorMessage(
        Code.usage,
        t("Choose {name}: this chapter’s puzzles are in it.", { name: file }),
        fieldOf(chapter, "file"),
      );
    return [];
  });
}

/** What the library calls each cell of a chapter's row, and then the whole row. */
function placesIn(row: number): string[] {
  const cells = COLUMNS.map((_, column) => `${String.fromCharCode("A".charCodeAt(0) + column)}${row}`);
  return [...cells, t("row %d").replace(/%(1\$)?d/, String(row))];
}

/** The chapter that a message is about, by its index; its column, if it names one; and the rest of its text. */
function placed(message: Message, chapterCount: number): { index: number; column?: Column; text: string } | undefined {
  const ofPlan = saidOf(PLAN_NAME, message.text);
  for (let index = 0; ofPlan && index < chapterCount; index++)
    for (const [at, place] of placesIn(FIRST_ROW + index).entries()) {
      const text = saidOf(place, ofPlan);
      if (text !== undefined) return { index, column: COLUMNS[at], text };
    }
  return undefined;
}

/** The user sees no cells, so a message about one becomes a message about its field. */
export function besideChapter(message: Message, chapters: readonly Chapter[]): Message {
  const place = placed(message, chapters.length);
  const chapter = place && chapters[place.index];
  if (!chapter) return message;
  const column =
    place.column ?? COLUMNS.find((each) => HEADINGS[each].toLowerCase().replace(" ", "-") === message.option);
  const text = t("Chapter {number}: {text}", { number: place.index + 1, text: place.text });
  const isForAllFiles = message.option === "encoding" || message.option === "skip-faulty";
  return { ...message, text, option: column && !isForAllFiles ? fieldOf(chapter, column) : message.option };
}
