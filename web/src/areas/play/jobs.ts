/** What a game asks of the library. docs/games.md describes the records. */
import type { JobRequest, NamedFile } from "../../engine/job";
import { textFile } from "../../lib/files";
import { wording } from "../../lib/languages";
import { tc } from "../../lib/words";
import { cellsOf, marksAt, valuesIn, type Game, type Puzzle } from "./game";

/** A number, or the text of a symbol that has none. */
export type RecordValue = number | string;

export interface Candidate {
  square: string;
  value: RecordValue;
}

export interface StandingRecord {
  options: Record<string, RecordValue[]>;
  status: "wrong" | "solved" | "unstarted" | "in-progress";
  conflicts: string[];
  mistakes: string[];
  cells_prefix: string;
}

export interface StepRecord {
  technique: string;
  place: Candidate | null;
  eliminate: Candidate[];
  restore: Candidate[];
  squares: string[];
  look_at: string[];
  where: string | null;
  how: string | null;
  text: string;
}

export function valueOf(puzzle: Puzzle, value: RecordValue): number {
  return typeof value === "number" ? value : puzzle.drawing.symbols.findIndex(({ text }) => text === value) + 1;
}

export function positionFile(puzzle: string, cells?: string): NamedFile {
  return textFile(tc("file name", "The game"), JSON.stringify({ puzzle, cells }));
}

/** Its last record is a StandingRecord. */
export function standingRequest(puzzle: string, cells?: string): JobRequest {
  return { job: "hint", inputs: [positionFile(puzzle, cells)], options: { json: true, options: true } };
}

function struckIn(game: Game): string {
  const { drawing } = game.puzzle;
  const struck = drawing.squares.flatMap(({ name }, square) =>
    valuesIn(drawing, marksAt(game, square).struck).map((value) => `${name}=${drawing.symbols[value - 1]?.text}`),
  );
  return struck.join(",");
}

/** Its first record is a StepRecord, whose sentences name the `pictures`, if there are any. */
export function hintRequest(game: Game, pictures: string): JobRequest {
  return {
    job: "hint",
    inputs: [positionFile(game.puzzle.line, cellsOf(game))],
    options: { json: true, struck: struckIn(game), symbols: pictures },
  };
}

/** From the givens, since a player's entries may be wrong or leave no step to take. */
export function stepsRequest({ puzzle }: Game, paper: string, pictures: string): JobRequest {
  return {
    job: "hint",
    inputs: [positionFile(puzzle.line)],
    preferredStyle: "modern",
    languages: [wording().language],
    options: { all: true, reveal: "answer", paper, symbols: pictures, output: `${tc("file name", "steps")}.pdf` },
  };
}

export function workbookRequest(game: Game, paper: string, pictures: string): JobRequest {
  const { line, kind, drawing } = game.puzzle;
  // A workbook would write 10 where the board shows A.
  const hasLetters = drawing.symbols.some(({ text, solid }, index) => !solid && text !== String(index + 1));
  const symbols = pictures || (hasLetters && drawing.symbols.map(({ text }) => text).join(","));
  return {
    job: "convert",
    inputs: [positionFile(line, cellsOf(game))],
    options: {
      layout: "play",
      "keep-entries": true,
      paper,
      symbols,
      output: `${tc("file name", "{kind}-game", { kind })}.xlsx`,
    },
  };
}
