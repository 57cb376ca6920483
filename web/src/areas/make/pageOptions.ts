/** Between the settings that shape a book's pages and the library's options, in both directions. */
import { AWAY, Code, errorMessage, type JobRequest, type Message, type NamedFile } from "../../engine/job";
import { TYPED, paperChoices, type Choice } from "../../lib/choices";
import { ending, textFile } from "../../lib/files";
import { documentLanguage } from "../../lib/languages";
import { symbolSettings, symbolsText } from "../../lib/symbols";
import { ENGLISH, t, tc } from "../../lib/words";
import { inUtf8 } from "../../ui/EncodingField";
import { usualSettings, type Choices, type Settings } from "./settings";

export type Options = NonNullable<JobRequest["options"]>;

/** The settings that hold an option's text as it is. */
const TEXTS = {
  author: "author",
  subtitle: "subtitle",
  isbn: "isbn",
  year: "year",
  style: "style",
  "per-page": "perPage",
  "answers-per-page": "answersPerPage",
  "start-number": "startNumber",
  dates: "firstDate",
  printer: "printer",
  stock: "stock",
  "back-text": "backText",
  "cover-colour": "coverColour",
} as const;

export const NAMED_FILES = { introduction: "namedIntroduction", logo: "namedLogo", font: "namedFont" } as const;
export type NamedRole = keyof typeof NAMED_FILES;

/** All that settingsOf() takes. */
export const HELD_OPTIONS = [
  ...Object.keys({ ...TEXTS, ...NAMED_FILES }),
  "title",
  "language",
  "paper",
  "symbols",
  "no-answers",
  "no-tiles",
  "large-print",
  "booklet",
];

/** Their fields are hidden until there is a title. */
const TITLED = ["author", "subtitle", "isbn", "year", "introduction", "logo", "back-text", "cover-colour"];

const TRIM_SIZES_IN_INCHES = [
  [5, 8],
  [5.5, 8.5],
  [6, 9],
  [7, 10],
  [8, 10],
] as const;

export function listedPapers(): Choice[] {
  const trims = TRIM_SIZES_IN_INCHES.map(([width, height]) => ({
    value: `${width}x${height}in`,
    // TRANSLATORS: "in" is inches.
    label: t("Paperback, {width} × {height} in", { width, height }),
  }));
  return [...paperChoices(), ...trims];
}

const HALVES: [string, string][] = [
  ["a4", "a5"],
  ["letter", "5.5x8.5in"],
];

/** The sheets that go into the user's printer stay the same. */
export function paperFor(isBooklet: boolean, paper: string): string {
  const [whole, half] = HALVES.find((pair) => pair.includes(paper)) ?? [paper, paper];
  return isBooklet ? half : whole;
}

/** A typed "6 × 9 in" or "14,8x21cm" is written as the library writes it. */
export function asLength(typed: string): string {
  return typed.replace(/\s/g, "").replace("×", "x").replace(/,/g, ".");
}

export function paperOf({ paper, typedPaper }: Settings): string {
  return paper === TYPED ? asLength(typedPaper) : paper;
}

/** The user's own puzzles begin with no title, since one would sort them. */
export function titleSetting(settings: Settings): "title" | "ownTitle" {
  return settings.product === "own" ? "ownTitle" : "title";
}

export function titleOf(settings: Settings): string {
  return settings.product === "sheet" ? "" : settings[titleSetting(settings)].trim();
}

export function textOptions(settings: Settings, pictures: readonly NamedFile[]): Options {
  const texts = Object.entries(TEXTS).map(([option, name]): [string, string] => [option, settings[name].trim()]);
  return {
    ...Object.fromEntries(texts),
    ...(settings.product === "sheet" && { "per-page": settings.sheetPerPage, printer: "", stock: "" }),
    ...(!settings.hasAnswers && { "answers-per-page": "" }),
    title: titleOf(settings),
    language: documentLanguage(settings.language),
    paper: paperOf(settings),
    "no-answers": !settings.hasAnswers,
    "large-print": settings.isLargePrint,
    booklet: settings.isBooklet,
    symbols: symbolsText(settings, pictures),
    "no-tiles": !settings.hasTiles,
    introduction: settings.introduction.trim(),
    logo: settings.namedLogo,
    font: settings.namedFont,
  };
}

/** A book's workbook has its own settings, which hold unless the user has changed them. */
function changedOptions({ settings, files }: Choices, stored: Partial<Settings>): Options {
  const before = textOptions({ ...settings, ...stored }, []);
  const changed = Object.entries(textOptions(settings, files.pictures)).filter(
    ([option, value]) => value !== before[option],
  );
  return Object.fromEntries(changed.map(([option, value]) => [option, value === false ? "no" : value || AWAY]));
}

function introductionOf({ files, work }: Choices, typed: Options[string]): Options[string] {
  const [file] = files.introduction;
  if (file) return inUtf8(file, work.encoding);
  return typed && typeof typed === "string" ? textFile(`${tc("file name", "introduction")}.md`, typed) : typed;
}

export function pageOptions(choices: Choices): Options {
  const { settings, files, stored } = choices;
  const texts = stored ? changedOptions(choices, stored.settings) : textOptions(settings, files.pictures);
  const options = {
    // A workbook that names no language is in English, whatever the user's own words are for.
    language: settings.language === ENGLISH ? ENGLISH : undefined,
    ...texts,
    logo: files.logo[0] ?? texts.logo,
    font: files.font[0] ?? texts.font,
    introduction: introductionOf(choices, texts.introduction),
  };
  return Object.fromEntries(
    Object.entries(options).filter(
      ([option, value]) => titleOf(settings) || value === AWAY || !TITLED.includes(option),
    ),
  );
}

/** A book's workbook holds its logo and introduction, but not its font. A font may also be named by its family. */
export function absentFiles({ settings, files, stored }: Choices): Message[] {
  return (Object.keys(NAMED_FILES) as NamedRole[]).flatMap((role) => {
    const name = settings[NAMED_FILES[role]];
    const isNeeded = role === "font" ? ending(name) : name && titleOf(settings) && !stored;
    if (!isNeeded || files[role].length) return [];
    return errorMessage(Code.usage, t("This book uses {name}. Choose that file, or remove it here.", { name }), role);
  });
}

/** Every setting of the pages: as these options have it, or as the library has it without them. */
export function settingsOf(options: Record<string, string>): Partial<Settings> {
  const usual = usualSettings();
  const { title = "", paper = options.booklet === "yes" ? "a5" : "a4", symbols = "" } = options;
  const isListed = listedPapers().some(({ value }) => value === paper.toLowerCase());
  return {
    ...Object.fromEntries(
      Object.entries({ ...TEXTS, ...NAMED_FILES }).map(([option, name]) => [name, options[option] ?? usual[name]]),
    ),
    ...symbolSettings(symbols),
    title,
    ownTitle: title,
    language: options.language ?? ENGLISH,
    paper: isListed ? paper.toLowerCase() : TYPED,
    typedPaper: isListed ? usual.typedPaper : paper,
    hasAnswers: options["no-answers"] !== "yes",
    hasTiles: options["no-tiles"] !== "yes",
    isLargePrint: options["large-print"] === "yes",
    isBooklet: options.booklet === "yes",
    introduction: "",
  };
}
