/** Pictures to show in place of a game's digits. The game itself, its link and its keys stay in digits. */
import { useMemo } from "preact/hooks";
import type { DrawnSymbol, VerdictRecord } from "../../engine/records";
import { useLiveJob } from "../../engine/useJob";
import { kindNamed } from "../../lib/kinds";
import type { Puzzle } from "./game";
import { positionFile } from "./jobs";

/** In each set. */
const MOST_PICTURES = 9;

export function takesPictures({ kind, drawing }: Puzzle): boolean {
  return kindNamed(kind).options.includes("symbols") && drawing.symbols.length <= MOST_PICTURES;
}

/** The name of the set, or "" for digits. */
export function picturesOf(puzzle: Puzzle, wanted: string): string {
  return takesPictures(puzzle) ? wanted : "";
}

export function usePictures(puzzle: Puzzle, symbols: string): DrawnSymbol[] {
  const { line } = puzzle;
  const request = useMemo(
    () =>
      symbols
        ? { job: "check", inputs: [positionFile(line)], options: { json: true, drawing: true, symbols } }
        : undefined,
    [line, symbols],
  );
  return useLiveJob<VerdictRecord>(request).outcome?.records[0]?.drawing?.symbols ?? puzzle.drawing.symbols;
}
