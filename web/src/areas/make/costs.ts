/** What a book will cost a browser, in time and in memory. The figures are rough, and only choose a warning or a limit. */
import { millisecondsToMake } from "../../lib/kinds";
import { fixesGivens, isOwn, offers, orders, techniqueOf, totalOrdered } from "./requests";
import type { Choices } from "./settings";

/** A search for given clues, a pattern, a technique or a balance takes several times as long, and may take far longer. */
const CONSTRAINED_FACTOR = 10;
const CONSTRAINED_LEAST_MILLISECONDS = 100;

/** For a puzzle that was read, and is only to be sorted. */
export const SORTING_MILLISECONDS = 1;

/** Writing a puzzle and its answer takes so long for each square. */
const WRITING_MILLISECONDS = 0.03;

/** A puzzle takes so much memory, and each square more. A workbook's cells wait in memory as XML. */
const PUZZLE_BYTES = 3000;
const SQUARE_BYTES = { pdf: 60, xlsx: 400 };
export type BookFormat = keyof typeof SQUARE_BYTES;

/** It leaves room for the rest of the page on a tablet with little memory. */
const MOST_BYTES = 500_000_000;

/** The mean for one of the new puzzles. */
export function millisecondsEach(choices: Choices): number {
  const { settings } = choices;
  const all = orders(settings).map(({ kind, size, level, count }) => count * millisecondsToMake(kind, size, level));
  const usual = all.reduce((sum, each) => sum + each, 0) / totalOrdered(settings) || SORTING_MILLISECONDS;
  const isConstrained =
    fixesGivens(choices) || techniqueOf(settings) || (settings.isBalanced && offers(choices, "balanced"));
  return isConstrained ? Math.max(usual * CONSTRAINED_FACTOR, CONSTRAINED_LEAST_MILLISECONDS) : usual;
}

export interface BookSize {
  count: number;
  /** In each puzzle, on average. */
  squares: number;
}

export function minutesToMake(choices: Choices, { count, squares }: BookSize): number {
  const making = isOwn(choices.settings) ? 0 : millisecondsEach(choices);
  return (count * (making + squares * WRITING_MILLISECONDS)) / 60_000;
}

/** The most puzzles for one file, in round thousands. */
export function mostPuzzles(format: BookFormat, squares: number): number {
  return Math.floor(MOST_BYTES / (PUZZLE_BYTES + squares * SQUARE_BYTES[format]) / 1000) * 1000;
}
