/** The JSON records that more than one area reads. docs/commands.md describes their fields. */

export type Side = "top" | "right" | "bottom" | "left";

export type Corner = "top-left" | "top-right" | "bottom-right" | "bottom-left";

/** How a square compares with its neighbour. */
export type Sign = "<" | ">";

export interface DrawnSquare {
  /** As the record's lists name it: "C5" or "r2c3". */
  name: string;
  /** 0 for a blank. */
  value: number;
  given: boolean;
  /** The heavy ones. */
  walls: Side[];
  /** Counted from 1. */
  row: number;
  column: number;
  tinted?: boolean;
  region?: number;
  cage?: number;
  label?: string;
  dashes?: Side[];
  notches?: Corner[];
  signs?: { right?: Sign; bottom?: Sign };
}

export interface DrawnSymbol {
  text: string;
  solid: boolean;
  fill: string | null;
  /** Of a picture, such as "cat". */
  name?: string | null;
  /** That name in the job's language. */
  label?: string | null;
}

export interface Drawing {
  size: number;
  /** The first is that of the value 1. */
  symbols: DrawnSymbol[];
  row_clues: (number | null)[] | null;
  column_clues: (number | null)[] | null;
  squares: DrawnSquare[];
  apart?: boolean;
}

export interface Place {
  file?: string;
  sheet?: string;
  range?: string;
  line?: number;
}

export type Solutions = "none" | "unique" | "multiple" | "unknown";

export interface PuzzleRecord extends Place {
  kind: string;
  size: number;
  puzzle: string;
  solution: string | null;
  solutions: Solutions;
  level: string | null;
}

/** Lists of squares' names. */
export interface Faults {
  conflicts: string[];
  mistakes: string[];
  altered: string[];
  unreadable: string[];
  suspects: string[];
}

export interface VerdictRecord extends Place, Faults {
  kind: string;
  size: number;
  puzzle: string;
  cells: string;
  solutions: Solutions;
  status: "wrong" | "solved" | "unstarted" | "in-progress";
  filled: number;
  blanks: number;
  text: string;
  repeat_of: Place | null;
  shares_solution_with: Place | null;
  /** With the option `drawing`. */
  drawing?: Drawing;
}
