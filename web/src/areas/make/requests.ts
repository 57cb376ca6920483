/** From the user's choices to the library's jobs. A choice whose field is hidden is never sent. */
import { Code, errorMessage, type JobRequest, type Message, type NamedFile } from "../../engine/job";
import { levelChoices } from "../../lib/choices";
import { kindNamed } from "../../lib/kinds";
import { textFile } from "../../lib/files";
import { documentLanguage } from "../../lib/languages";
import { picturesInUse, symbolsProblem } from "../../lib/symbols";
import { wholeNumber } from "../../lib/wholeNumber";
import { t, tc } from "../../lib/words";
import { inUtf8 } from "../../ui/EncodingField";
import { operationsFor, operationsProblem } from "../../ui/OperationsField";
import { chapterProblems, planFile } from "./chapters";
import { absentFiles, pageOptions, paperOf, type Options } from "./pageOptions";
import type { Choices, Settings, Work } from "./settings";

const LARGEST_BOOK = 100_000;
export const MOVES = ["bands", "stacks", "rows", "columns", "mirror", "rotate", "digits"] as const;

export function isOwn(settings: Settings): boolean {
  return settings.product === "own";
}

export function isPlanned(settings: Settings): boolean {
  return settings.product === "book" && settings.hasPlan;
}

/** Whether the puzzles' kind takes an option that only some do. */
export function offers({ settings, work }: Choices, option: string): boolean {
  if (isPlanned(settings)) return option === "symbols";
  return kindNamed(kindInUse(settings, work)).options.includes(option);
}

export function kindInUse(settings: Settings, work: Work): string {
  return kindNamed(isOwn(settings) ? work.readKind : settings.kind).value;
}

export function choosesGivens(settings: Settings): boolean {
  return isOwn(settings) ? settings.treatment === "mask" : !isPlanned(settings);
}

export function offersTechnique(settings: Settings): boolean {
  return !isOwn(settings) && !isPlanned(settings);
}

export function techniqueOf(settings: Settings): string {
  return offersTechnique(settings) ? settings.technique : "";
}

export function usesSeed(settings: Settings): boolean {
  return !isOwn(settings) || settings.treatment !== "convert";
}

export function patternSource(choices: Choices): string {
  return offers(choices, "pattern") ? choices.settings.patternSource : "";
}

/** A chequerboard until the user has drawn one of this size. */
export function drawnPattern({ drawnPattern, size }: Settings): string {
  const side = Number(size);
  if (drawnPattern.length === side * side) return drawnPattern;
  return Array.from({ length: side * side }, (_, at) => (Math.floor(at / side) + (at % side) + 1) % 2).join("");
}

function patternFile(choices: Choices): NamedFile | undefined {
  const { settings, files, work } = choices;
  const [file] = files.pattern;
  // The folder tells it from any other file of the same name.
  if (patternSource(choices) === "file")
    return file && inUtf8({ ...file, name: `pattern/${file.name}` }, work.encoding);
  if (!patternSource(choices)) return undefined;
  return textFile(
    tc("file name", "The pattern"),
    drawnPattern(settings).replace(new RegExp(`.{${settings.size}}`, "g"), "$&\n"),
  );
}

/** Whether a choice settles the givens so far that few levels are left. */
export function fixesGivens(choices: Choices): boolean {
  if (patternSource(choices)) return true;
  const { clues, minimal } = givensOptions(choices);
  return Boolean(clues || minimal);
}

export function isLevelOpen(choices: Choices): boolean {
  return fixesGivens(choices) && choices.settings.acceptsAnyLevel;
}

/** How many new puzzles there are to be of each sort. */
export function orders(settings: Settings): { kind: string; size: string; level: string; count: number }[] {
  const { kind, size, chapters } = settings;
  if (isPlanned(settings))
    return chapters.filter(({ file }) => !file).map((chapter) => ({ ...chapter, count: wholeNumber(chapter.count) }));
  if (settings.product === "sheet")
    return [
      { kind, size, level: settings.level, count: wholeNumber(settings.sheetPages) * Number(settings.sheetPerPage) },
    ];
  return levelChoices()
    .map(({ value }) => ({ kind, size, level: value, count: wholeNumber(settings.levelCounts[value] ?? "") }))
    .filter(({ count }) => count !== 0);
}

export function totalOrdered(settings: Settings): number {
  return orders(settings).reduce((total, { count }) => total + count, 0);
}

function givensOptions(choices: Choices): Options {
  const { settings, work } = choices;
  const minimal = offers(choices, "minimal") && settings.isMinimal;
  if (patternSource(choices)) return { pattern: patternFile(choices) };
  return {
    minimal,
    clues: offers(choices, "clues") && settings.clues.trim(),
    operations: operationsFor(kindInUse(settings, work), settings.operations),
    symmetry: offers(choices, "symmetry") && settings.symmetry,
    balanced: offers(choices, "balanced") && settings.isBalanced,
  };
}

function newPuzzles(choices: Choices): JobRequest {
  const { settings, work, files } = choices;
  const levels = orders(settings).map(({ level, count }) => `${level}:${count}`);
  const options = {
    kind: settings.kind,
    size: settings.size,
    box: settings.hasTallBoxes && kindNamed(settings.kind).tallBoxes?.[settings.size],
    technique: settings.technique,
    ...(isLevelOpen(choices) || settings.technique ? { count: totalOrdered(settings) } : { level: levels.join(",") }),
    ...givensOptions(choices),
    avoid: files.avoided.map((file) => inUtf8(file, work.encoding)),
  };
  return { job: "generate", options };
}

function plannedPuzzles({ settings: { chapters }, work, files }: Choices): JobRequest {
  const named = files.chapters.filter(({ name }) => chapters.some(({ file }) => file === name));
  return {
    job: "book",
    inputs: [planFile(chapters)],
    named: named.map((file) => inUtf8(file, work.encoding)),
    options: { avoid: files.avoided.map((file) => inUtf8(file, work.encoding)), "skip-faulty": work.skipsFaulty },
  };
}

export function ownInputs({ files, work }: Choices): NamedFile[] {
  const pasted = work.pasted.trim() ? [textFile(tc("file name", "Pasted text"), work.pasted)] : [];
  return [...files.own.map((file) => inUtf8(file, work.encoding)), ...pasted];
}

export function readingOptions(work: Work): Options {
  const { sheet, range, box, readKind, number } = work;
  return { sheet, range: range.trim(), number: number.trim(), box, kind: readKind, "all-given": work.allGiven };
}

function treatmentOptions(choices: Choices): Options {
  const { treatment, shuffles, barredMoves, level, repairs } = choices.settings;
  if (treatment === "mask") {
    const repair = Boolean(patternSource(choices)) && repairs;
    return { level: !isLevelOpen(choices) && level, ...givensOptions(choices), repair };
  }
  if (treatment !== "shuffle") return {};
  const moves = MOVES.filter((move) => !barredMoves.includes(move));
  return { count: shuffles.trim(), only: offers(choices, "only") && barredMoves.length > 0 && moves.join(",") };
}

function ownPuzzles(choices: Choices): JobRequest {
  const { settings, work } = choices;
  const options = { ...readingOptions(work), "skip-faulty": work.skipsFaulty, ...treatmentOptions(choices) };
  return { job: settings.treatment, inputs: ownInputs(choices), options };
}

/** The fields that go by another name here than in the rest of the page. */
export function ownLabels({ settings, work }: Choices): Record<string, string> {
  const counts: Record<string, string> = { sheet: t("Pages of puzzles"), own: t("Look-alikes of each") };
  return {
    count: counts[settings.product] ?? (settings.hasPlan ? t("How many") : t("Puzzles of each level")),
    clues: kindNamed(kindInUse(settings, work)).hasOtherClues ? t("Number of clues") : t("Number of givens"),
  };
}

export function withOptions(request: JobRequest, options: Options): JobRequest {
  return { ...request, options: { ...request.options, ...options } };
}

/** What is printed without being an option's text. */
function printedText({ settings, files, stored, work }: Choices): string {
  const introductions = files.introduction.map((file) => new TextDecoder().decode(inUtf8(file, work.encoding).bytes));
  const chapters = isPlanned(settings) ? settings.chapters.map(({ name, symbols }) => name + symbols) : [];
  return [settings.introduction, ...introductions, ...chapters, stored?.printed].join("");
}

/** The book with no output yet. The preview and every download begin from this, so they have the same puzzles. */
export function bookRequest(choices: Choices): JobRequest {
  const { settings, work } = choices;
  const puzzles = isOwn(settings) ? ownPuzzles(choices) : (isPlanned(settings) ? plannedPuzzles : newPuzzles)(choices);
  const seed = usesSeed(settings) && work.seed.trim();
  const pictures = offers(choices, "symbols") ? picturesInUse(settings, choices.files.pictures) : [];
  const named = [...(puzzles.named ?? []), ...pictures];
  return withOptions(
    {
      ...puzzles,
      named,
      labels: ownLabels(choices),
      printed: printedText(choices),
      languages: [documentLanguage(settings.language)],
      style: settings.style,
    },
    { ...pageOptions(choices), ...(!offers(choices, "symbols") && { symbols: "" }), seed },
  );
}

/** What must be mended before the library is asked, mostly since it would take an empty field for its default. */
export function findProblems(choices: Choices): Message[] {
  const { settings, work, files } = choices;
  const total = isOwn(settings) || isPlanned(settings) ? 1 : totalOrdered(settings);
  const isShuffled = isOwn(settings) && settings.treatment === "shuffle";
  const checks: [isWrong: boolean, option: string, text: string][] = [
    [!(total > 0) || (isShuffled && !settings.shuffles.trim()), "count", t("Type a whole number, 1 or more.")],
    [total > LARGEST_BOOK, "count", t("One book holds up to {most} puzzles. Make several.", { most: LARGEST_BOOK })],
    [usesSeed(settings) && !work.seed.trim(), "seed", t("Type a number, or press “Different puzzles”.")],
    // TRANSLATORS: keep 6x9in as it is: it is typed.
    [!paperOf(settings), "paper", t("Type a size, such as 6x9in.")],
    [
      choosesGivens(settings) && patternSource(choices) === "file" && !files.pattern.length,
      "pattern",
      t("Choose the file that holds the pattern."),
    ],
    [
      isShuffled && offers(choices, "only") && MOVES.every((move) => settings.barredMoves.includes(move)),
      "only",
      t("Tick at least one move."),
    ],
  ];
  const problems = checks
    .filter(([isWrong]) => isWrong)
    .map(([, option, text]) => errorMessage(Code.usage, text, option));
  problems.push(...absentFiles(choices));
  if (isPlanned(settings)) problems.push(...chapterProblems(settings.chapters, files.chapters));
  const operations = choosesGivens(settings) && operationsProblem(kindInUse(settings, work), settings.operations);
  const symbols = offers(choices, "symbols") && symbolsProblem(settings, files.pictures);
  return [...problems, ...[operations, symbols].flatMap((problem) => problem || [])];
}
