/** A plan that the user keeps: the chapters and the settings in one file, or in a zip with the files that it names. */
import { Code, errorMessage, type JobRequest, type Message, type NamedFile } from "../../engine/job";
import { run } from "../../engine/run";
import { baseName, ending, zipped } from "../../lib/files";
import { kindNamed } from "../../lib/kinds";
import { saidOf } from "../../lib/places";
import { OWN_PICTURES } from "../../lib/symbols";
import { t, tc } from "../../lib/words";
import { zipEntries } from "../../lib/unzip";
import { inUtf8 } from "../../ui/EncodingField";
import { freeId, PLAN_NAME, planFile, type Chapter } from "./chapters";
import { HELD_OPTIONS, settingsOf } from "./pageOptions";
import type { ChoiceProps, Choices, FileRole, Settings } from "./settings";

const MOST_ZIPPED_BYTES = 200 * 2 ** 20;
const USUAL_LEVEL = "medium";

export function keptPlan({ settings }: Choices, book: JobRequest, stem: string): NamedFile {
  const files = [...(book.named ?? [])];
  const rows = Object.entries(book.options ?? {}).flatMap(([option, values]) =>
    [values].flat().flatMap((value) => {
      if (typeof value === "object") files.push(value);
      return value ? [[option, typeof value === "object" ? value.name : value === true ? "yes" : String(value)]] : [];
    }),
  );
  const plan = planFile(settings.chapters, rows);
  const name = tc("file name", "{title} plan", { title: stem });
  return files.length ? zipped(name, [plan, ...files]) : { ...plan, name: `${name}.csv` };
}

type Listed =
  "name" | "kind" | "size" | "level" | "count" | "per_page" | "symbols" | "operations" | "symmetry" | "file";

/** docs/plans.md describes its fields. */
interface PlanRecord {
  chapters: Record<Listed | "row", string | number | null>[];
  mistakes: { cell: string; row: number; field: string | null }[];
  settings: Record<string, string> & { avoid?: string[] };
}

function chapterOf(listed: PlanRecord["chapters"][number], id: number): Chapter {
  const text = (field: Listed, usual = "") => String(listed[field] ?? (listed.file ? "" : usual));
  const kind = kindNamed(text("kind"));
  return {
    id,
    name: text("name"),
    kind: text("kind", kind.value),
    size: text("size", String(kind.usualSize)),
    level: text("level", USUAL_LEVEL),
    count: text("count"),
    perPage: text("per_page"),
    symbols: text("symbols"),
    operations: text("operations"),
    symmetry: text("symmetry"),
    file: fileName(text("file")),
  };
}

/** The page has no folders. */
function fileName(path: string): string {
  return baseName(path.replaceAll("\\", "/"));
}

function filesIn(file: NamedFile): NamedFile[] {
  if (ending(file.name) !== "zip") return [file];
  try {
    const entries = zipEntries(file.bytes);
    if (entries.reduce((sum, { size }) => sum + size, 0) > MOST_ZIPPED_BYTES) return [];
    return entries.map((entry) => ({ ...entry.unpack(), name: baseName(entry.name) }));
  } catch {
    return [];
  }
}

function leftOut({ settings }: PlanRecord, files: NamedFile[]): Message[] {
  const warning = (text: string): Message => ({ code: Code.choice, status: "faults", text });
  const unknown = Object.keys(settings).filter((option) => ![...HELD_OPTIONS, "avoid", "seed"].includes(option));
  const absent = (settings.avoid ?? []).map(fileName).filter((name) => !files.some((file) => file.name === name));
  return [
    ...unknown.map((option) => warning(t("The plan’s setting “{option}” was left out.", { option }))),
    ...absent.map((name) =>
      warning(t("The plan avoids the puzzles of {name}. Add that under “Puzzles to avoid”.", { name })),
    ),
  ];
}

/** All but the mistakes that will show beside a chapter's field. None of them stops the book. */
function remarks({ chapters, mistakes }: PlanRecord, name: string, messages: Message[]): Message[] {
  const inFields = mistakes.filter(({ field, row }) => field && chapters.some((chapter) => chapter.row === row));
  return messages
    .filter(({ text }) => !inFields.some(({ cell }) => saidOf(cell, saidOf(name, text) ?? "") !== undefined))
    .map(({ code, status, text }) => ({ code, status: status === "failed" ? "faults" : status, text }));
}

function takePlan({ chapters, settings }: PlanRecord, files: NamedFile[], props: ChoiceProps): void {
  const { avoid = [], seed, ...options } = settings;
  const firstId = freeId(props.settings.chapters);
  const changes: Partial<Settings> = { chapters: chapters.map((listed, at) => chapterOf(listed, firstId + at)) };
  // A plan of chapters alone says nothing against the title and the paper that are in hand.
  if (Object.keys(options).length) {
    const paths = { logo: options.logo, font: options.font, introduction: options.introduction };
    const names = Object.entries(paths).map(([role, path = ""]): [FileRole, string] => [
      role as FileRole,
      fileName(path),
    ]);
    Object.assign(changes, settingsOf({ ...options, ...Object.fromEntries(names) }), {
      ownTitle: props.settings.ownTitle,
    });
    for (const [role, name] of names) props.changeFiles[role](files.filter((file) => file.name === name));
    const listed = (options.symbols ?? "").split(",").map(fileName);
    if (listed.every((name) => ending(name) === "png")) {
      Object.assign(changes, { symbols: OWN_PICTURES, typedSymbols: "" });
      props.changeFiles.pictures(listed.flatMap((name) => files.find((file) => file.name === name) ?? []));
    }
  }
  const among = (names: string[]) => files.filter(({ name }) => names.includes(name));
  props.changeFiles.chapters(among(changes.chapters?.map(({ file }) => file) ?? []));
  if (avoid.length) props.changeFiles.avoided(among(avoid.map(fileName)));
  props.change(changes);
  props.changeWork({ page: "puzzles", ...(seed && { seed }) });
}

/** Gives what the user should know. A mistake in a chapter is taken as it stands, to be mended beside its field. */
export async function openPlan(file: NamedFile, encoding: string, props: ChoiceProps): Promise<Message[]> {
  const files = filesIn(file);
  const plan = files.find((each) => each === file || each.name === PLAN_NAME);
  if (!plan)
    return [
      errorMessage(
        Code.fileType,
        t("No {plan} could be read from {name}. Unzip it, and open its plan.", { plan: PLAN_NAME, name: file.name }),
      ),
    ];
  const inputs = [inUtf8(plan, encoding)];
  const {
    records: [record],
    messages,
  } = await run<PlanRecord>({ job: "book", inputs, options: { json: true } });
  if (!record?.chapters.length) return messages;
  takePlan(record, files, props);
  return [...remarks(record, plan.name, messages), ...leftOut(record, files)];
}
