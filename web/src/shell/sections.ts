/** The five things to do, as the navigation and the first page name them. */
import { t, tc } from "../lib/words";
import type { IconName } from "../ui/Icon";

export interface Section {
  area: string;
  icon: IconName;
  shortName: string;
  name: string;
  summary: string;
}

export function sections(): Section[] {
  return [
    {
      area: "make",
      icon: "print",
      // TRANSLATORS: "Make puzzles", under an icon on a phone: 9 letters at most.
      shortName: tc("navigation", "Make"),
      name: t("Make puzzles"),
      summary: t("A sheet for today or a whole book, with answers, ready to print."),
    },
    {
      area: "classroom",
      icon: "class",
      // TRANSLATORS: "Classroom", under an icon on a phone: 9 letters at most.
      shortName: tc("navigation", "Class"),
      name: t("Classroom"),
      summary: t("Give each pupil their own puzzles, then mark the whole class at once."),
    },
    {
      area: "check",
      icon: "check",
      // TRANSLATORS: "Check a workbook", under an icon on a phone: 9 letters at most.
      shortName: tc("navigation", "Check"),
      name: t("Check a workbook"),
      summary: t("Find the mistakes in a grid in a spreadsheet, or in a whole book."),
    },
    {
      area: "play",
      icon: "play",
      // TRANSLATORS: a verb, under an icon on a phone: 9 letters at most.
      shortName: tc("navigation", "Play"),
      name: tc("area", "Play"),
      summary: t("Solve a puzzle here, with hints that say why."),
    },
    {
      area: "templates",
      icon: "sheet",
      // TRANSLATORS: under an icon on a phone: 9 letters at most.
      shortName: tc("navigation", "Templates"),
      name: t("Templates"),
      summary: t("Spreadsheets to play in, with hints and no macros."),
    },
  ];
}
