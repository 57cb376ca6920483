/** Where a drawing's squares stand. An outline may have gaps, so a square's number does not tell. */
import type { Drawing, DrawnSquare } from "../engine/records";

/** Counted from 1. */
export interface Spot {
  row: number;
  column: number;
}

export type PlacedSquare = DrawnSquare & { index: number };

export function spotOf({ squares }: Drawing, index: number): Spot {
  const { row = 0, column = 0 } = squares[index] ?? {};
  return { row, column };
}

function placedSquares(drawing: Drawing): PlacedSquare[] {
  return drawing.squares.map((square, index) => ({ ...square, index }));
}

/** The squares of each row, or of each column, in order. */
export function linesOf(drawing: Drawing, direction: keyof Spot): PlacedSquare[][] {
  const lines = Array.from({ length: drawing.size }, (): PlacedSquare[] => []);
  for (const square of placedSquares(drawing)) lines[square[direction] - 1]?.push(square);
  return lines;
}

export function hasLabels({ squares }: Drawing): boolean {
  return squares.some(({ label }) => label);
}
