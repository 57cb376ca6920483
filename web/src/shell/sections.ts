/** The five things to do, as the navigation and the first page name them. */
import { t } from "../lib/words";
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
      shortName: t("Make"),
      name: t("Make puzzles"),
      summary: t("A sheet for today or a whole book, with answers, ready to print."),
    },
    {
      area: "classroom",
      icon: "class",
      shortName: t("Class"),
      name: t("Classroom"),
      summary: t("Give each pupil their own puzzles, then mark the whole class at once."),
    },
    {
      area: "check",
      icon: "check",
      shortName: t("Check"),
      name: t("Check a workbook"),
      summary: t("Find the mistakes in a grid in a spreadsheet, or in a whole book."),
    },
    {
      area: "play",
      icon: "play",
      shortName: t("Play"),
      name: t("Play"),
      summary: t("Solve a puzzle here, with hints that say why."),
    },
    {
      area: "templates",
      icon: "sheet",
      shortName: t("Templates"),
      name: t("Templates"),
      summary: t("Spreadsheets to play in, with hints and no macros."),
    },
  ];
}
