/** All that the user has chosen in this area. Numbers are kept as typed. */
import { useEffect, useState } from "preact/hooks";
import type { NamedFile } from "../../engine/job";
import { usualPaper } from "../../lib/choices";
import { kinds } from "../../lib/kinds";
import { drawSeed } from "../../lib/seeds";
import { useStored } from "../../lib/stored";
import { useTabFiles } from "../../lib/tabFiles";
import { t } from "../../lib/words";
import { ALL_OPERATIONS } from "../../ui/OperationsField";
import { usualChapters } from "./chapters";

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- Settings is derived from it
export function usualSettings() {
  const [kind] = kinds();
  return {
    /** "sheet", "book" or "own". */
    product: "sheet",
    kind: kind.value,
    size: String(kind.usualSize),
    level: "easy",
    /** It takes the place of the levels. */
    technique: "",
    sheetPages: "1",
    sheetPerPage: "4",
    levelCounts: { easy: "18", medium: "18" } as Record<string, string>,
    /** Whether a book is made of `chapters`, in place of the kind, size and levels above. */
    hasPlan: false,
    chapters: usualChapters(),
    title: t("My puzzle book"),
    /** The title that a book began with, in the language that the page then had. */
    usualTitle: t("My puzzle book"),
    ownTitle: "",
    /** "" for the page's. */
    language: "",
    author: "",
    subtitle: "",
    isbn: "",
    year: "",
    introduction: "",
    /** Files that a plan or a book's workbook names, until the user chooses others. */
    namedIntroduction: "",
    namedLogo: "",
    namedFont: "",
    style: "classic",
    paper: usualPaper(),
    typedPaper: "6x9in",
    perPage: "",
    answersPerPage: "",
    hasAnswers: true,
    isLargePrint: false,
    symbols: "",
    typedSymbols: "",
    hasTiles: true,
    startNumber: "",
    isBooklet: false,
    firstDate: "",
    printer: "",
    stock: "white",
    backText: "",
    coverColour: "",
    hasTallBoxes: false,
    symmetry: "",
    clues: "",
    isBalanced: false,
    isMinimal: false,
    operations: ALL_OPERATIONS,
    /** "", "drawn" or "file". */
    patternSource: "",
    /** 1 to show and 0 to hide, row by row. */
    drawnPattern: "",
    acceptsAnyLevel: true,
    layout: "book",
    isPlain: false,
    pictureFormat: "png",
    pictureWidth: "",
    dpi: "",
    /** The job for the user's own puzzles. */
    treatment: "convert",
    shuffles: "4",
    /** The moves that shuffles may not use. */
    barredMoves: [] as string[],
    repairs: true,
  };
}
export type Settings = ReturnType<typeof usualSettings>;

/** What belongs to one sitting. The seed does, or next week's sheet would be this week's. */
const USUAL_WORK = {
  seed: "",
  page: "puzzles",
  pasted: "",
  encoding: "",
  sheet: "",
  range: "",
  number: "",
  readKind: "",
  box: "",
  allGiven: false,
  skipsFaulty: false,
};
export type Work = typeof USUAL_WORK;

export type FileRole = "own" | "avoided" | "pattern" | "chapters" | "introduction" | "logo" | "font" | "pictures";

export interface Choices {
  settings: Settings;
  work: Work;
  files: Record<FileRole, readonly NamedFile[]>;
  /** What the user's own file holds, if it is a book's workbook. `settings` then shows it. */
  stored?: { settings: Partial<Settings>; printed: string };
}

export interface ChoiceProps extends Choices {
  change: (changes: Partial<Settings>) => void;
  changeWork: (changes: Partial<Work>) => void;
  changeFiles: Record<FileRole, (files: readonly NamedFile[]) => void>;
}

export function useChoices(): ChoiceProps {
  const [settings, change] = useStored("device", "make", usualSettings());
  const usualTitle = t("My puzzle book");
  if (settings.usualTitle !== usualTitle)
    change({ usualTitle, ...(settings.title === settings.usualTitle && { title: usualTitle }) });
  const [firstSeed] = useState(drawSeed);
  const [work, changeWork] = useStored("tab", "make", { ...USUAL_WORK, seed: firstSeed });
  useEffect(() => changeWork({}), [changeWork]);
  const [own, changeOwn] = useTabFiles("make.own");
  const [avoided, changeAvoided] = useTabFiles("make.avoided");
  const [pattern, changePattern] = useTabFiles("make.pattern");
  const [chapters, changeChapters] = useTabFiles("make.chapters");
  const [introduction, changeIntroduction] = useTabFiles("make.introduction");
  const [pictures, changePictures] = useTabFiles("make.pictures");
  const [logo, changeLogo] = useTabFiles("make.logo");
  const [font, changeFont] = useTabFiles("make.font");
  return {
    settings,
    work,
    files: { own, avoided, pattern, chapters, introduction, logo, font, pictures },
    change,
    changeWork,
    changeFiles: {
      own: changeOwn,
      avoided: changeAvoided,
      pattern: changePattern,
      chapters: changeChapters,
      introduction: changeIntroduction,
      logo: changeLogo,
      font: changeFont,
      pictures: changePictures,
    },
  };
}
