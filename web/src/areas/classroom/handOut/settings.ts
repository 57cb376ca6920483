/** What is to be made, and the job that makes it. */
import { Code, errorMessage, type JobRequest, type Message, type NamedFile } from "../../../engine/job";
import { levelChoices } from "../../../lib/choices";
import { kindNamed, squaresOf } from "../../../lib/kinds";
import { documentLanguage } from "../../../lib/languages";
import { saidOf } from "../../../lib/places";
import { wholeNumber } from "../../../lib/wholeNumber";
import { asSentence, t, tc, tn } from "../../../lib/words";
import { ALL_OPERATIONS, operationsFor, operationsProblem } from "../../../ui/OperationsField";
import { lookProblem, usualLook, withLook, type LookFiles, type LookSettings } from "../look";
import { FOLDER, KEY_NAME } from "./madeClass";
import { languagesOf, ROSTER_NAME, rosterFile, type Row } from "./pupils";

/** In the list of levels, the choice of a number for each. */
export const MIXED = "mixed";
/** Of all the puzzles together. Every file is held in memory, several times over, until it is downloaded. */
const MOST_SQUARES = 500_000;
/** The library's own seeds are no longer, so that a spreadsheet can keep one. */
const SEEDS = 10n ** 15n;

export interface Settings extends LookSettings {
  level: string;
  count: string;
  levelCounts: Record<string, string>;
  technique: string;
  instructions: string;
  isOneFile: boolean;
  isSame: boolean;
  helpLevel: string;
  perPage: string;
  symmetry: string;
  hasTallBoxes: boolean;
  operations: string;
}

export function usualSettings(): Settings {
  return {
    ...usualLook(),
    level: "easy",
    count: "1",
    levelCounts: { easy: "1", medium: "1" },
    technique: "",
    instructions: "",
    isOneFile: false,
    isSame: false,
    helpLevel: "conflicts",
    perPage: "",
    symmetry: "",
    hasTallBoxes: false,
    operations: ALL_OPERATIONS,
  };
}

export function labels(): Record<string, string> {
  return { level: t("Level of the class"), count: t("Puzzles each") };
}

export function drawClassSeed(): string {
  const [random = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return String(random % SEEDS);
}

export interface Order extends LookFiles {
  pupils: readonly Row[];
  settings: Settings;
  avoided: readonly NamedFile[];
  /** The file of the teacher's own, if any. */
  puzzles: readonly NamedFile[];
}

export function isMixed({ level, technique }: Settings): boolean {
  return level === MIXED && !technique;
}

function mixOf({ levelCounts }: Settings): { level: string; count: number }[] {
  return levelChoices()
    .map(({ value }) => ({ level: value, count: wholeNumber(levelCounts[value] ?? "") }))
    .filter(({ count }) => count !== 0);
}

function countOf(settings: Settings): number {
  return isMixed(settings)
    ? mixOf(settings).reduce((sum, { count }) => sum + count, 0)
    : wholeNumber(settings.count || "1");
}

function levelOptions(settings: Settings): JobRequest["options"] {
  const { technique } = settings;
  if (!isMixed(settings)) return { technique, level: !technique && settings.level, count: settings.count.trim() };
  const levels = mixOf(settings).map(({ level, count }) => `${level}:${count}`);
  return { level: levels.join(",") };
}

function newPuzzleOptions({ settings, avoided }: Order): JobRequest["options"] {
  const traits = kindNamed(settings.kind);
  return {
    kind: settings.kind,
    size: settings.size,
    ...levelOptions(settings),
    symmetry: traits.options.includes("symmetry") && settings.symmetry,
    box: settings.hasTallBoxes && traits.tallBoxes?.[settings.size],
    operations: operationsFor(settings.kind, settings.operations),
    avoid: avoided,
  };
}

export function classRequest(order: Order, seed: string): JobRequest {
  const { pupils, settings } = order;
  const [puzzles] = order.puzzles;
  const request = {
    job: "class",
    inputs: [rosterFile(pupils)],
    printed: [...pupils.map(({ name }) => name), settings.title, settings.instructions, settings.typedSymbols].join(""),
    languages: languagesOf(pupils),
    labels: labels(),
    options: {
      output: FOLDER,
      "all-rows": true,
      "name-column": "Name",
      ...(puzzles ? { puzzles } : newPuzzleOptions(order)),
      instructions: settings.instructions.trim(),
      "one-file": settings.isOneFile,
      same: settings.isSame,
      "help-level": settings.helpLevel,
      "per-page": settings.perPage,
      seed,
    },
  };
  return withLook(request, settings, order);
}

const KEY_PATH = `${FOLDER}/${KEY_NAME}`;

/** How the page's own list was read is no news, and neither it nor the folder has a name that the teacher has seen. */
export function forTheTeacher(messages: readonly Message[]): Message[] {
  return (
    messages
      .filter(({ code, text }) => code !== Code.choice || saidOf(ROSTER_NAME, text) === undefined)
      // TRANSLATORS: stands in a message, in place of the name of the class’s key.
      .map((message) => ({ ...message, text: message.text.replace(KEY_PATH, tc("file name", "the key")) }))
      .map((message) => {
        const [said] = [ROSTER_NAME, FOLDER, asSentence(FOLDER)].flatMap((name) => saidOf(name, message.text) ?? []);
        return said ? { ...message, text: asSentence(said) } : message;
      })
  );
}

/** A text that differs whenever the files would, for the same pupils. */
export function signatureOf({ settings, avoided, puzzles, pictures, font }: Order, seed: string): string {
  const files = [avoided, puzzles, pictures, font].map((list) => list.map(({ name, bytes }) => [name, bytes.length]));
  return JSON.stringify([settings, documentLanguage(settings.language), files, seed]);
}

function sizeRefusal({ pupils, settings }: Order): Message | undefined {
  const squaresFor = ({ kind, size, count }: Row) =>
    (wholeNumber(count ?? "") || countOf(settings)) * squaresOf(kind || settings.kind, size || settings.size);
  if (!(pupils.reduce((sum, pupil) => sum + squaresFor(pupil), 0) > MOST_SQUARES)) return undefined;
  const text = tn(
    "A browser can make {count} puzzle of this size at once. Choose fewer, or split the list into classes.",
    "A browser can make {count} puzzles of this size at once. Choose fewer, or split the list into classes.",
    Math.floor(MOST_SQUARES / squaresOf(settings.kind, settings.size)),
  );
  return errorMessage(Code.limit, text, "count");
}

/** What the page can tell before the job starts. */
export function refusalOf(order: Order): Message | undefined {
  const { settings } = order;
  if (order.puzzles.length) return lookProblem(settings, order);
  if (isMixed(settings) && !(countOf(settings) > 0))
    return errorMessage(Code.usage, t("Type a whole number, 1 or more."), "count");
  return sizeRefusal(order) ?? operationsProblem(settings.kind, settings.operations) ?? lookProblem(settings, order);
}
