/** What differs between the kinds of puzzle when they are made: which fields to offer, and how long to expect to wait. */
import { levelChoices } from "../../lib/choices";

interface KindTraits {
  /** Those of the options that only some kinds take. */
  options: string[];
  /** By size, the rows and columns of boxes that stand upright, where that is a choice. */
  tallBoxes: Record<string, string>;
  /** Whether `clues` counts the squares that are given. */
  countsGivens: boolean;
  /** By size and then level, roughly how many milliseconds a laptop's browser takes to make one. */
  milliseconds: Record<string, number[]>;
}

const TRAITS: Record<string, KindTraits> = {
  sudoku: {
    options: ["symmetry", "balanced", "pattern", "symbols", "only"],
    tallBoxes: { 6: "3x2", 8: "4x2", 12: "4x3" },
    countsGivens: true,
    milliseconds: {
      4: [1, 1, 2],
      6: [1, 1, 30, 2, 40],
      8: [1, 1, 4, 3, 6],
      9: [1, 1, 2, 4, 5],
      12: [6, 6, 12, 50, 500],
      16: [15, 25, 35, 120, 500],
    },
  },
  doppelblock: {
    options: ["minimal"],
    tallBoxes: {},
    countsGivens: false,
    milliseconds: {
      3: [1],
      4: [1, 2],
      5: [1, 2, 3, 3],
      6: [1, 2, 3, 5],
      7: [3, 8, 5, 45, 250],
      8: [5, 25, 15, 35, 500],
      9: [12, 400, 50, 120, 900],
      10: [20, 1500, 1500, 2500, 3000],
    },
  },
};

/** Whatever has not been timed is taken to be slow. */
const UNKNOWN_MILLISECONDS = 500;

export function traitsOf(kind: string): KindTraits {
  return TRAITS[kind] ?? { options: [], tallBoxes: {}, countsGivens: false, milliseconds: {} };
}

export function millisecondsToMake(kind: string, size: string, level: string): number {
  const rank = levelChoices().findIndex(({ value }) => value === level);
  return traitsOf(kind).milliseconds[size]?.[rank] ?? UNKNOWN_MILLISECONDS;
}
