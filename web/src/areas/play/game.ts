/** A game as plain data. It knows no rule: what is right, wrong or possible comes from the library. */
import type { Drawing } from "../../engine/records";

export interface Puzzle {
  line: string;
  kind: string;
  level: string | null;
  /** With the givens alone. */
  drawing: Drawing;
  /** What stands before the squares in the line of a position. */
  cellsPrefix: string;
}

/** What the player has put in a square. A set of values has bit v-1 for the value v. */
export interface Marks {
  /** 0 for none. */
  value: number;
  notes: number;
  struck: number;
}

export interface Game {
  id: number;
  puzzle: Puzzle;
  marks: Marks[];
  milliseconds: number;
  hints: number;
}

const NO_MARKS: Marks = { value: 0, notes: 0, struck: 0 };

export function areSameMarks(a: Marks, b: Marks): boolean {
  return a.value === b.value && a.notes === b.notes && a.struck === b.struck;
}

export function bit(value: number): number {
  return 1 << (value - 1);
}

function allValues(drawing: Drawing): number[] {
  return drawing.symbols.map((_, index) => index + 1);
}

export function valuesIn(drawing: Drawing, set: number): number[] {
  return allValues(drawing).filter((value) => set & bit(value));
}

/** Entries on givens are left out. */
export function newGame(puzzle: Puzzle, entries: number[] = []): Game {
  const marks = puzzle.drawing.squares.map(({ given }, square) => ({
    ...NO_MARKS,
    value: given ? 0 : (entries[square] ?? 0),
  }));
  return { id: Math.random(), puzzle, marks, milliseconds: 0, hints: 0 };
}

export function marksAt(game: Game, square: number): Marks {
  return game.marks[square] ?? NO_MARKS;
}

/** The puzzle's drawing with the entries in it. */
export function drawingOf(game: Game): Drawing {
  const { drawing } = game.puzzle;
  const squares = drawing.squares.map((drawn, square) => ({
    ...drawn,
    value: drawn.value || marksAt(game, square).value,
  }));
  return { ...drawing, squares };
}

/** The position, as the library's `cells`. */
export function cellsOf(game: Game): string {
  const { squares, symbols } = drawingOf(game);
  return game.puzzle.cellsPrefix + squares.map(({ value }) => symbols[value - 1]?.text ?? ".").join("");
}

export function squareNamed(game: Game, name: string): number {
  return game.puzzle.drawing.squares.findIndex((square) => square.name === name);
}

export function progressOf(game: Game): { filled: number; blanks: number } {
  return {
    filled: game.marks.filter(({ value }) => value).length,
    blanks: game.puzzle.drawing.squares.filter(({ given }) => !given).length,
  };
}

export function isBegun(game: Game): boolean {
  return game.marks.some(({ value, notes, struck }) => value || notes || struck);
}
