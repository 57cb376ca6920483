/** Where games come from: the generator, a link, or a file. */
import { Code, errorMessage, type JobRequest, type Message, type NamedFile, type Outcome } from "../../engine/job";
import type { Drawing, PuzzleRecord, Solutions, VerdictRecord } from "../../engine/records";
import type { LaneName } from "../../engine/run";
import { textFile } from "../../lib/files";
import { millisecondsToMake } from "../../lib/kinds";
import { listText, t, tc } from "../../lib/words";
import { newGame, type Game, type Puzzle } from "./game";
import { positionFile, standingRequest, type StandingRecord } from "./jobs";

/** Runs the jobs of one search for a game, and gathers what they have to say. */
export interface Search {
  /** Throws NoGame if the job fails or is cancelled. */
  run<Item>(request: JobRequest, lane?: LaneName): Promise<Outcome<Item>>;
  say(...messages: Message[]): void;
}

/** Ends a search. The reason has been said. */
export class NoGame extends Error {}

export interface Order {
  kind: string;
  size: number;
  level: string;
}

/** A game of a file, as a link would name it. */
export interface Listed {
  puzzle: string;
  cells?: string;
  record: VerdictRecord;
}

/** A puzzle that is made within this time holds up no other job. */
const QUICK_MILLISECONDS = 50;

function refuse(search: Search, text: string): never {
  search.say(errorMessage(Code.content, text));
  throw new NoGame();
}

export function note(text: string): Message {
  return { code: Code.choice, status: "done", text };
}

function warning(text: string): Message {
  return { code: Code.unreadable, status: "faults", text };
}

function whyUnplayable(solutions: Solutions): string {
  if (solutions === "none") return t("That puzzle has no solution, so it cannot be played. A given may be wrong.");
  if (solutions === "multiple")
    return t("That puzzle has more than one solution, so it cannot be played. A given may be missing.");
  return t("That puzzle has too few givens to tell whether it has one solution, so it cannot be played.");
}

/** Undefined unless the file holds one grid, and nothing that is almost one. */
async function onlyGrid(search: Search, file: NamedFile): Promise<(VerdictRecord & { drawing: Drawing }) | undefined> {
  const request = { job: "check", inputs: [file], options: { json: true, drawing: true } };
  const { records, messages } = await search.run<VerdictRecord & { drawing: Drawing }>(request);
  if (records.length !== 1 || messages.some(({ code }) => code === Code.unreadable)) return undefined;
  search.say(...messages);
  return records[0];
}

async function gradedLevel(search: Search, line: string): Promise<string | null> {
  const request = { job: "grade", inputs: [positionFile(line)], options: { json: true } };
  return (await search.run<PuzzleRecord>(request)).records[0]?.level ?? null;
}

async function puzzleOf(search: Search, text: string, level?: string | null): Promise<Puzzle> {
  const record = await onlyGrid(search, textFile(tc("file name", "The link"), text));
  if (!record) refuse(search, t("That link holds no puzzle that can be read. It may have been cut short."));
  const { puzzle: line, kind, drawing } = record;
  if (record.solutions !== "unique") refuse(search, whyUnplayable(record.solutions));
  if (!record.blanks) refuse(search, t("That grid is full, so there is nothing to play."));
  const standing = (await search.run<StandingRecord>(standingRequest(line))).records.at(-1);
  return {
    line,
    kind,
    level: level ?? (await gradedLevel(search, line)),
    drawing: {
      ...drawing,
      squares: drawing.squares.map((square) => (square.given ? square : { ...square, value: 0 })),
    },
    cellsPrefix: standing?.cells_prefix ?? "",
  };
}

async function entriesOf(search: Search, puzzle: Puzzle, cells: string): Promise<number[]> {
  const record = await onlyGrid(search, positionFile(puzzle.line, cells));
  // A text that is nothing like a grid is passed over, which leaves the puzzle unstarted.
  if (record?.puzzle !== puzzle.line || (record.status === "unstarted" && record.cells.length !== cells.length)) {
    search.say(warning(t("The entries could not be read, so the puzzle starts from its beginning.")));
    return [];
  }
  if (record.altered.length) search.say(warning(t("Some givens had been typed over. They have been put back.")));
  return record.drawing.squares.map(({ value }) => value);
}

export async function linkedGame(search: Search, line: string, cells?: string): Promise<Game> {
  const puzzle = await puzzleOf(search, line);
  return newGame(puzzle, cells ? await entriesOf(search, puzzle, cells) : []);
}

export async function generatedGame(search: Search, order: Order): Promise<Game> {
  const lane = millisecondsToMake(order.kind, order.size, order.level) > QUICK_MILLISECONDS ? "long" : "quick";
  const { records, messages } = await search.run<PuzzleRecord>(
    { job: "generate", options: { ...order, json: true } },
    lane,
  );
  search.say(...messages);
  if (!records[0]) throw new NoGame();
  return newGame(await puzzleOf(search, records[0].puzzle, records[0].level));
}

/** A finished grid is most often a printed answer, so it stands only for a puzzle that has no other grid. */
export async function gamesIn(search: Search, file: NamedFile): Promise<Listed[]> {
  const { records, messages } = await search.run<VerdictRecord>(
    { job: "check", inputs: [file], options: { json: true } },
    "long",
  );
  search.say(...messages);
  const unfinished = new Set(records.filter(({ status }) => status !== "solved").map(({ puzzle }) => puzzle));
  return records
    .filter(({ status, puzzle }) => status !== "solved" || !unfinished.has(puzzle))
    .map((record) => {
      const hasEntries = record.status !== "solved" && record.status !== "unstarted";
      return { puzzle: record.puzzle, cells: hasEntries ? record.cells : undefined, record };
    });
}

export async function listedGame(search: Search, { puzzle, cells, record }: Listed): Promise<Game> {
  const game = await linkedGame(search, puzzle, cells);
  if (record.unreadable.length)
    search.say(
      warning(
        t("These squares could not be read, and are left empty: {squares}.", { squares: listText(record.unreadable) }),
      ),
    );
  if (record.status === "solved")
    search.say(note(t("That grid was finished, so its puzzle starts from the beginning.")));
  return game;
}
