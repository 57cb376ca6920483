/** The one list of kinds: what to call each, which fields to offer for it, and how long to expect to wait. */
import { levelChoices, type Choice } from "./choices";
import { t } from "./words";

export interface Kind extends Choice {
  sizes: number[];
  usualSize: number;
  /** Those of the options that only some kinds take. */
  options: string[];
  /** How to play, given the texts of its digits. */
  rules: (digits: string[]) => string;
  /** By size and then level, roughly how many milliseconds a laptop's browser takes to make one. */
  milliseconds: Record<string, number[]>;
  /** By size, the rows and columns of boxes that stand upright, where that is a choice. */
  tallBoxes?: Record<string, string>;
  /** Whether `clues` counts something other than the squares that are given. */
  hasOtherClues?: boolean;
  /** Where it is more than one grid, and so wants a page to itself: all its squares. */
  squares?: number;
  /** By size. Play offers no harder level; elsewhere, and for other sizes, the library says what it lacks. */
  hardestLevel?: Record<number, string>;
}

const TALL_BOXES = { 6: "3x2", 8: "4x2", 12: "4x3" };

function upTo(digits: string[]): { last: string } {
  return { last: digits.at(-1) ?? "" };
}

function hasLetters(digits: string[]): boolean {
  return !/\d/.test(upTo(digits).last);
}

export function kinds(): [Kind, ...Kind[]] {
  return [
    {
      value: "sudoku",
      label: t("Sudoku"),
      sizes: [4, 6, 8, 9, 12, 16],
      usualSize: 9,
      options: ["clues", "symmetry", "balanced", "pattern", "symbols", "only"],
      rules: (digits) =>
        hasLetters(digits)
          ? t("Fill every row, column and box with 1 to 9 and A to {last}, once each.", upTo(digits))
          : t("Fill every row, column and box with 1 to {last}, once each.", upTo(digits)),
      milliseconds: {
        4: [1, 1, 2],
        6: [1, 2, 5, 3, 20],
        8: [1, 1, 4, 3, 6],
        9: [1, 1, 1, 2, 2],
        12: [6, 6, 12, 50, 500],
        16: [15, 25, 35, 120, 500],
      },
      tallBoxes: TALL_BOXES,
      hardestLevel: { 4: "medium" },
    },
    {
      value: "doppelblock",
      label: t("Doppelblock"),
      sizes: [3, 4, 5, 6, 7, 8, 9, 10],
      usualSize: 6,
      options: ["clues", "minimal"],
      rules: (digits) =>
        t(
          "Every row and column holds two blocks, and each digit up to {last} once. A clue is the sum of the digits between that line’s blocks.",
          upTo(digits),
        ),
      milliseconds: {
        3: [1],
        4: [1, 2],
        5: [1, 2, 3, 3],
        6: [1, 2, 3, 5, 2000],
        7: [3, 8, 5, 45, 250],
        8: [5, 25, 15, 35, 500],
        9: [12, 400, 50, 120, 900],
        10: [20, 1500, 1500, 2500, 3000],
      },
      hasOtherClues: true,
      hardestLevel: { 3: "beginner", 4: "easy", 5: "hard", 6: "hard" },
    },
    {
      value: "diagonal",
      label: t("Diagonal Sudoku"),
      sizes: [6, 8, 9, 12, 16],
      usualSize: 9,
      options: ["clues", "symmetry", "symbols"],
      rules: (digits) =>
        hasLetters(digits)
          ? t("Fill every row, column, box and shaded diagonal with 1 to 9 and A to {last}, once each.", upTo(digits))
          : t("Fill every row, column, box and shaded diagonal with 1 to {last}, once each.", upTo(digits)),
      milliseconds: {
        6: [1, 1, 3, 1, 20],
        8: [1, 1, 3, 3, 7],
        9: [1, 1, 3, 4, 8],
        12: [1, 2, 6, 8, 30],
        16: [3, 3, 8, 100, 75],
      },
      tallBoxes: TALL_BOXES,
    },
    {
      value: "jigsaw",
      label: t("Jigsaw Sudoku"),
      sizes: [4, 5, 6, 7, 8, 9],
      usualSize: 9,
      options: ["clues", "symmetry", "symbols"],
      rules: (digits) => t("Fill every row, column and outlined region with 1 to {last}, once each.", upTo(digits)),
      milliseconds: {
        4: [1, 1],
        5: [1, 2, 3, 2, 190],
        6: [2, 2, 3, 5, 55],
        7: [1, 1, 1, 2, 7],
        8: [1, 1, 2, 3, 6],
        9: [1, 1, 3, 7, 7],
      },
    },
    {
      value: "killer",
      label: t("Killer Sudoku"),
      sizes: [4, 6, 8, 9],
      usualSize: 9,
      options: [],
      rules: (digits) =>
        t(
          "Fill every row, column and box with 1 to {last}, once each. The digits in a dashed cage all differ, and add up to its number.",
          upTo(digits),
        ),
      milliseconds: {
        4: [1, 1, 15],
        6: [1, 1, 1, 5, 85],
        8: [1, 1, 1, 2, 15],
        9: [1, 1, 2, 5, 70],
      },
      tallBoxes: { 6: "3x2", 8: "4x2" },
    },
    {
      value: "samurai",
      label: t("Samurai Sudoku"),
      sizes: [9],
      usualSize: 9,
      options: ["clues", "symmetry", "symbols"],
      rules: (digits) =>
        t(
          "In each of the five grids, fill every row, column and box with 1 to {last}, once each. A shared box counts in both.",
          upTo(digits),
        ),
      milliseconds: {
        9: [3, 30, 45, 80, 300],
      },
      squares: 369,
    },
    {
      value: "calcudoku",
      label: t("Calcudoku"),
      sizes: [3, 4, 5, 6, 7, 8, 9],
      usualSize: 6,
      options: ["operations"],
      rules: (digits) =>
        t(
          "Fill every row and column with 1 to {last}, once each. The digits in a cage, which may repeat, make its number by its operation. For − and ÷, begin with the largest.",
          upTo(digits),
        ),
      milliseconds: {
        3: [1, 1],
        4: [1, 1, 1, 1, 10],
        5: [1, 1, 1, 1, 15],
        6: [1, 1, 1, 1, 6],
        7: [1, 1, 1, 2, 9],
        8: [1, 1, 1, 3, 10],
        9: [1, 1, 1, 4, 10],
      },
    },
    {
      value: "futoshiki",
      label: t("Futoshiki"),
      sizes: [3, 4, 5, 6, 7, 8, 9],
      usualSize: 5,
      options: [],
      rules: (digits) =>
        t(
          "Fill every row and column with 1 to {last}, once each. Each sign points to the smaller of its two squares.",
          upTo(digits),
        ),
      milliseconds: {
        3: [1, 1],
        4: [1, 2, 3, 2, 3],
        5: [1, 1, 1, 1, 2],
        6: [1, 1, 2, 3, 2],
        7: [1, 1, 2, 5, 2],
        8: [1, 1, 3, 7, 7],
        9: [1, 1, 7, 8, 6],
      },
    },
  ];
}

/** Beside the usual kind, it shows that a book can mix them. */
export const CONTRASTING_KIND = "killer";

export function kindNamed(name: string): Kind {
  const all = kinds();
  return all.find((kind) => kind.value === name) ?? all[0];
}

export function squaresOf(kind: string, size: string | number): number {
  return kindNamed(kind).squares ?? Number(size) ** 2;
}

/** Whatever has not been timed is taken to be slow. */
const UNKNOWN_MILLISECONDS = 500;

export function millisecondsToMake(kind: string, size: string | number, level: string): number {
  const rank = levelChoices().findIndex(({ value }) => value === level);
  return kindNamed(kind).milliseconds[size]?.[rank] ?? UNKNOWN_MILLISECONDS;
}
