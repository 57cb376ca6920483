/** The class as the teacher sees and corrects it, from the `roster` job and to the `class` job. */
import type { NamedFile } from "../../../engine/job";
import { textFile } from "../../../lib/files";
import { t } from "../../../lib/words";

/** docs/rosters.md describes its fields. */
export interface RosterRecord {
  sheet: string | null;
  row: number;
  status: "pupil" | "left-out" | "header";
  name: string | null;
  level: string | null;
  email: string | null;
  id: string | null;
  kind: string | null;
  size: number | null;
  count: number | null;
  large_print: boolean | null;
  language: string | null;
  unknown_level: string | null;
  unknown_kind: string | null;
  unknown_size: string | null;
  unknown_count: string | null;
  unknown_large_print: string | null;
  unknown_language: string | null;
  reason: string | null;
}

/** What a pupil may have of their own, besides a level. */
export const NEEDS = ["kind", "size", "count", "largePrint", "language"] as const;
export type Need = (typeof NEEDS)[number];
type Needs = Partial<Record<Need, string>>;

/** A need is a cell's text, and is unset or "" for that of the class. */
export interface Row extends Needs {
  key: number;
  isPupil: boolean;
  name: string;
  /** "" for the level of the class. */
  level: string;
  email: string;
  id: string;
  /** Its number in the list that was read. */
  number?: number;
  /** Why it is in doubt or left out, as the library or REMOVED names it. */
  reason?: string;
  unknownLevel?: string;
  /** The cells that could not be read. */
  unknown?: Needs;
}

export const REMOVED = "removed";
export const ROSTER_NAME = "pupils.csv";

function needsOf(record: RosterRecord): Partial<Row> {
  return {
    kind: record.kind ?? "",
    size: String(record.size ?? ""),
    count: String(record.count ?? ""),
    largePrint: record.large_print === null ? "" : record.large_print ? "yes" : "no",
    language: record.language ?? "",
    unknown: {
      kind: record.unknown_kind ?? undefined,
      size: record.unknown_size ?? undefined,
      count: record.unknown_count ?? undefined,
      largePrint: record.unknown_large_print ?? undefined,
      language: record.unknown_language ?? undefined,
    },
  };
}

export function hasNeeds(row: Row): boolean {
  return NEEDS.some((need) => row[need] || row.unknown?.[need]);
}

export function rowsOf(records: readonly RosterRecord[]): Row[] {
  return records
    .filter(({ status }) => status !== "header")
    .map((record, key) => ({
      key,
      isPupil: record.status === "pupil",
      name: record.name ?? "",
      level: record.level ?? "",
      email: record.email ?? "",
      id: record.id ?? "",
      ...needsOf(record),
      number: record.row,
      reason: record.reason ?? undefined,
      unknownLevel: record.unknown_level ?? undefined,
    }));
}

export function emptyRow(rows: readonly Row[]): Row {
  const key = rows.reduce((next, row) => Math.max(next, row.key + 1), 0);
  return { key, isPupil: true, name: "", level: "", email: "", id: "" };
}

/** Those who get puzzles. */
export function namedPupils(rows: readonly Row[]): Row[] {
  return rows.filter((row) => row.isPupil && row.name.trim());
}

/** Those that some pupil has for their own. */
export function languagesOf(pupils: readonly { language?: string | null }[]): string[] {
  return [...new Set(pupils.flatMap(({ language }) => language || []))];
}

/** A pupil is a namesake no longer once the earlier one is renamed or taken out. */
export function withoutPastNamesakes(rows: readonly Row[]): Row[] {
  const { compare } = new Intl.Collator(undefined, { sensitivity: "base", ignorePunctuation: true });
  const followsNamesake = (row: Row, index: number) =>
    rows.slice(0, index).some(({ isPupil, name }) => isPupil && compare(name, row.name) === 0);
  return rows.map((row, index) =>
    row.reason === "namesake" && !followsNamesake(row, index) ? { ...row, reason: undefined } : row,
  );
}

/** What was taken for a level may be a first name, as in "Lee, Sam". */
export function renamed({ unknownLevel }: Row, name: string): Partial<Row> {
  const isInName = unknownLevel && name.includes(unknownLevel);
  return { name, reason: undefined, unknownLevel: isInName ? undefined : unknownLevel };
}

export function reasonInWords(reason: string): string {
  const words: Record<string, string> = {
    doubtful: t("This may not be a pupil."),
    "above-header": t("This stands above the headings in your list."),
    hidden: t("This row is hidden in your list."),
    namesake: t("An earlier row has the same name."),
    "shared-id": t("An earlier row has the same ID."),
    "several-lines": t("Several lines in one cell were read as one name."),
    "part-of-name": t("Part of this name could not be read."),
    title: t("It looks like a title."),
    preamble: t("It stands above the headings."),
    heading: t("It looks like a heading."),
    "level-heading": t("It is a heading, and gave nobody that level."),
    note: t("It looks like a note."),
    summary: t("It looks like totals, points or dates."),
    nameless: t("It has no name."),
    error: t("It has an error in place of a name."),
    adult: t("It looks like staff or a parent."),
    inactive: t("This pupil has left, or is not active."),
    "test-account": t("It looks like a test account."),
    repeat: t("An earlier row is the same pupil."),
    [REMOVED]: t("You took this pupil out."),
  };
  return words[reason] ?? reason;
}

const HEADINGS = ["Name", "Level", "Email", "ID", "Kind", "Size", "Count", "Large print", "Language"];

/** In the order of the headings. */
export function cellsOf(row: Row): string[] {
  return [row.name, row.level, row.email, row.id, ...NEEDS.map((need) => row[need]?.trim() ?? "")];
}

/** In the form that the library, told to take all rows, reads as it stands. */
export function rosterFile(pupils: readonly Row[]): NamedFile {
  const lines = [HEADINGS, ...pupils.map(cellsOf)].map((cells) =>
    cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(","),
  );
  return textFile(ROSTER_NAME, lines.join("\n"));
}
